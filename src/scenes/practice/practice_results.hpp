// The end of a try in Practice: how it went, and a menu with another try in hand.
#pragma once

#include "profile/progress.hpp"
#include "replay/recording.hpp"
#include "ui/menu.hpp"

namespace turncoat {

/// It is a layer of the run's own screen and no scene, so that the run can still be rewound from under it.
class PracticeResults {
public:
    /// Make it as the try begins, for it to know a new best. The services and the screen must outlive it.
    PracticeResults(const Services& services, Screen& screen, const Run& run);

    /// The progress must have been saved.
    void open(const Recording& recording);
    void close() { panel_.show(false); }
    bool is_open() const { return panel_.widget().pose.visible; }

    /// Returns the name of the item that was chosen, or nothing.
    std::string_view update(const MenuInput& input);

private:
    AttackRecord record(const Run& run) const;

    const Services* services_;
    WidgetRef panel_;
    Menu menu_;
    std::int64_t best_before_;
    Timer deaf_;
};

}  // namespace turncoat

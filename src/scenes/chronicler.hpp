// Watches a run, and adds what the player reaches, turns and beats in it to their progress.
#pragma once

#include <optional>
#include <string>

#include "profile/progress.hpp"
#include "replay/recording.hpp"
#include "scenes/services.hpp"

namespace turncoat {

/// It writes only between legs and when it ends, since a write waits for the disk.
/// A run counts if a person flies it, outside Classic, with the installed gameplay.
class Chronicler {
public:
    /// Both must outlive it.
    Chronicler(const Services& services, const Recording& recording);
    Chronicler(const Chronicler&) = delete;
    Chronicler& operator=(const Chronicler&) = delete;
    ~Chronicler() { save(); }

    /// Call it after each tick that is played.
    void observe();

    /// Writes now, for a screen that is about to show the progress.
    void save();

private:
    struct Try {
        AttackKey key;
        int ticks = 0;
    };

    void reach_leg(const World& world);
    void follow_attack(const World& world);
    bool in_campaign() const;

    const Services* services_;
    const Recording* recording_;
    bool counts_;
    Progress news_;
    bool campaign_won_ = false;
    std::optional<int> leg_;
    std::optional<Try> try_;
};

}  // namespace turncoat

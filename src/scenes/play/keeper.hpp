// Keeps what comes of a run: its replay, its score and the player's progress.
#pragma once

#include <memory>
#include <optional>

#include "profile/earnings.hpp"
#include "replay/recorder.hpp"
#include "scenes/chronicler.hpp"
#include "scenes/filing.hpp"

namespace turncoat {

class RunKeeper {
public:
    /// Both must outlive it.
    RunKeeper(const Services& services, Recording& recording);

    /// Plays a tick of the recording, and keeps it.
    void play(const Input& input);

    void rewind(std::int64_t ticks);

    /// Writes the progress, for a run that has ended but may yet be rewound.
    void save_progress();

    /// Closes the run. Only the first call does anything.
    const Filing& file();
    bool filed() const { return filing_.has_value(); }

private:
    void open_recorder();
    void note_earnings();
    Earnings earnings() const;
    bool eligible() const;
    bool false_start() const;

    const Services* services_;
    Recording* recording_;
    Chronicler chronicler_;
    std::unique_ptr<Recorder> recorder_;
    std::optional<Filing> filing_;
    std::uint64_t seed_of_the_day_;
    std::optional<std::pair<int, Result>> noted_;  ///< The turnings and the result, as of the journal's last note.
};

}  // namespace turncoat

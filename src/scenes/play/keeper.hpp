// Keeps what comes of a run: its replay, its score and the player's progress.
#pragma once

#include <optional>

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

    /// Writes the progress, for a run that has ended but may yet be rewound.
    void save_progress() { chronicler_.save(); }

    /// Closes the run. Only the first call does anything.
    const Filing& file();
    bool filed() const { return filing_.has_value(); }

private:
    void open_recorder();
    bool eligible() const;

    const Services* services_;
    Recording* recording_;
    Chronicler chronicler_;
    std::optional<Recorder> recorder_;
    std::optional<Filing> filing_;
    std::uint64_t seed_of_the_day_;
};

}  // namespace turncoat

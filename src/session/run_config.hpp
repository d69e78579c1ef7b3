// How to start a run, and so how to start it again.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "replay/recording.hpp"

namespace turncoat {

struct Meeting;
struct PracticeSettings;

struct RunConfig {
    RunOptions options;
    std::string pilot;        ///< An autopilot's name, or empty for the player.
    bool fixed_seed = false;  ///< Otherwise each new attempt takes another seed.

    /// If there is one, every attempt takes over a replay from there, in place of starting from `options`.
    /// One that is resumed is only gone on with once.
    std::shared_ptr<const Recording> origin{};

    /// The first segment whose story has yet to be told. With none, no story is.
    std::optional<int> untold{};

    /// Only in Practice. They are shared, so that a change in the pause menu holds for this attempt and the next.
    std::shared_ptr<PracticeSettings> aids{};

    bool first_attempt = true;
    std::string strategy{};  ///< Of the autopilot, or empty for its usual one.
    int turned_before = 0;   ///< Stage bosses, before the checkpoint from which it goes on.

    /// Only online, where another attempt starts from the lobby.
    std::shared_ptr<Meeting> meeting{};

    /// With the seed of the day, if the mode takes that.
    RunOptions options_in(const Definitions& definitions) const;

    Recording start(const LoadedGameplay& gameplay) const;

    /// The same, for another attempt.
    RunConfig again() const;
};

}  // namespace turncoat

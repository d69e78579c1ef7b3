// How to start a run, and so how to start it again.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "game/run.hpp"

namespace turncoat {

class Recording;
struct PracticeAids;
struct Replay;

/// A run in the mode of this name has aids, rewind and a debrief.
inline constexpr std::string_view practice_mode = "practice";

struct Sortie {
    RunOptions options;
    std::string pilot;        ///< An autopilot's name, or empty for the player.
    bool fixed_seed = false;  ///< Otherwise each new attempt takes another seed.

    /// If there is one, every attempt takes over this replay at `origin_tick`, in place of starting from `options`.
    std::shared_ptr<const Replay> origin{};
    std::int64_t origin_tick = 0;

    /// The first leg whose story has yet to be told. With none, no story is.
    std::optional<int> untold{};

    /// Only in Practice. They are shared, so that a change in the pause menu holds for this attempt and the next.
    std::shared_ptr<PracticeAids> aids{};

    /// The origin, played as far as its tick by the first attempt, so that no later one has to wait for that.
    std::shared_ptr<const Recording> taken_over{};

    /// The same, for another attempt.
    Sortie again() const;
};

}  // namespace turncoat

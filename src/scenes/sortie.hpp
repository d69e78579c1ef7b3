// How to start a run, and so how to start it again.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "game/run.hpp"

namespace turncoat {

struct Replay;

struct Sortie {
    RunOptions options;
    std::string pilot;        ///< An autopilot's name, or empty for the player.
    bool fixed_seed = false;  ///< Otherwise each new attempt takes another seed.

    /// If there is one, every attempt takes over this replay at `origin_tick`, in place of starting from `options`.
    std::shared_ptr<const Replay> origin{};
    std::int64_t origin_tick = 0;

    /// The first leg whose story has yet to be told. With none, no story is.
    std::optional<int> untold{};

    /// The same, for another attempt.
    Sortie again() const;
};

}  // namespace turncoat

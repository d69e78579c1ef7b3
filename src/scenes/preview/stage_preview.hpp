// A run for a designer to try things in. It cannot be lost, and can start from any place in its stage.
#pragma once

#include <memory>

#include "game/world.hpp"

namespace turncoat {

/// A place in a stage that still means something after the stage has been edited.
struct StagePosition {
    static StagePosition of(const World& world);

    /// Two seconds on or back from where the World is, or during a boss one attack.
    static StagePosition beside(const World& world, bool later);

    // The place is at `clock`, or sooner at `attack` of the first boss to hold the clock later than `bosses_after`.
    int clock = 0;
    int bosses_after = 0;
    std::size_t attack = 0;
};

/// Runs a new World up to the bookmark, or as far as it goes, with the flagship untouchable and bosses cut short.
World preview_from(const std::shared_ptr<const Definitions>& definitions, const RunOptions& options,
                   StagePosition bookmark);

/// One tick, after which the flagship has all its lives again.
void step_preview(World& world, const Input& input);

}  // namespace turncoat

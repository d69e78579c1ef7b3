// A World as text, for `sim`.
#pragma once

#include <optional>
#include <string>

#include "game/world.hpp"

namespace turncoat {

/// What is known about a run beside its World.
struct RunMetadata {
    bool assisted = false;
    bool installed = true;                    ///< It was played with the installed game's gameplay.
    std::optional<std::int64_t> rollbacks{};  ///< Only of an online run.
};

/// One line of JSON.
std::string outcome_json(const World& world, RunMetadata provenance);

/// A Classic board, a line to a row: `p` is a player, `E` an enemy, `b` a bullet and `.` an empty cell.
std::string board_text(const World& world);

}  // namespace turncoat

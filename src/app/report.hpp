// A World as text, for `sim`.
#pragma once

#include <string>

#include "game/world.hpp"

namespace turncoat {

/// One line of JSON.
std::string outcome_json(const World& world);

/// A Classic board, a line to a row: `p` is a player, `E` an enemy, `b` a bullet and `.` an empty cell.
std::string board_text(const World& world);

}  // namespace turncoat

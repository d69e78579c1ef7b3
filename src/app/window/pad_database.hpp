// Reads the gamecontrollerdb.txt that a player may keep in their folder.
#pragma once

#include "platform/input/input_system.hpp"
#include "session/player_files.hpp"

namespace turncoat {

/// No such file is no trouble. One that cannot be read, or has bad lines, is complained of.
void load_pad_database(PlayerFiles& player, InputSystem& devices);

}  // namespace turncoat

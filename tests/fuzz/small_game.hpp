// A game that loads in a moment, for a fuzz target to lay its input over and then play.
#pragma once

#include "content/files/vfs.hpp"
#include "replay/replay.hpp"

namespace turncoat {

/// The shipped rules, bullets and pickups, and the files in game/. Its one stage spawns the hull "subject", which
/// fires patterns/subject.xml.
const Vfs& small_game();

/// Loads the files as `turncoat check` and as the game would, and flies each mode for a few seconds.
/// Throws the game's Error if it refuses them.
void check_and_fly(const Vfs& files, const std::string& checked_path);

/// Three seconds of the small game.
const Replay& small_replay();

/// Whether going on would only be slow.
bool too_busy(const World& world);

}  // namespace turncoat

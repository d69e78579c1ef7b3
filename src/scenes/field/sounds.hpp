// Which sound each of the World's events makes.
#pragma once

#include "game/world.hpp"
#include "scenes/ui/screen.hpp"

namespace turncoat {

/// Plays the latest tick's events, each panned to where it happened. `sounds` is the layer that holds them by name.
void play_sounds(const Piece& sounds, const World& world);

}  // namespace turncoat

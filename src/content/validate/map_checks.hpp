// What in a map looks one way in Tiled, and plays another.
#pragma once

#include "content/diagnostics.hpp"
#include "content/tiled/tiled.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

void check_blend_modes(const tiled::Layer& layer, Diagnostics& diagnostics);

/// Hidden spawns, which still come, and objects that have a kind for their name and not their class.
void check_spawn_objects(const tiled::Map& map, const Definitions& definitions, Diagnostics& diagnostics);

}  // namespace turncoat

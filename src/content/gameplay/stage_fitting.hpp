// A mod may replace a hull with one that cannot do what the game's own stages ask of it. They then ask less.
#pragma once

#include "content/tiled/tiled.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

bool can_fly_in_squadron(const HullKind& hull);

/// Takes out each `squadron`, `pattern` and entry of a `fleet` that its hull is unfit for.
void fit_to_hulls(const Definitions& definitions, tiled::Layer& layer);

}  // namespace turncoat

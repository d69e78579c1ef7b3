// A mode for measuring: a field that is always as full, and a flagship that fires and cannot die.
#pragma once

#include "game/input.hpp"

namespace turncoat {

class World;

/// Queues as many bullets and enemies as are missing. Call it when nothing else is queued.
void replenish(World& world);

/// Whoever flies may steer, but always fires, and takes no allies.
Input under_stress(Input input);

}  // namespace turncoat

// What a large fleet earns, and what it costs: the multiplier and the heat.
#pragma once

#include <cstdint>

namespace turncoat {

class World;

/// One, and one more for each filled slot.
int multiplier(const World& world);

/// Adds points times the multiplier, and gives the extra lives that they reach. Returns what was added.
std::int64_t award(World& world, int points);

/// Pays for each slot that is still filled when a stage ends. Returns the sum.
std::int64_t pay_survivors(World& world);

/// Moves the heat towards the share of slots that are filled.
void update_heat(World& world);

}  // namespace turncoat

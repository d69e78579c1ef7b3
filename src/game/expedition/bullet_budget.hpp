// Keeps waves fair. They are put together by chance, so nobody has seen how their fire adds up.
#pragma once

namespace turncoat {

class World;

/// Of the most that the difficulty allows. It is 0 while enough fire is already closing on a flagship.
float share_of_bullets_for_waves(const World& world);

// A leaky bucket limits the rate of fire. It drops whole volleys, so that they keep their shapes, and come one after
// another instead of as a wall. It does not apply outside an Expedition's waves.

bool waves_may_open_fire(const World& world);
void count_wave_bullet(World& world);
/// Call it once a tick, in an Expedition.
void repay_wave_fire(World& world);

}  // namespace turncoat

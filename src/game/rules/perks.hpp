// The numbers that a fleet's hulls change.
#pragma once

#include "game/components/support.hpp"
#include "game/input.hpp"

namespace turncoat {

/// All zero for a hull that has none.
const Perks& perks_of(const Ship& ship);

/// Summed over a seat's flagship and the allies that serve it.
int fleet_total(const World& world, PlayerIndex seat, int Perks::* perk);

float turning_range(const World& world, PlayerIndex seat);

/// The radius within which an ally stops bullets.
float shield_radius(const World& world, const Ship& ally);

/// Whether no beam can steal it.
bool warded(const World& world, const Ship& ally);

}  // namespace turncoat

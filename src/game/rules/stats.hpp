// The one stack of modifiers. A number is its base, plus all that is added, times all that multiplies it.
// With no modifier it is its base, to the bit.
#pragma once

#include "game/definitions/perks.hpp"
#include "game/input.hpp"

namespace turncoat {

class Ship;
class World;

/// Changed by the ship's own perks, by its rank, by what its fleet shares or has picked up, and by an Expedition's
/// boons.
float stat(const World& world, const Ship& ship, Stat which, float base = 0);

/// Changed by the perks of a seat's flagship and of the allies that serve it.
float fleet_stat(const World& world, PlayerIndex seat, Stat which, float base = 0);

/// The same, for what the players share.
float run_stat(const World& world, Stat which, float base = 0);

/// Works out World::pressure.
void update_pressure(World& world);

/// How many recruits' work a ship does. It multiplies its damage and the perks that add up, and divides its waits.
float work_of(const World& world, const Ship& ship);

/// A wait that a recruit would have, for this ship.
int interval(const World& world, const Ship& ship, int ticks);

int damage_of(const World& world, const Ship& ship, const WeaponKind& weapon);
int full_pips(const World& world, const Ship& ally);
int healing_ticks(const World& world, const Ship& ally);
/// Multiplies how fast allies heal, and how fast they are mended. It is 1 outside an Expedition.
float healing_rate(const World& world);
float turning_range(const World& world, PlayerIndex seat);

/// The radius within which an ally stops bullets.
float shield_radius(const World& world, const Ship& ally);

/// Whether no beam can steal it.
bool warded(const World& world, const Ship& ally);

}  // namespace turncoat

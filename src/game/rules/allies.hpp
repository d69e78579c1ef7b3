// Joining a fleet, holding a place in it, and leaving it.
#pragma once

#include "game/input.hpp"

namespace turncoat {

class Ship;
class World;

/// Slots are shared out evenly among the players.
int slots_per_fleet(const World& world);

/// Allies that are adrift fill none.
int filled_slots(const World& world, PlayerIndex seat);
int filled_slots(const World& world);

/// Whether a ship is an ally under that seat's command.
bool is_ally_of(const Ship& ship, PlayerIndex seat);

/// The ally with the fewest pips, and of those the oldest.
Ship* most_damaged_ally(World& world, PlayerIndex seat);

/// The same, except that a hull which is built to explode goes first, and a heavy one last.
Ship* ally_to_sacrifice(World& world, PlayerIndex seat);

/// Gives a turned ship a place as near as there is to the offset at which it was caught, making room if it must.
void add_to_fleet(World& world, Ship& ship, Vec2 caught_at);

/// Gives each player the allies that the run starts with, in formation and as hot as they would have made it.
void spawn_starting_fleets(World& world);

void hurt_ally(World& world, Ship& ally);
void lose_ally(World& world, Ship& ally);

/// Casts off every ally of a flagship that was lost.
void set_adrift(World& world, PlayerIndex seat);
void rejoin(World& world, Ship& ally);

}  // namespace turncoat

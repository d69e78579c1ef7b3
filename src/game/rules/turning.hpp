// Marking an enemy, the shot that turns it, and the change of sides itself.
#pragma once

#include "game/input.hpp"

namespace turncoat {

class Bullet;
class Ship;
class World;
struct FleetState;

/// Whether a turn shot would take it now: a light or stolen hull at any time, and a heavy one or a boss under the
/// white flag.
bool eligible(const Ship& ship);

/// Perks can lower it, and never raise it.
float turning_price(const World& world, PlayerIndex seat);

/// Whether there is the charge for a turning.
bool can_afford_turn(const World& world, const FleetState& fleet);

/// Whether the turn button would fire now.
bool can_turn(const World& world, const FleetState& fleet);

/// Marks an enemy, fires at it if the button was pressed, and counts a shot that finds nothing as a miss.
void update_turning(World& world, const Ship& flagship, bool pressed);

/// The turn shot's velocity for this tick. Releases it if its time is up.
Vec2 steer_turn_shot(World& world, Bullet& shot);

/// Turns what the shot has reached and pays for it. False if it has reached nothing.
bool land_turn_shot(World& world, const Bullet& shot);

/// Brings an enemy over, with its parts and any squadron that it leads. It becomes a Player when the list commits.
void turn(World& world, Ship& enemy, PlayerIndex seat);

/// Brings one of a boss's copies over as a consort.
void defect(World& world, Ship& copy, PlayerIndex seat);

/// Gives an ally back to the Armada, with its parts. It becomes an Enemy when the list commits.
void turn_back(World& world, Ship& ally);

/// Turns it back, and posts it where it can be fetched again.
void steal(World& world, Ship& ally);

}  // namespace turncoat

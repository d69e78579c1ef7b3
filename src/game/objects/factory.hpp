// The one way to make a game object: a kind, a position, a parent or none, and overrides for the kind's defaults.
#pragma once

#include <string_view>

#include "game/definitions/stages.hpp"
#include "object/id.hpp"

namespace turncoat {

class Ship;
class World;

/// The most bullets that may be alive. Shots past it are not fired, so a runaway pattern cannot stop the game.
inline constexpr std::size_t most_bullets = 100'000;

// Likewise. A ship is refused whole, so its parts may take the count a little past the limit.
inline constexpr std::size_t most_enemies = 1000;
inline constexpr std::size_t most_pickups = 20'000;

/// Queues the object, with its parts, to appear when the tick ends. Under a parent, `position` is an offset from it.
/// A bullet has no id, and nor has anything that is refused for a limit above.
Id spawn(World& world, Kind kind, Vec2 position, Id parent = Id::none, const SpawnOverrides& overrides = {});

/// Throws an Error if no kind has that name.
Id spawn(World& world, std::string_view kind, Vec2 position, Id parent = Id::none,
         const SpawnOverrides& overrides = {});

/// Gives a ship the look, controller and weapon that its hull has on that side. Its other components stay.
void set_side(World& world, Ship& ship, Side side, const SpawnOverrides& overrides = {});

/// Gives a ship the controller that its hull has on its present side.
void set_controller(Ship& ship, const SpawnOverrides& overrides = {});

}  // namespace turncoat

// Hurting and destroying enemies, and clearing their bullets.
#pragma once

#include <cstdint>
#include <optional>

#include "game/input.hpp"
#include "object/id.hpp"

namespace turncoat {

class Ship;
class World;

bool on_screen(const Ship& ship);

/// A ship that has just been stolen is on its way to its post. It harms nothing, and shots pass through it.
bool in_transit(const World& world, const Ship& ship);

/// Whether shots pass through it, as it is too far up the field for its hull or its squadron.
bool out_of_range(const World& world, const Ship& ship);

/// Whether a hostile ship is fighting: on screen, under no flag, not in transit, and no part of a boss that is between
/// attacks. Out of action it neither fires nor takes damage.
bool in_action(const World& world, const Ship& ship);

/// A ship is a generous target and a forgiving obstacle: this share of its hitbox's radius does not kill.
inline constexpr float forgiven_share = 0.4f;

/// Only an airborne ship in action does, and not while a turn shot is on its way to it.
bool kills_on_contact(const World& world, const Ship& ship);

/// A heavy hull worn to its last quarter strikes its colours, once. A boss's attack ends. Anything else dies.
void hurt_enemy(World& world, Ship& enemy, int damage, PlayerIndex by);

/// Kills a ship and its parts, and pays for them.
void destroy(World& world, Ship& enemy, PlayerIndex by);

/// Lets go of the pickup that a ship carries, if any.
void drop_pickup(World& world, Ship& ship);

/// Tosses medals out in a ring.
void scatter_medals(World& world, Vec2 from, int count, bool drawn_in);

enum class BulletCancelReward : std::uint8_t { nothing, medals, coins };

struct Circle {
    Vec2 centre;
    float radius = 0;
};

void hurt_enemies(World& world, Circle area, int damage, PlayerIndex by, Id spared = Id::none);

/// The same with its look, and resized.
void blast_enemies(World& world, Circle area, int damage, PlayerIndex by, Id spared = Id::none);

/// That radius, as much wider or narrower as the fleet makes its blasts.
float resized_blast(const World& world, PlayerIndex by, float radius);

/// Removes the hostile bullets in an area, or all of them. Returns how many there were.
int cancel_bullets(World& world, BulletCancelReward leaves, std::optional<Circle> area = std::nullopt);

}  // namespace turncoat

// The flagship's own fortunes: near misses, hits, lost lives, and its gun.
#pragma once

#include "game/run_stats.hpp"

namespace turncoat {

class Ship;
class World;

void graze(World& world, PlayerIndex seat, Vec2 where);

/// Starts the few ticks of grace that end in a lost life. Does nothing to a flagship that cannot be hurt.
void strike_flagship(World& world, PlayerIndex seat, HitCause cause = {});

/// Runs out the grace after a hit, and the wait after a lost life.
void update_life(World& world, Ship& flagship);

/// Whether a player is out of lives while the other flies on. The next extra life or the stage's end brings them back.
bool is_out(const World& world, PlayerIndex seat);

/// For an online player who has gone. Their fleet leaves with them, and a partner who was out of lives gets one.
void give_up_seat(World& world, PlayerIndex seat);

/// A life for each player who is in the run or benched.
void grant_extra_life(World& world);

/// Raises a flagship's gun, or if that is at its best, the other player's.
void power_up(World& world, Ship& flagship, int levels);

/// Kept within the levels that its hull has.
void set_gun_level(World& world, Ship& flagship, int level);

/// One tick of the offer. Fire takes it and restarts the score, and sacrifice declines it.
void await_continue(World& world);

}  // namespace turncoat

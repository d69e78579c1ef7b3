// The chain that multiplies every score, and the heat that it costs.
#pragma once

#include "game/definitions/rules.hpp"

namespace turncoat {

class World;

/// The chain's level, or under rules with none, one more than the filled slots. Perks can add to either.
int multiplier(const World& world);

// Under rules with no chain, the next five do nothing.

/// Up to its top. Any rise, even of nothing at the top, starts its wait afresh.
void raise_chain(World& world, int levels, Vec2 where);

/// Puts off its next drop, by the ticks that the rules give for that deed.
void feed_chain(World& world, int ChainRules::* deed);

void halve_chain(World& world);
void end_chain(World& world);

/// One tick of its wait, unless there is nothing to fight.
void update_chain(World& world);

/// The share of the wait for its next drop that is left, from 1 down to 0.
float chain_time_left(const World& world);

/// Moves the heat towards the chain's share of its top, or with no chain, the share of slots that are filled.
void update_heat(World& world);

}  // namespace turncoat

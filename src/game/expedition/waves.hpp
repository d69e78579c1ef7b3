// Puts a stop's fight together from the pieces in waves.toml, and from its place's bosses.
#pragma once

#include "core/random.hpp"
#include "game/expedition/chart.hpp"

namespace turncoat {

/// Whether a piece could fly it and a player turn it.
bool can_be_promised(const HullKind& hull);
Build build_of(const HullKind& hull, const ExpeditionRules& rules);

/// The first of a stage's bosses, unless it has only one.
const HullKind* midboss_of(const StageDef& stage);

/// Fills in the stop's `plan`, `scenery` and `first_tick`.
void plan_stop(Stop& stop, const ExpeditionRules& rules, const Mode& mode, Random random);

}  // namespace turncoat

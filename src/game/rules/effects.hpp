// What a trigger can do. docs/content.md says what each effect means.
#pragma once

#include "game/definitions/perks.hpp"

namespace turncoat {

class Ship;
class World;

/// `where` is the place of its cause and `about` the hull, if it had one. `strength` multiplies its damage. False if it
/// found nothing to act on.
bool run_effect(World& world, const Ship& ship, const Trigger& trigger, Vec2 where, float strength = 1,
                const HullKind* about = nullptr);

}  // namespace turncoat

// Fires a BulletML pattern as a volley, reloads, and fires it again.
#pragma once

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "pattern/machine.hpp"

namespace turncoat {

class Ship;
class World;

/// Its script lives in the World's machine, so add and remove it with `arm` and `disarm`.
struct Weapon : Component {
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const;

    void end_volley(const Ship& ship, World& world);

    const WeaponKind* kind = nullptr;
    pattern::ScriptId volley = pattern::ScriptId::none;
    Timer reload;
};

void arm(World& world, Ship& ship, const WeaponKind& kind);
void disarm(World& world, Ship& ship);

}  // namespace turncoat

// Fires a BulletML pattern as a volley, reloads, and fires it again.
#pragma once

#include "game/components/component.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

/// Its script lives in the World's machine, so add and remove it with `arm` and `disarm`.
struct Weapon : ShipComponent {
    static constexpr int id = 21;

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

// Fires a BulletML pattern as a volley, reloads, and fires it again.
#pragma once

#include <optional>
#include "core/fixed_vector.hpp"
#include "game/components/component.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

/// Its script lives in the World's machine, so add and remove it with `arm` and `disarm`.
struct Weapon : ShipComponent {
    static constexpr int id = 21;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const;

    /// One tick of its reload or its pattern.
    void step(Ship& ship, World& world, bool pulled);
    void end_volley(const Ship& ship, World& world);
    void start_reload(const Ship& ship, const World& world);

    const WeaponKind* kind = nullptr;
    pattern::ScriptId volley = pattern::ScriptId::none;
    Timer reload;
    float owed = 0;      ///< The part of a step that its tempo has earned and it has not taken.
    bool extra = false;  ///< Only a ship's first weapon counts its volleys for triggers.
};

/// A ship's weapons beside its first. `disarm` removes them too.
struct ExtraWeapons : ShipComponent {
    static constexpr int id = 31;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(weapons); }

    FixedVector<Weapon, most_extra_weapons> weapons;
};

/// Fires at once whatever the first tick of the pattern does, apart from any Weapon that the ship has.
void fire_once(World& world, const Ship& ship, const WeaponKind& kind, std::optional<Vec2> from = std::nullopt);

void arm(World& world, Ship& ship, const WeaponKind& kind);
void add_weapon(Ship& ship, const WeaponKind& kind);
void disarm(World& world, Ship& ship);
/// Breaks off its volleys, and lets none start for so many ticks.
void hold_fire(World& world, Ship& ship, int ticks);

}  // namespace turncoat

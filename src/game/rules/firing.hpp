// Turns what a BulletML script fires into bullets, within the limits of fairness.
#pragma once

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"
#include "pattern/bullet_vm.hpp"

namespace turncoat {

class World;

/// Whatever is running a script: a ship's weapon, or a bullet.
struct Shooter {
    Vec2 position;
    Side side = Side::hostile;
    PlayerIndex seat = 0;
    const BulletKind* bullet = nullptr;
    int damage = 0;
    bool ally = false;  ///< Under rules with `most_damage`, its shots draw on the firepower that a flagship's earn.
    bool aims = false;
    Rank rank = Rank::recruit;
    bool consort = false;            ///< It aims at the boss, if there is one, and leaves the recruits to the player.
    const HullKind* hull = nullptr;  ///< That a hit is blamed on.
    bool retargets = false;          ///< It aims past ships that have died or turned since the broad phase listed them.
};

/// Runs one tick of a script, and spawns what it fires.
pattern::ScriptResult run_script(World& world, pattern::ScriptId script, const Shooter& shooter);

/// How a bullet really flies when its pattern asks for `asked`.
Vec2 flight_velocity(const World& world, const BulletKind& kind, Side side, Vec2 asked);

}  // namespace turncoat

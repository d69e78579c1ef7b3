// The controllers that steer a hostile ship as it goes, where a path would be fixed beforehand.
#pragma once

#include "game/components/component.hpp"
#include "game/timer.hpp"
#include "pattern/host.hpp"

namespace turncoat {

/// Outside the field by more than half of any ship that comes and goes.
inline constexpr float hostile_gone_beyond = 64;
inline constexpr float hostile_turn_rate = 5;  ///< Degrees a tick.

/// Turns towards the nearest flagship for a while, and then flies straight on.
struct ChaseController : Controller {
    static constexpr int id = 29;

    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(course, speed, patience); }

    float course = 0;  ///< Its bearing.
    float speed = 0;
    Timer patience;
};

/// Flies as a bullet would that ran the hull's BulletML. Its script lives in the World's machine, so it is removed
/// with `end_script`.
struct ScriptController : Controller {
    static constexpr int id = 30;

    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(course, speed, mirrored, script, ticks_out_of_sight); }

    static void end_script(World& world, Ship& ship);

    float course = 0;  ///< With `speed`, how it starts.
    float speed = 0;
    bool mirrored = false;
    pattern::ScriptId script = pattern::ScriptId::none;
    int ticks_out_of_sight = 0;
};

/// Makes one tick's move, facing it if the hull does that. Returns whether the ship is leaving the field behind.
bool fly_by(Ship& ship, const World& world, Vec2 move);

}  // namespace turncoat

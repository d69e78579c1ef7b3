// The components by which a ship helps those around it.
#pragma once

#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

/// A hostile shield ship. No other enemy within its bubble takes damage, though any can still be turned.
struct Shelter : Component {
    static void draw(DrawList& list, const Ship& ship, const World& world);
    static void hash(Hasher& /*hasher*/) {}
};

bool sheltered(const World& world, const Ship& enemy);

/// A friendly ship's perks at work. Those that only change a number are in rules/perks.hpp.
struct Support : Component {
    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(mending, recharging); }

    Timer mending;
    Timer recharging;  ///< Of its pulse, which then waits for a bullet.
};

}  // namespace turncoat

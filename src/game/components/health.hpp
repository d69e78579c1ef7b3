// How much more a hostile ship can take, and the white flag that a heavy one shows before it dies.
#pragma once

#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

struct Health : Component {
    void update(Ship& ship, World& world, const Input& input);
    void draw(DrawList& list, const Ship& ship, const World& world) const;
    void hash(Hasher& hasher) const { hasher.add(points, full, flash, flag, has_struck_colours); }

    int points = 0;
    int full = 0;
    Timer flash;
    Timer flag;
    bool has_struck_colours = false;
};

}  // namespace turncoat

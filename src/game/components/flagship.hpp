// Puts a ship in command of a fleet: it turns enemies, sacrifices allies, and has lives to lose.
#pragma once

#include "game/input.hpp"
#include "object/component_set.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;
class World;

/// What it commands is in the World's Fleet for its seat.
struct Flagship : Component {
    static void start(Ship& ship, World& world);
    static void update(Ship& ship, World& world, const Input& input);
    static void draw(DrawList& list, const Ship& ship, const World& world);
    static void hash(Hasher& /*hasher*/) {}
};

}  // namespace turncoat

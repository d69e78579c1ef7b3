// Puts a ship in command of a fleet: it turns enemies, sacrifices allies, and has lives to lose.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

/// What it commands is in the World's FleetState for its seat.
struct Flagship : ShipComponent {
    static constexpr int id = 13;

    static void start(Ship& ship, World& world);
    static void update(Ship& ship, World& world, const Input& input);
    static void draw(DrawList& list, const Ship& ship, const World& world);
};

}  // namespace turncoat

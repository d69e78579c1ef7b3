// Turns a part where it is mounted: a rotor spins, and a turret follows the flagship.
#pragma once

#include "game/components/component.hpp"

namespace turncoat {

struct Rotator : ShipComponent {
    static constexpr int id = 10;

    static void update(Ship& ship, World& world, const Input& input);
};

}  // namespace turncoat

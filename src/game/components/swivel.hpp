// Turns a part where it is mounted: a rotor spins, and a turret follows the flagship.
#pragma once

#include "game/input.hpp"
#include "object/component_set.hpp"

namespace turncoat {

class Ship;
class World;

struct Swivel : Component {
    static void update(Ship& ship, World& world, const Input& input);
    static void hash(Hasher& /*hasher*/) {}
};

}  // namespace turncoat

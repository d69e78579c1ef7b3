// Launches ships: enemies that can be recruited while it is hostile, and allies once it is yours.
#pragma once

#include "game/definitions/traits.hpp"
#include "game/input.hpp"
#include "game/timer.hpp"
#include "object/component_set.hpp"

namespace turncoat {

class Ship;
class World;

struct Carrier : Component {
    void start(Ship& ship, World& world);
    void update(Ship& ship, World& world, const Input& input);
    void hash(Hasher& hasher) const { hasher.add(wait, launched); }

    const Launch* launch = nullptr;
    Timer wait;
    int launched = 0;
};

}  // namespace turncoat

// How a flagship measures up, found by trying it.
#pragma once

#include "game/world.hpp"

namespace turncoat {

struct ShipRatings {
    float speed = 0;
    float gun = 0;  ///< The damage that its best gun fires in a moment.
    float reach = 0;
    float charge = 0;  ///< What comes back by itself in a second.

    /// Of the first player's, in a World that has just begun.
    static ShipRatings of(World world);
};

}  // namespace turncoat

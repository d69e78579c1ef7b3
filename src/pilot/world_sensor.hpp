// Reduces the World to a Sight. No other part of a pilot reads the World.
#pragma once

#include <vector>

#include "game/input.hpp"
#include "pilot/observation.hpp"

namespace turncoat {
class World;
}

namespace turncoat::pilot {

class Eyes {
public:
    explicit Eyes(Seat seat) : seat_(seat) {
        sight_.reserve();
        bullets_before_.reserve(Sight::room_for_bullets);
    }

    /// Look every tick: a bullet's bend is found by comparing two looks. The result lasts until the next.
    const Sight& look(const World& world);

private:
    Seat seat_;
    Sight sight_;
    std::vector<SeenBullet> bullets_before_;
};

}  // namespace turncoat::pilot

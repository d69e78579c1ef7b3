// Reduces the World to an Observation. No other part of a pilot reads the World in flight.
#pragma once

#include <vector>

#include "game/input.hpp"
#include "pilot/observation.hpp"

namespace turncoat {
class World;
}

namespace turncoat::pilot {

class WorldSensor {
public:
    explicit WorldSensor(PlayerIndex seat) : seat_(seat) {
        observation_.reserve();
        bullets_before_.reserve(Observation::room_for_bullets);
    }

    /// A bullet's bend is found by comparing two looks, a tick apart. The result lasts until the next.
    const Observation& look(const World& world, Attention attention = {.ships = true, .bullets = true});

private:
    PlayerIndex seat_;
    Observation observation_;
    std::vector<SeenBullet> bullets_before_;
};

}  // namespace turncoat::pilot

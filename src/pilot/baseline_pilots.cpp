#include "pilot/baseline_pilots.hpp"

#include <algorithm>

namespace turncoat::pilot {

PlayerInput Camper::decide(const Observation& observation) {
    const OwnShip& own = observation.own;
    PlayerInput controls;
    controls.steer({own.position.x > own.area.min.x ? -1.0f : 0, own.position.y < own.area.max.y ? 1.0f : 0});
    controls.hold(Button::fire);
    return controls;
}

PlayerInput Sweeper::decide(const Observation& observation) {
    const OwnShip& own = observation.own;
    if (own.position.x >= own.area.max.x) going_right_ = false;
    if (own.position.x <= own.area.min.x) going_right_ = true;
    tapped_ = !tapped_ && observation.gauges.can_turn && std::ranges::any_of(observation.enemies, &SeenEnemy::marked);

    PlayerInput controls;
    controls.steer({going_right_ ? 1.0f : -1.0f, 0});
    controls.hold(Button::fire);
    if (tapped_) controls.hold(Button::turn);
    return controls;
}

}  // namespace turncoat::pilot

#include "pilot/baseline_pilots.hpp"

#include <algorithm>

namespace turncoat::pilot {

Controls Camper::decide(const Sight& sight) {
    const OwnShip& own = sight.own;
    Controls controls;
    controls.steer({own.position.x > own.area.min.x ? -1.0f : 0, own.position.y < own.area.max.y ? 1.0f : 0});
    controls.hold(Button::fire);
    return controls;
}

Controls Sweeper::decide(const Sight& sight) {
    const OwnShip& own = sight.own;
    if (own.position.x >= own.area.max.x) going_right_ = false;
    if (own.position.x <= own.area.min.x) going_right_ = true;
    tapped_ = !tapped_ && sight.gauges.can_turn && std::ranges::any_of(sight.enemies, &SeenEnemy::marked);

    Controls controls;
    controls.steer({going_right_ ? 1.0f : -1.0f, 0});
    controls.hold(Button::fire);
    if (tapped_) controls.hold(Button::turn);
    return controls;
}

}  // namespace turncoat::pilot

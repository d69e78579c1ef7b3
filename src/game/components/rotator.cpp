#include "game/components/rotator.hpp"

#include "game/world.hpp"

namespace turncoat {

void Rotator::update(Ship& ship, World& world, const Input& /*input*/) {
    constexpr float tracking_rate = 2;
    float turn = ship.hull().spin;
    const Player* flagship = world.nearest_flagship(ship.position);
    if (ship.hull().faces_target && ship.side == Side::hostile && flagship) {
        const float wanted = bearing(ship.position - flagship->position);
        turn = std::clamp(turn_between(ship.full_pose().rotation, wanted), -tracking_rate, tracking_rate);
    }
    ship.pose.rotation = turn_between(0, ship.pose.rotation + turn);
}

}  // namespace turncoat

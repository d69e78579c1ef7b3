#include "pilot/smart_pilot.hpp"

#include <algorithm>

#include "pilot/pilot_goal.hpp"

namespace turncoat::pilot {
namespace {

// Nothing shoots back in Classic, so it is enough to go to the nearest enemy's column with the trigger held.
PlayerInput play_on_grid(const Observation& observation) {
    PlayerInput controls;
    controls.hold(Button::fire);
    const auto across = [&](const SeenEnemy& enemy) { return std::abs(enemy.position.x - observation.own.position.x); };
    const auto nearest = std::ranges::min_element(observation.enemies, {}, across);
    if (nearest != observation.enemies.end() && across(*nearest) > observation.cell / 2) {
        controls.steer({nearest->position.x - observation.own.position.x, 0});
    }
    return controls;
}

}  // namespace

PlayerInput SmartPilot::decide(const Observation& observation) {
    noise_.take_in(observation, held_);
    if (--ticks_to_hold_ <= 0) {
        held_ = think(noise_.guess());
        ticks_to_hold_ = skill_.hold;
    }
    return held_;
}

PlayerInput SmartPilot::think(const Observation& observation) {
    // The grace after a hit is shorter than anyone's reactions, so a pilot sacrifices beforehand or not at all.
    if (!observation.own.flying) return {};
    if (observation.cell > 0) return play_on_grid(observation);

    const PilotGoal goal = choose_errand(observation, skill_);
    const DodgePlan course = planner_.plot(observation, goal);
    PlayerInput controls = course.steering;
    if (!goal.holds_fire) controls.hold(Button::fire);
    if (wants_marked_ship(observation, skill_)) tap(controls, Button::turn);
    if (course.cornered && !observation.own.safe && observation.gauges.can_sacrifice) tap(controls, Button::sacrifice);
    return controls;
}

// A button has to come up before it can go down again.
void SmartPilot::tap(PlayerInput& controls, Button button) const {
    if (!held_.holds(button)) controls.hold(button);
}

}  // namespace turncoat::pilot

#include "pilot/smart_pilot.hpp"

#include <algorithm>

#include "pilot/pilot_goal.hpp"

namespace turncoat::pilot {
namespace {

constexpr int long_press = 2 * ticks_per_second / 3;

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

Attention SmartPilot::attention() const {
    const bool used = (phase_ + skill_.lag) % skill_.hold == 0;
    return {.ships = used, .bullets = used || (phase_ + skill_.lag + 1) % skill_.hold == 0};
}

PlayerInput SmartPilot::decide(const Observation& observation) {
    noise_.take_in(attention().ships ? &observation : nullptr, held_);
    if (phase_ == 0) held_ = think(noise_.guess());
    phase_ = (phase_ + 1) % skill_.hold;
    return held_;
}

Stance SmartPilot::stance() const {
    if (!strategy_.works_the_chain()) return Stance::wary;
    return cashier_.hunting() ? Stance::cashing : Stance::close;
}

PlayerInput SmartPilot::think(const Observation& observation) {
    // The grace after a hit is shorter than anyone's reactions, so a pilot sacrifices beforehand or not at all.
    if (!observation.own.flying) return {};
    if (observation.cell > 0) return play_on_grid(observation);

    const PilotGoal goal = choose_goal(observation, recruiter_, stance());
    const DodgePlan course = planner_.plot(observation, goal);
    PlayerInput controls = course.steering;
    if (!goal.holds_fire) controls.hold(Button::fire);
    if (recruiter_.wants_marked_ship(observation)) tap(controls, Button::turn);

    const CashOrder order = cashier_.decide(observation, skill_.hold, course.cornered);
    if (order != CashOrder::wait) tap(controls, Button::sacrifice);
    if (order == CashOrder::hold && controls.holds(Button::sacrifice)) ticks_to_cash_ = long_press;
    if (ticks_to_cash_ > 0) controls.hold(Button::sacrifice);
    ticks_to_cash_ = std::max(0, ticks_to_cash_ - skill_.hold);
    return controls;
}

// A button has to come up before it can go down again.
void SmartPilot::tap(PlayerInput& controls, Button button) const {
    if (!held_.holds(button)) controls.hold(button);
}

}  // namespace turncoat::pilot

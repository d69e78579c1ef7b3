#include "pilot/smart_pilot.hpp"

#include <algorithm>

#include "pilot/pilot_goal.hpp"

namespace turncoat::pilot {
namespace {

// Nothing shoots back in Classic, so it is enough to go to the nearest enemy's column with the trigger held.
Controls play_on_grid(const Sight& sight) {
    Controls controls;
    controls.hold(Button::fire);
    const auto across = [&](const SeenEnemy& enemy) { return std::abs(enemy.position.x - sight.own.position.x); };
    const auto nearest = std::ranges::min_element(sight.enemies, {}, across);
    if (nearest != sight.enemies.end() && across(*nearest) > sight.cell / 2) {
        controls.steer({nearest->position.x - sight.own.position.x, 0});
    }
    return controls;
}

}  // namespace

Controls Aviator::decide(const Sight& sight) {
    perception_.take_in(sight, held_);
    if (--ticks_to_hold_ <= 0) {
        held_ = think(perception_.guess());
        ticks_to_hold_ = skill_.hold;
    }
    return held_;
}

Controls Aviator::think(const Sight& sight) {
    // The grace after a hit is shorter than anyone's reactions, so a pilot sacrifices beforehand or not at all.
    if (!sight.own.flying) return {};
    if (sight.cell > 0) return play_on_grid(sight);

    const Errand errand = choose_errand(sight, skill_);
    const Course course = navigator_.plot(sight, errand);
    Controls controls = course.steering;
    if (!errand.holds_fire) controls.hold(Button::fire);
    if (wants_marked_ship(sight, skill_)) tap(controls, Button::turn);
    if (course.cornered && !sight.own.safe && sight.gauges.can_sacrifice) tap(controls, Button::sacrifice);
    return controls;
}

// A button has to come up before it can go down again.
void Aviator::tap(Controls& controls, Button button) const {
    if (!held_.holds(button)) controls.hold(button);
}

}  // namespace turncoat::pilot

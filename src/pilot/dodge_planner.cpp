#include "pilot/dodge_planner.hpp"

#include <algorithm>
#include <array>

#include "pilot/observation_noise.hpp"

namespace turncoat::pilot {
namespace {

// After the first, which lasts as long as the pilot holds its controls. Far ahead, a rough plan will do.
constexpr std::array later_legs{6.0f, 10.0f, 16.0f};
constexpr std::size_t routes_kept = 7;

// Costs are in units of distance from the goal, for one tick.
constexpr float cost_of_hit = 60'000;
constexpr float cost_of_closeness = 5'000;
constexpr float cost_of_lance = 150;
constexpr float cost_of_crowd = 30;  // For each bullet that will be near.
constexpr float cost_of_edge = 3;    // For each unit nearer than `wanted_clearance`, where there are fewer ways out.
constexpr float wanted_clearance = 30;

// A danger counts half when it is this many ticks away, since there will be other chances to avoid it.
constexpr float half_as_urgent = 8;

float cost_of_place(const Observation& observation, Vec2 place, Vec2 wanted, float berth) {
    const float cramped = distance(place, observation.own.area.grown(-wanted_clearance).clamp(place));
    return distance(place, wanted) + cost_of_edge * cramped +
           cost_of_lance * exposure_to_lances(observation, place, berth);
}

}  // namespace

DodgePlan DodgePlanner::plot(const Observation& observation, const PilotGoal& goal) {
    if (moves_.empty()) list_moves(observation.own);
    if (keeps_clear_) crowds_.foresee(observation);
    routes_.assign(1, {.end = observation.own.position});
    TimeSlice leg{0, static_cast<float>(skill_.hold)};
    branch(observation, goal, leg);
    for (const float ticks : later_legs) {
        prune(observation.own.focused_speed * leg.ticks * 0.7f);
        leg = {leg.start + leg.ticks, ticks};
        branch(observation, goal, leg);
    }
    return std::ranges::min_element(branches_, {}, &Route::cost)->course;
}

void DodgePlanner::list_moves(const OwnShip& own) {
    moves_.emplace_back();
    for (int direction = 0; direction < PlayerInput::directions;
         direction += PlayerInput::directions / skill_.directions) {
        PlayerInput controls{.direction = static_cast<std::uint8_t>(direction), .throttle = PlayerInput::full_throttle};
        moves_.push_back({controls, step_of(own, controls)});
        // Slow moves are short, so eight of them lie as close together as sixteen fast ones.
        if (direction % (PlayerInput::directions / 8) != 0) continue;
        controls.hold(Button::focus);
        moves_.push_back({controls, step_of(own, controls)});
    }
}

// Continues every route with every move.
void DodgePlanner::branch(const Observation& observation, const PilotGoal& goal, TimeSlice leg) {
    const Vec2 wanted = goal.place + goal.drift * (leg.start + leg.ticks);
    const float urgency = half_as_urgent / (half_as_urgent + leg.start);
    hazards_.foresee(observation, leg, skill_.berth);
    branches_.clear();
    for (const Route& route : routes_) {
        hazards_.focus_on(route.end);
        for (const Move& move : moves_) {
            const Vec2 end = observation.own.area.clamp(route.end + move.velocity * leg.ticks);
            const Risk risk = hazards_.risk((end - route.end) / leg.ticks);
            const float danger = (risk.hit ? cost_of_hit : 0) + cost_of_closeness * risk.closeness;
            const float crowding = keeps_clear_ ? cost_of_crowd * crowds_.at(end) : 0;
            const float cost = danger + (cost_of_place(observation, end, wanted, skill_.berth) + crowding) * leg.ticks;
            const DodgePlan course = leg.start == 0 ? DodgePlan{move.controls, risk.hit} : route.course;
            branches_.push_back({end, route.cost + cost * urgency, course});
        }
    }
}

// Keeps the cheapest branches that end well apart. Without the spacing they would all make for the same gap,
// and all be lost if it closed.
void DodgePlanner::prune(float spacing) {
    routes_.clear();
    while (routes_.size() < routes_kept && !branches_.empty()) {
        const Route best = *std::ranges::min_element(branches_, {}, &Route::cost);
        routes_.push_back(best);
        std::erase_if(branches_, [&](const Route& other) { return within(other.end, best.end, spacing); });
    }
}

}  // namespace turncoat::pilot

#include "pilot/recruiter.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace turncoat::pilot {
namespace {

float value_to_sets(const Observation& observation, const SeenEnemy& enemy) {
    if (enemy.surrendering) return 10;
    if (enemy.brings > 1 && enemy.prospect >= Enlistment::swapped) return 2 + static_cast<float>(enemy.brings);
    if (enemy.prospect == Enlistment::promoted) return 2.5f;
    if (enemy.heavy()) return 1.5f;
    if (enemy.prospect < Enlistment::joined) return 0;
    // A new hull is a set that has yet to be started, and there are only so many slots to gather them in.
    const float as_stranger = observation.gauges.free_slots > 2 ? 1 : 0.7f;
    return enemy.kin ? 1.5f : as_stranger;
}

// A hull of no class, or of the wrong one, would only take up a slot that it cannot easily be got out of.
float value_to_build(const Observation& observation, const SeenEnemy& enemy, std::optional<std::size_t> held_to) {
    const float for_sets = value_to_sets(observation, enemy);
    if (enemy.surrendering || enemy.prospect < Enlistment::swapped) return for_sets;
    const bool belongs = held_to ? (enemy.classes & (1U << *held_to)) != 0 : enemy.classes != 0;
    if (belongs) return for_sets + static_cast<float>(enemy.class_value) / 2 + (held_to ? 1.0f : 0.0f);
    if (enemy.classes == 0) return observation.gauges.free_slots > 4 && !enemy.kin ? 0.4f : 0;
    return enemy.kin || observation.gauges.free_slots > 3 ? std::min(for_sets, 1.0f) : 0;
}

}  // namespace

float Recruiter::appetite_for(const Observation& observation, const SeenEnemy& enemy) const {
    if (!turns_ || enemy.slots == 0) return 0;
    const HudReadings& gauges = observation.gauges;
    if (enemy.stolen) {
        const bool fits = recruiting_ == Recruiting::first_offer ? gauges.free_slots >= enemy.slots
                                                                 : enemy.prospect >= Enlistment::swapped;
        return fits ? 1 : 0;
    }
    if (!gauges.can_turn) return 0;
    switch (recruiting_) {
        case Recruiting::for_sets:
            return observation.has_classes ? value_to_build(observation, enemy, held_to_)
                                           : value_to_sets(observation, enemy);
        case Recruiting::by_chance:
            // The same ship always draws the same lot.
            if (enemy.prospect < Enlistment::joined) return 0;
            return 0.5f + static_cast<float>(scramble(seed_ + enemy.serial) % 100) / 50;
        case Recruiting::first_offer: break;
    }
    // A flag is too rare to pass up, even if an ally must retire for it.
    return enemy.heavy() || gauges.free_slots > 0 ? 1 : 0;
}

bool Recruiter::wants_marked_ship(const Observation& observation) const {
    const auto marked = std::ranges::find_if(observation.enemies, &SeenEnemy::marked);
    if (marked == observation.enemies.end()) return false;
    const HudReadings& gauges = observation.gauges;
    const float appetite = appetite_for(observation, *marked);
    // Charge that would overflow is better spent on exchanging a worn ally for a fresh one.
    const bool choosy = observation.has_classes && recruiting_ == Recruiting::for_sets && appetite == 0;
    if (turns_ && gauges.can_turn && gauges.charge_full && !choosy) return true;
    if (appetite == 0 || recruiting_ == Recruiting::first_offer || marked->stolen || gauges.turnings > 1)
        return appetite > 0;

    // Its last turning is kept for a much better ship, if one is in sight.
    return std::ranges::none_of(observation.enemies, [&](const SeenEnemy& other) {
        return other.eligible() && appetite_for(observation, other) > 2 * appetite;
    });
}

}  // namespace turncoat::pilot

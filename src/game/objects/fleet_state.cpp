#include "game/objects/fleet_state.hpp"

#include "game/input.hpp"

namespace turncoat {

void FleetState::earn_charge(float amount, const ChargeRules& rules) {
    if (vulnerable()) charge = std::min(charge + amount, rules.full);
}

void FleetState::creep(const ChargeRules& rules) {
    if (vulnerable() && charge < rules.turning) {
        charge = std::min(charge + rules.creep_per_second / ticks_per_second, rules.turning);
    }
}

void FleetState::hash(Hasher& hasher) const {
    hasher.add(flagship, life, life_timer, safe, lives, gun_level);
    hasher.add(charge, marked, shot_target, turn_shot, turn_lock, sacrifice_target, sacrifice_cooldown, firepower);
}

}  // namespace turncoat

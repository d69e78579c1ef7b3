// What one player commands and has to spend. The allies themselves are in the object list.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/fixed_vector.hpp"
#include "game/definitions/perks.hpp"
#include "game/definitions/rules.hpp"
#include "game/run_stats.hpp"
#include "game/timer.hpp"
#include "object/id.hpp"

namespace turncoat {

enum class FlagshipStatus : std::uint8_t {
    absent,  ///< Nobody is in this seat, or the last life is gone.
    flying,
    struck,  ///< Hit, but a sacrifice can still save it.
    lost,    ///< Waiting to return.
};

/// A sacrifice whose button is still down.
struct CashIn {
    void hash(Hasher& hasher) const { hasher.add(hold, radius, multiplier, count, value, paid); }

    Timer hold;  ///< Until the best ship follows.
    float radius = 0;
    int multiplier = 1;  ///< At the press.
    int count = 0;       ///< Of the bullets and ships caught so far,
    int value = 0;       ///< and their worth before the multiplier and the rank.
    std::int64_t paid = 0;
};

/// A pickup whose PowerUp has yet to wear off.
struct HeldPowerUp {
    void hash(Hasher& hasher) const { hasher.add(Name(pickup->name), left, causes_seen); }

    const PickupKind* pickup = nullptr;
    Timer left;
    std::array<int, Perks::most_triggers> causes_seen{};
};

struct FleetState {
    bool on_field() const { return life == FlagshipStatus::flying || life == FlagshipStatus::struck; }
    bool vulnerable() const { return life == FlagshipStatus::flying && !safe.running(); }

    /// Nothing accrues while the flagship cannot be hurt.
    void earn_charge(float amount, const ChargeRules& rules) {
        if (vulnerable()) charge = std::min(charge + amount, rules.full);
    }

    /// Below the price of a turning, charge comes back by itself.
    void creep(const ChargeRules& rules) {
        if (vulnerable() && charge < rules.turning) {
            charge = std::min(charge + rules.creep_per_second / ticks_per_second, rules.turning);
        }
    }

    void hash(Hasher& hasher) const {
        hasher.add(flagship, life, life_timer, safe, lives, gun_level);
        hasher.add(charge, marked, shot_target, turn_shot, turn_lock, sacrifice_target, sacrifice_cooldown, firepower);
        if (cash_in.hold.running()) hasher.add(cash_in);
        if (!power_ups.empty()) hasher.add(power_ups);
        if (away) hasher.add(away);
    }

    Id flagship = Id::none;
    FlagshipStatus life = FlagshipStatus::absent;
    Timer life_timer;  ///< Of being struck, or lost.
    Timer safe;
    HitCause struck_by;  ///< Only for the death log, so it is no part of the hash.
    int lives = 0;       ///< With the one in use.
    int gun_level = 0;
    bool away = false;  ///< Its player has given up the seat.

    float charge = 0;
    Id marked = Id::none;       ///< What a turn shot would fly at now.
    Id shot_target = Id::none;  ///< What the turn shot in flight is after.
    Timer turn_shot;
    Timer turn_lock;

    Id sacrifice_target = Id::none;  ///< What a sacrifice would take now.
    Timer sacrifice_cooldown;
    CashIn cash_in;

    float firepower = 0;  ///< Damage that the flagship's fire has earned, and that allies have not yet fired.
    FixedVector<HeldPowerUp, 4> power_ups{};
};

}  // namespace turncoat

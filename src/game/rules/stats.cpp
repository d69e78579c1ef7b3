#include "game/rules/stats.hpp"

#include "game/expedition/boons.hpp"
#include "game/expedition/bullet_budget.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/promotion.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// However many modifiers are stacked, a stat stays where a cast to int is safe and a tick is short.
constexpr float largest_stat = 1'000'000;
constexpr float fastest_fire = 10;

// Two ships with one of these do twice as much, so a promotion must not lose it.
constexpr bool adds_up(Stat which) {
    return which == Stat::charge_per_second || which == Stat::reach || which == Stat::multiplier ||
           which == Stat::cools || which == Stat::chain_time;
}

// Keeps the sum apart from the product, so that the order of the sources changes only the rounding.
struct Stack {
    void take(const World& world, const Ship& source, Modifier modifier) {
        if (modifier.add != 0) sum += adds_up(which) ? modifier.add * work_of(world, source) : modifier.add;
        product = std::min(product * modifier.times, largest_stat);
    }

    void take_boons(const World& world, PlayerIndex seat, const Ship* ship = nullptr) {
        const Expedition* expedition = world.expedition();
        if (!expedition || !expedition->modified[static_cast<std::size_t>(which)]) return;
        stack(modifier_from_boons(*expedition, seat, ship, which));
    }

    void stack(Modifier modifier) {
        sum += modifier.add;
        product = std::min(product * modifier.times, largest_stat);
    }

    void take_shared(const World& world, PlayerIndex seat) {
        for (const HeldPowerUp& held : world.fleets[seat].power_ups) stack(held.pickup->power_up->perks.own[which]);
        if (!world.definitions().shared_stats[static_cast<std::size_t>(which)]) return;
        world.objects.for_each<Player>([&](const Player& ship) {
            if (ship.seat == seat && on_duty(world, ship)) take_from(world, ship, &Perks::shared);
        });
    }

    void take_from(const World& world, const Ship& ship, Modifiers Perks::* side) {
        if (const auto* runner = ship.components.get<PerkRunner>())
            take(world, ship, (runner->def->at(ship.rank).*side)[which]);
        if (const std::optional<PromotionRules>& promotion = world.rules().promotion;
            ship.rank != Rank::recruit && promotion)
            take(world, ship, (promotion->perks.at(ship.rank).*side)[which]);
    }

    float value() const {
        return std::clamp(sum * product, -largest_stat, which == Stat::fire_rate ? fastest_fire : largest_stat);
    }

    Stat which;
    float sum;
    float product = 1;
};

}  // namespace

float stat(const World& world, const Ship& ship, Stat which, float base) {
    Stack stack{which, base};
    stack.take_from(world, ship, &Perks::own);
    stack.take_shared(world, ship.seat);
    stack.take_boons(world, ship.seat, &ship);
    return stack.value();
}

float fleet_stat(const World& world, PlayerIndex seat, Stat which, float base) {
    Stack stack{which, base};
    stack.take_shared(world, seat);
    stack.take_boons(world, seat);
    return stack.value();
}

float run_stat(const World& world, Stat which, float base) {
    Stack stack{which, base};
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat)
        stack.take_shared(world, seat);
    stack.take_boons(world, world.fleets[0].away ? 1 : 0);
    return stack.value();
}

void update_pressure(World& world) {
    const auto times = [&](Stat which, float base) { return std::clamp(run_stat(world, which, base), 0.1f, 10.0f); };
    Pressure& pressure = world.pressure;
    pressure = {.health = times(Stat::enemy_health, 1),
                .tempo = times(Stat::enemy_tempo, 1),
                .speed = times(Stat::enemy_speed, 1)};
    const Expedition* expedition = world.expedition();
    if (!expedition) return;
    const Act& act = expedition->act();
    if (world.stage.held()) {
        // A boss's figures are drawn for their own tempo and speed. Any faster, and the ways between them close.
        pressure.tempo = std::min(pressure.tempo, act.boss_tempo.value_or(pressure.tempo));
        pressure.speed = std::min(pressure.speed, act.boss_speed.value_or(pressure.speed));
    } else {
        pressure.tempo = times(Stat::enemy_tempo, act.tempo);
        pressure.bullets = share_of_bullets_for_waves(world);
    }
}

float work_of(const World& world, const Ship& ship) {
    const std::optional<PromotionRules>& rules = world.rules().promotion;
    if (!rules || ship.rank == Rank::recruit) return 1;
    const float step = static_cast<float>(set_size(*rules, ship.hull())) * rules->efficiency;
    return ship.rank == Rank::ace ? step * step : step;
}

int interval(const World& world, const Ship& ship, int ticks) {
    return std::max(std::min(ticks, 1), static_cast<int>(static_cast<float>(ticks) / work_of(world, ship)));
}

int damage_of(const World& world, const Ship& ship, const WeaponKind& weapon) {
    constexpr float most = 60'000;
    const float work =
        ship.components.has<ConsortController>() ? world.rules().boss.consort_damage : work_of(world, ship);
    const float damage = stat(world, ship, Stat::damage, static_cast<float>(weapon.damage)) * work;
    return static_cast<int>(std::lround(std::clamp(damage, 0.0f, most)));
}

int full_pips(const World& world, const Ship& ally) {
    return std::max(1, static_cast<int>(stat(world, ally, Stat::pips, static_cast<float>(world.rules().fleet.pips))));
}

float healing_rate(const World& world) {
    return world.expedition() ? world.expedition()->act().healing : 1;
}

int healing_ticks(const World& world, const Ship& ally) {
    const float rate = std::max(stat(world, ally, Stat::healing, 1) * healing_rate(world), 0.01f);
    return std::max(1, static_cast<int>(static_cast<float>(world.rules().fleet.heal_every) / rate));
}

float turning_range(const World& world, PlayerIndex seat) {
    return std::max(fleet_stat(world, seat, Stat::reach, world.rules().turning.range), 0.0f);
}

float shield_radius(const World& world, const Ship& ally) {
    return stat(world, ally, Stat::cover, std::max(world.rules().fleet.ally_radius, stat(world, ally, Stat::shield)));
}

bool warded(const World& world, const Ship& ally) {
    bool safe = false;
    world.objects.for_each<Player>([&](const Player& ship) {
        if (!on_duty(world, ship)) return;
        const float ward = stat(world, ship, Stat::ward);
        safe = safe || (ward > 0 && within(ship.position, ally.position, ward));
    });
    return safe;
}

}  // namespace turncoat

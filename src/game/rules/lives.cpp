#include "game/rules/lives.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void lose_life(World& world, Ship& flagship) {
    const Rules& rules = world.rules();
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.life = FlagshipStatus::lost;
    fleet.life_timer.start(rules.flagship.return_after);
    fleet.charge = std::min(fleet.charge + rules.charge.turning, rules.charge.full);
    --fleet.lives;
    ++world.stats.deaths;
    world.stats.death_log.push_back({fleet.struck_by, flagship.seat, world.stage.number(), world.tick()});
    end_chain(world);

    set_gun_level(world, flagship, fleet.gun_level - 1);
    cancel_bullets(world, BulletCancelReward::nothing);
    set_adrift(world, flagship.seat);
    world.report(flagship.event(EventKind::death));
}

void come_back(World& world, Ship& flagship) {
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.life = FlagshipStatus::flying;
    fleet.safe.start(world.rules().flagship.safe_on_return);
    flagship.jump_to(world.start_of(flagship.seat));
}

void leave_the_run(World& world, PlayerIndex seat) {
    world.fleets[seat].life = FlagshipStatus::absent;
    world.objects.for_each<Player>([&](Player& ship) {
        if (ship.seat == seat && ship.components.has<Ally>()) lose_ally(world, ship);
    });
    // A partner who has just been given a life has yet to come back.
    const auto finished = [](const FleetState& fleet) {
        return fleet.away || (fleet.life == FlagshipStatus::absent && fleet.lives == 0);
    };
    if (!std::ranges::all_of(world.fleets, finished)) return;
    if (world.run().continues) {
        world.offer.start(world.rules().flagship.continue_within);
    } else {
        world.result = Result::lost;
    }
}

void take_continue(World& world) {
    RunStats& stats = world.stats;
    world.offer = {};
    ++stats.continues;
    stats.forfeited = std::max(stats.forfeited, std::exchange(stats.score, 0));
    stats.extra_lives = 0;
    stats.run = stats.stage = {};
    stats.by_seat = {};
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat) {
        if (world.fleets[seat].away) continue;
        Player& flagship = *world.flagship(seat);
        world.fleets[seat].lives = world.rules().flagship.lives;
        set_gun_level(world, flagship, std::max(world.fleets[seat].gun_level, world.stage.plan().gun_level));
        come_back(world, flagship);
    }
}

}  // namespace

void graze(World& world, PlayerIndex seat, Vec2 where) {
    ++world.stats.grazes;
    world.fleets[seat].earn_charge(world.rules().charge.graze, world.rules().charge);
    feed_chain(world, &ChainRules::graze);
    const std::int64_t points = award(world, {ScoreSource::grazes, world.rules().score.graze, seat});
    world.report({.kind = EventKind::graze, .position = where, .points = points, .seat = seat});
}

void strike_flagship(World& world, PlayerIndex seat, HitCause cause) {
    FleetState& fleet = world.fleets[seat];
    if (!fleet.vulnerable() || world.mode().invulnerable) return;
    cause.attack = attack_under_way(world);
    fleet.struck_by = cause;
    fleet.life = FlagshipStatus::struck;
    fleet.life_timer.start(world.rules().sacrifice.grace);
    void_attack_bonus(world);
    world.report({.kind = EventKind::struck,
                  .position = world.flagship(seat)->position,
                  .subject = fleet.flagship,
                  .seat = seat});
}

void update_life(World& world, Ship& flagship) {
    FleetState& fleet = world.fleets[flagship.seat];
    if (is_out(world, flagship.seat) && (fleet.lives > 0 || world.stage.over())) {
        fleet.lives = std::max(fleet.lives, 1);
        come_back(world, flagship);
    }
    if (!fleet.life_timer.tick()) return;

    if (fleet.life == FlagshipStatus::struck) {
        lose_life(world, flagship);
    } else if (fleet.lives > 0) {
        come_back(world, flagship);
    } else {
        leave_the_run(world, flagship.seat);
    }
}

bool is_out(const World& world, PlayerIndex seat) {
    const FleetState& fleet = world.fleets[seat];
    if (seat >= world.run().players || fleet.life != FlagshipStatus::absent || fleet.away) return false;
    return fleet.lives > 0 || world.fleets[partner_of(seat)].life != FlagshipStatus::absent;
}

void give_up_seat(World& world, PlayerIndex seat) {
    FleetState& fleet = world.fleets[seat];
    FleetState& partner = world.fleets[partner_of(seat)];
    if (world.run().players < seat_count || fleet.away || partner.away) return;
    partner.lives = std::max(partner.lives, 1);
    fleet.away = true;
    fleet.life = FlagshipStatus::absent;
    fleet.life_timer = {};
    fleet.lives = 0;
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.seat == seat && ship.components.has<Ally>()) retire(world, ship, 0);
    });
}

void grant_extra_life(World& world) {
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        if (world.fleets[seat].life != FlagshipStatus::absent || is_out(world, seat)) ++world.fleets[seat].lives;
    }
}

void power_up(World& world, Ship& flagship, int levels) {
    const bool at_best = std::cmp_greater_equal(world.fleets[flagship.seat].gun_level + 1, flagship.hull().guns.size());
    Player* partner = world.flagship(partner_of(flagship.seat));
    Ship& gunner = at_best && partner != nullptr && !world.fleets[partner->seat].away ? *partner : flagship;
    set_gun_level(world, gunner, world.fleets[gunner.seat].gun_level + levels);
}

void await_continue(World& world) {
    // Hands are still busy just after a loss.
    constexpr int deaf_ticks = 30;
    const auto answers = [&](Button button) {
        const bool listening = world.rules().flagship.continue_within - world.offer.left >= deaf_ticks;
        return listening && (world.pressed(0, button) || world.pressed(1, button));
    };
    if (answers(Button::fire)) {
        take_continue(world);
    } else if (answers(Button::sacrifice) || world.offer.tick()) {
        world.offer = {};
        world.result = Result::lost;
    }
}

void set_gun_level(World& world, Ship& flagship, int level) {
    const std::vector<WeaponKind>& guns = flagship.hull().guns;
    if (guns.empty()) return;
    int& gun_level = world.fleets[flagship.seat].gun_level;
    gun_level = std::clamp(level, 0, static_cast<int>(guns.size()) - 1);
    arm(world, flagship, guns[gun_level]);
}

}  // namespace turncoat

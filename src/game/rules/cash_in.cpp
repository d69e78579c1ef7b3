#include "game/rules/cash_in.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void for_each_paying_ship(auto& world, Circle area, auto&& visit) {
    world.objects.template for_each<Enemy>([&](auto& enemy) {
        const bool pays = !enemy.worthless && enemy.components.template has<Health>() && in_action(world, enemy);
        if (pays && enemy.hull().hitbox.touches(enemy.position, area.centre, area.radius)) visit(enemy);
    });
}

float payout_of(const World& world, const Ship& ally) {
    return ally.escort ? 0 : std::max(stat(world, ally, Stat::payout, 1), 0.0f);
}

std::int64_t payment(int value, int times, float payout) {
    constexpr double most = 1e12;
    return static_cast<std::int64_t>(std::min(static_cast<double>(value) * times * static_cast<double>(payout), most));
}

// Widens the flagship's CashIn to `radius`, and tops what it has paid up to that payout.
void detonate(World& world, const CashRules& rules, const Ship& flagship, float radius, float payout) {
    FleetState& fleet = world.fleets[flagship.seat];
    CashIn& cash = fleet.cash_in;
    const Circle area{flagship.position, radius};
    int ships = 0;
    for_each_paying_ship(world, area, [&](Enemy& enemy) {
        if (!std::exchange(enemy.cashed_by[flagship.seat], true)) ships += enemy.hull().slots;
    });
    const int bullets =
        cancel_bullets(world, payout > 0 ? BulletCancelReward::coins : BulletCancelReward::nothing, area);
    const bool refunded = cash.paid > 0 && cash.count >= rules.refund_at;
    cash.radius = radius;
    cash.count += bullets + ships;
    cash.value += bullets * rules.bullet + ships * rules.ship;
    world.report({.kind = EventKind::sacrifice,
                  .position = area.centre,
                  .size = radius,
                  .subject = flagship.id(),
                  .seat = flagship.seat});

    const std::int64_t due = payment(cash.value, cash.multiplier, payout) - cash.paid;
    if (due > 0) {
        if (cash.paid == 0) halve_chain(world);
        cash.paid += add_score(world, {ScoreSource::cash, due, flagship.seat});
        world.stats.best_cash = std::max(world.stats.best_cash, cash.paid);
        world.report({.kind = EventKind::cashed,
                      .position = area.centre,
                      .size = radius,
                      .points = cash.paid,
                      .seat = flagship.seat,
                      .amount = cash.count});
    }
    if (!refunded && cash.paid > 0 && cash.count >= rules.refund_at) {
        fleet.charge = std::min(fleet.charge + world.rules().charge.turning, world.rules().charge.full);
        world.report({.kind = EventKind::refunded, .position = area.centre, .seat = flagship.seat});
    }
}

}  // namespace

float blast_radius(const World& world, const Ship& ally) {
    return resized_blast(world, ally.seat, stat(world, ally, Stat::blast, world.rules().sacrifice.radius));
}

float held_blast_radius(const World& world, const Ship& best, float first_radius) {
    const std::optional<CashRules>& rules = world.rules().cash;
    return std::max(blast_radius(world, best), first_radius) + (rules ? rules->hold_widens : 0);
}

void hurt_by_blast(World& world, Circle area, PlayerIndex by) {
    const SacrificeRules& rules = world.rules().sacrifice;
    const float growth = rules.radius > 0 ? area.radius / rules.radius : 1;
    const float damage = std::min(static_cast<float>(rules.damage) * growth * growth, 1e9f);
    if (rules.damage > 0) hurt_enemies(world, area, static_cast<int>(damage), by);
}

void cash_in(World& world, const CashRules& rules, const Ship& flagship, int allies) {
    world.fleets[flagship.seat].cash_in = {.multiplier = multiplier(world)};
    world.objects.for_each<Enemy>([&](Enemy& enemy) { enemy.cashed_by[flagship.seat] = false; });
    float radius = 0;
    float payout = 0;
    bool armed = false;
    for (int spent = 0; spent < allies; ++spent) {
        Ship* ally = next_out(world, flagship.seat);
        if (!ally) break;
        radius = std::max(radius, blast_radius(world, *ally));
        payout = std::max(payout, payout_of(world, *ally));
        armed = true;
        spend_ally(world, *ally);
    }
    if (!armed) radius = resized_blast(world, flagship.seat, world.rules().sacrifice.radius);
    detonate(world, rules, flagship, radius, payout);
    if (armed) hurt_by_blast(world, {flagship.position, radius}, flagship.seat);
}

void update_cash_in(World& world, const CashRules& rules, const Ship& flagship, bool held) {
    FleetState& fleet = world.fleets[flagship.seat];
    if (!held || fleet.life != FlagshipStatus::flying) fleet.cash_in.hold = {};
    const Ship* best = fleet.cash_in.hold.tick() ? best_ally(world, flagship.seat) : nullptr;
    if (!best) return;

    const float radius = held_blast_radius(world, *best, fleet.cash_in.radius);
    const float payout = payout_of(world, *best);
    world.report(best->event(EventKind::cash_held));
    spend_ally(world, *world.objects.find<Ship>(best->id()));
    fleet.safe.extend_to(rules.safe);
    detonate(world, rules, flagship, radius, payout);
    hurt_by_blast(world, {flagship.position, radius}, flagship.seat);
}

CashQuote quote_cash_in(const World& world, PlayerIndex seat) {
    const std::optional<CashRules>& rules = world.rules().cash;
    const Player* flagship = world.flagship(seat);
    const Ship* next = world.objects.find<Ship>(world.fleets[seat].sacrifice_target);
    if (!rules || !flagship || !next) return {};

    CashQuote quote;
    const auto pay = [&](float radius, const Ship& ally) {
        const auto inside = [&](const Bullet& bullet) {
            return bullet.hostile() && within(bullet.position, flagship->position, radius);
        };
        quote.caught = static_cast<int>(std::ranges::count_if(world.objects.all<Bullet>(), inside));
        int value = quote.caught * rules->bullet;
        for_each_paying_ship(world, {flagship->position, radius},
                             [&](const Enemy& enemy) { value += enemy.hull().slots * rules->ship; });
        return payment(value, multiplier(world), payout_of(world, ally));
    };
    const float radius = blast_radius(world, *next);
    quote.held = quote.pressed = pay(radius, *next);
    if (const Ship* best = best_ally(world, seat, next->id()))
        quote.held = std::max(quote.pressed, pay(held_blast_radius(world, *best, radius), *best));
    return quote;
}

}  // namespace turncoat

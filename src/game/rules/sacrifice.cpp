#include "game/rules/sacrifice.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/cash_in.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void clear_for_medals(World& world, Circle area, const Ship& subject) {
    cancel_bullets(world, BulletCancelReward::medals, area);
    world.report({.kind = EventKind::sacrifice,
                  .position = area.centre,
                  .size = area.radius,
                  .subject = subject.id(),
                  .seat = subject.seat});
}

// Under rules with no cash-in, each ally bursts where it flies, and the flagship clears its own circle.
void bomb(World& world, const Ship& flagship, int allies) {
    // Before the blast, which may end the attack.
    void_attack_bonus(world);
    for (int paid = 0; paid < allies; ++paid) {
        Ship* ally = next_out(world, flagship.seat);
        if (!ally) break;
        const Circle area{ally->position, blast_radius(world, *ally)};
        lose_ally(world, *ally);
        clear_for_medals(world, area, *ally);
        hurt_by_blast(world, area, flagship.seat);
    }
    clear_for_medals(world, {flagship.position, world.rules().sacrifice.radius}, flagship);
}

void pay_with_charge(FleetState& fleet, const ChargeRules& rules) {
    fleet.charge -= rules.turning;
    if (fleet.charge >= rules.turning) return;
    // A turn shot is paid for when it lands, and now it could not be.
    fleet.turn_shot = {};
    fleet.shot_target = Id::none;
}

void sacrifice(World& world, const Ship& flagship) {
    const SacrificeRules& rules = world.rules().sacrifice;
    FleetState& fleet = world.fleets[flagship.seat];
    const bool rescue = fleet.life == FlagshipStatus::struck;
    if (filled_slots(world, flagship.seat) == 0) pay_with_charge(fleet, world.rules().charge);

    const std::optional<CashRules>& cash = world.rules().cash;
    fleet.life = FlagshipStatus::flying;
    fleet.life_timer = {};
    fleet.safe.extend_to(cash && !rescue ? cash->safe : rules.safe);
    fleet.sacrifice_cooldown.start(
        static_cast<int>(fleet_stat(world, flagship.seat, Stat::cooldown, static_cast<float>(rules.cooldown))));
    ++world.stats.sacrifices;
    if (rescue) world.report(flagship.event(EventKind::rescued));

    const int allies = rescue ? rules.grace_allies : 1;
    if (!cash) {
        bomb(world, flagship, allies);
        return;
    }
    cash_in(world, *cash, flagship, allies);
    // Someone who has just been hit is leaning on the button, and does not mean to spend more.
    if (!rescue) fleet.cash_in.hold.start(cash->hold);
}

}  // namespace

bool can_sacrifice(const World& world, const Ship& flagship) {
    const FleetState& fleet = world.fleets[flagship.seat];
    if (!fleet.on_field() || fleet.sacrifice_cooldown.running()) return false;
    if (filled_slots(world, flagship.seat) > 0) return true;
    // Charge buys a blast, but only an ally buys back a life.
    return fleet.life == FlagshipStatus::flying && fleet.charge >= world.rules().charge.turning;
}

void update_sacrifice(World& world, const Ship& flagship, bool held) {
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.sacrifice_cooldown.tick();
    if (const std::optional<CashRules>& cash = world.rules().cash) update_cash_in(world, *cash, flagship, held);
    if (world.pressed(flagship.seat, Button::sacrifice) && can_sacrifice(world, flagship)) sacrifice(world, flagship);

    const Ship* sacrifice_target = next_out(world, flagship.seat);
    fleet.sacrifice_target = sacrifice_target ? sacrifice_target->id() : Id::none;
}

}  // namespace turncoat

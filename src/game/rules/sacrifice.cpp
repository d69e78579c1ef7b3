#include "game/rules/sacrifice.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/perks.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void blast(World& world, Circle area, Id subject) {
    cancel_bullets(world, BulletCancelReward::medals, area);
    world.report({EventKind::sacrifice, area.centre, area.radius, 0, subject});
}

// A larger blast is a harder one too.
void detonate(World& world, Ship& ally) {
    const SacrificeRules& rules = world.rules().sacrifice;
    const Circle area{ally.position, rules.radius + perks_of(ally).blast};
    const float growth = rules.radius > 0 ? area.radius / rules.radius : 1;
    const float damage = std::min(static_cast<float>(rules.damage) * growth * growth, 1e9f);
    lose_ally(world, ally);
    blast(world, area, ally.id());
    if (rules.damage > 0) hurt_enemies(world, area, static_cast<int>(damage), ally.seat);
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
    const int price = fleet.life == FlagshipStatus::struck ? rules.grace_allies : 1;
    if (filled_slots(world, flagship.seat) == 0) pay_with_charge(fleet, world.rules().charge);

    fleet.life = FlagshipStatus::flying;
    fleet.life_timer = {};
    fleet.safe.extend_to(rules.safe);
    fleet.sacrifice_cooldown.start(rules.cooldown);
    // Before the blast, which may end the attack.
    void_attack_bonus(world);

    for (int paid = 0; paid < price; ++paid) {
        if (Ship* ally = ally_to_sacrifice(world, flagship.seat)) detonate(world, *ally);
    }
    blast(world, {flagship.position, rules.radius}, flagship.id());
}

}  // namespace

bool can_sacrifice(const World& world, const Ship& flagship) {
    const FleetState& fleet = world.fleets[flagship.seat];
    if (!fleet.on_field() || fleet.sacrifice_cooldown.running()) return false;
    if (filled_slots(world, flagship.seat) > 0) return true;
    // Charge buys a blast, but only an ally buys back a life.
    return fleet.life == FlagshipStatus::flying && fleet.charge >= world.rules().charge.turning;
}

void update_sacrifice(World& world, const Ship& flagship, bool pressed) {
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.sacrifice_cooldown.tick();
    if (pressed && can_sacrifice(world, flagship)) sacrifice(world, flagship);

    const Ship* sacrifice_target = ally_to_sacrifice(world, flagship.seat);
    fleet.sacrifice_target = sacrifice_target ? sacrifice_target->id() : Id::none;
}

}  // namespace turncoat

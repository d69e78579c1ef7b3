#include "game/rules/sacrifice.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void blast(World& world, Vec2 centre, int damage, Seat by) {
    const float radius = world.rules().sacrifice.radius;
    cancel_bullets(world, Leaves::medals, Circle{centre, radius});
    world.report({EventKind::sacrifice, centre, radius});
    if (damage == 0) return;
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        if (enemy.hull().hitbox.touches(enemy.position, centre, radius)) hurt_enemy(world, enemy, damage, by);
    });
}

void pay_with_charge(Fleet& fleet, const ChargeRules& rules) {
    fleet.charge -= rules.turning;
    if (fleet.charge >= rules.turning) return;
    // A turn shot is paid for when it lands, and now it could not be.
    fleet.turn_shot = {};
    fleet.quarry = Id::none;
}

void sacrifice(World& world, const Ship& flagship) {
    const SacrificeRules& rules = world.rules().sacrifice;
    Fleet& fleet = world.fleets[flagship.seat];
    const int price = fleet.life == Life::struck ? rules.grace_allies : 1;
    if (filled_slots(world, flagship.seat) == 0) pay_with_charge(fleet, world.rules().charge);

    fleet.life = Life::flying;
    fleet.life_timer = {};
    fleet.safe.extend_to(rules.safe);
    fleet.sacrifice_cooldown.start(rules.cooldown);
    // Before the blast, which may end the attack.
    spoil_attack(world);

    for (int paid = 0; paid < price; ++paid) {
        Ship* ally = most_damaged_ally(world, flagship.seat, true);
        if (!ally) break;
        lose_ally(world, *ally);
        blast(world, ally->position, rules.damage, flagship.seat);
    }
    blast(world, flagship.position, 0, flagship.seat);
}

}  // namespace

bool can_sacrifice(const World& world, const Ship& flagship) {
    const Fleet& fleet = world.fleets[flagship.seat];
    if (!fleet.on_field() || fleet.sacrifice_cooldown.running()) return false;
    if (filled_slots(world, flagship.seat) > 0) return true;
    // Charge buys a blast, but only an ally buys back a life.
    return fleet.life == Life::flying && fleet.charge >= world.rules().charge.turning;
}

void update_sacrifice(World& world, const Ship& flagship, bool pressed) {
    Fleet& fleet = world.fleets[flagship.seat];
    fleet.sacrifice_cooldown.tick();
    if (pressed && can_sacrifice(world, flagship)) sacrifice(world, flagship);

    const Ship* doomed = most_damaged_ally(world, flagship.seat, true);
    fleet.doomed = doomed ? doomed->id() : Id::none;
}

}  // namespace turncoat

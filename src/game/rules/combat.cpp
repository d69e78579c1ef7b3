#include "game/rules/combat.hpp"

#include <algorithm>
#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

const Boss* boss_over(const World& world, const Ship& ship) {
    for (const Ship* above = &ship; above;) {
        if (const Boss* boss = above->components.get<Boss>()) return boss;
        above = world.objects.find<Ship>(world.objects.hierarchy().parent_of(above->id()));
    }
    return nullptr;
}

}  // namespace

bool on_screen(const Ship& ship) {
    return field.contains(ship.position);
}

bool in_transit(const World& world, const Ship& ship) {
    const auto* picket = ship.components.get<StolenController>();
    return picket != nullptr && picket->age < world.rules().theft.grace;
}

bool out_of_range(const World& world, const Ship& ship) {
    // These are held where they are, and would never come into range.
    if (ship.stolen() || ship.components.has<Attachment>()) return false;
    const float of_squadron = ship.components.has<Squadron>() ? world.rules().squadron.exposed_at : 0;
    const float line = std::max(ship.hull().exposed_at, of_squadron);
    return line > 0 && ship.position.y < line;
}

bool in_action(const World& world, const Ship& ship) {
    if (ship.side != Side::hostile || !on_screen(ship) || ship.flagged()) return false;
    if (in_transit(world, ship)) return false;
    const Boss* boss = boss_over(world, ship);
    return boss == nullptr || boss->phase == Boss::Phase::attacking;
}

bool kills_on_contact(const World& world, const Ship& ship) {
    const auto turning_it = [&ship](const FleetState& fleet) { return fleet.shot_target == ship.id(); };
    if (ship.harmless || ship.hull().ground || std::ranges::any_of(world.fleets, turning_it)) return false;
    return ship.components.has<Health>() && in_action(world, ship);
}

void hurt_enemy(World& world, Ship& enemy, int damage, PlayerIndex by) {
    auto* health = enemy.components.get<Health>();
    if (health != nullptr && enemy.surrendering()) {
        enemy.components.get<Surrender>()->take_fire(by);
        enemy.appearance.hit = 0;
    }
    if (!health || !in_action(world, enemy)) return;
    if (sheltered(world, enemy)) {
        world.report(enemy.event(EventKind::deflected));
        return;
    }
    health->points -= damage;
    enemy.components.for_each([&](auto& component) { component.on_hit(enemy, world); });
    if (health->points > 0) return;
    health->points = 0;
    if (Boss* boss = enemy.components.get<Boss>()) {
        boss->end_attack(enemy, world, true);
    } else if (const Attack* attack = is_copy(enemy) ? attack_under_way(world) : nullptr; attack && attack->mutiny) {
        defect(world, enemy, by);
    } else {
        destroy(world, enemy, by);
    }
}

void hurt_enemies(World& world, Circle area, int damage, PlayerIndex by, Id spared) {
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        const bool caught = enemy.hull().hitbox.touches(enemy.position, area.centre, area.radius);
        if (!caught || enemy.id() == spared) return;
        hurt_enemy(world, enemy, damage, by);
        if (!enemy.alive()) world.report({.kind = EventKind::blown_up, .position = enemy.position, .seat = by});
    });
}

float resized_blast(const World& world, PlayerIndex by, float radius) {
    return std::max(fleet_stat(world, by, Stat::blast_size, radius), 0.0f);
}

void blast_enemies(World& world, Circle area, int damage, PlayerIndex by, Id spared) {
    area.radius = resized_blast(world, by, area.radius);
    world.report({EventKind::blast, area.centre, area.radius});
    hurt_enemies(world, area, damage, by, spared);
}

void destroy(World& world, Ship& enemy, PlayerIndex by) {
    if (enemy.side != Side::hostile) return;
    for_each_part(world, enemy, [&](Ship& part) { destroy(world, part, by); });
    world.objects.release(enemy.id());
    if (!on_screen(enemy) && !enemy.hull().boss()) return;
    enemy.components.for_each([&](auto& component) { component.on_kill(enemy, world, by); });
}

void drop_pickup(World& world, Ship& ship) {
    if (const PickupKind* cargo = std::exchange(ship.drop, nullptr)) {
        spawn(world, cargo, ship.position, Id::none, {.velocity = {0, -2}});
    }
}

void scatter_medals(World& world, Vec2 from, int count, bool drawn_in) {
    for (int i = 0; i < count; ++i) {
        const Vec2 outward = heading(360.0f * static_cast<float>(i) / static_cast<float>(count));
        const float speed = world.random.between(1.2f, 2.6f);
        spawn(world, world.rules().score.medal, from, Id::none, {.velocity = outward * speed, .drawn_in = drawn_in});
    }
}

int cancel_bullets(World& world, BulletCancelReward leaves, std::optional<Circle> area) {
    const Rules& rules = world.rules();
    const PickupKind* prize = leaves == BulletCancelReward::medals ? rules.score.medal : nullptr;
    if (leaves == BulletCancelReward::coins && rules.cash) prize = rules.cash->coin;

    int cancelled = 0;
    world.objects.release_if<Bullet>([&](const Bullet& bullet) {
        if (!bullet.hostile() || (area && !within(bullet.position, area->centre, area->radius))) return false;
        if (prize) spawn(world, prize, bullet.position, Id::none, {.velocity = {0, -4}, .drawn_in = true});
        ++cancelled;
        return true;
    });
    return cancelled;
}

}  // namespace turncoat

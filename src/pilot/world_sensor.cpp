#include "pilot/world_sensor.hpp"

#include <span>

#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/sacrifice.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat::pilot {
namespace {

void see_own_ship(Observation& observation, const World& world, PlayerIndex seat) {
    const Rules& rules = world.rules();
    const FleetState& fleet = world.fleets[seat];
    const Player* flagship = world.flagship(seat);
    observation.own = {};
    observation.gauges = {};
    if (!flagship) return;

    const float speed = flagship->hull().speed / static_cast<float>(world.mode().pace);
    observation.own = {.position = flagship->position,
                       .radius = flagship->hull().hitbox.radius,
                       .speed = speed,
                       .focused_speed = speed * rules.flagship.focus_speed,
                       .area = world.reachable_area(),
                       .flying = fleet.life == FlagshipStatus::flying,
                       .safe = fleet.safe.running()};
    if (std::ranges::all_of(world.fleets, &FleetState::on_field)) observation.own.flank = seat == 0 ? -1 : 1;
    observation.gauges = {.free_slots = slots_per_fleet(world) - filled_slots(world, seat),
                          .charge_full = fleet.charge >= rules.charge.full,
                          .can_turn = can_turn(world, fleet),
                          .can_sacrifice = can_sacrifice(world, *flagship)};
    observation.has_classes = world.expedition() != nullptr;
    observation.turning_range = turning_range(world, seat);
    observation.cell = flagship->components.has<GridController>() ? flagship->hull().speed : 0;
}

void see_stakes(HudReadings& gauges, const World& world, PlayerIndex seat) {
    gauges.turnings = static_cast<int>(world.fleets[seat].charge / std::max(turning_price(world, seat), 1.0f));
    gauges.chain = world.chain.level;
    gauges.chain_top = world.rules().chain.value_or(ChainRules{.top = 1}).top;
    gauges.toughness = world.toughness();
    if (gauges.can_sacrifice) gauges.quote = quote_cash_in(world, seat);
    for_each_ally(world, seat, [&](const Ship& ally) { gauges.fleet_value += value_of(world, ally); });
    if (const Ship* best = best_ally(world, seat, world.fleets[seat].sacrifice_target)) {
        gauges.best_value = value_of(world, *best);
        gauges.best_rank = best->rank;
    }
}

void see_prospects(SeenEnemy& seen, const World& world, const Enemy& enemy, PlayerIndex seat) {
    seen.serial = static_cast<std::uint32_t>(enemy.id());
    if (seen.slots == 0) return;
    seen.prospect = prospect_of(world, enemy, seat);
    seen.brings = squadron_size(world, enemy);
    seen.class_value = class_value(world, enemy);
    seen.classes = enemy.hull().classes;
    for_each_ally(world, seat, [&](const Ship& ally) {
        seen.kin = seen.kin || (&ally.hull() == &enemy.hull() && ally.rank != Rank::ace && !ally.escort);
    });
}

// It is then a heavy hull like any other, and harmless.
void see_white_flag(SeenEnemy& boss) {
    boss.slots = 2;
    boss.airborne = false;
    boss.flagged = boss.surrendering = true;
}

void see_bullets(Observation& observation, const World& world) {
    observation.bullets.clear();
    observation.lines.clear();
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (!bullet.hostile()) return;
        const float radius = bullet.kind(world).radius;
        if (!field.grown(radius).contains(bullet.position)) return;
        if (bullet.warning() > 0) {
            observation.lines.push_back({bullet.position, heading(bearing(bullet.velocity())), radius});
        } else {
            observation.bullets.push_back(
                {.position = bullet.position, .velocity = bullet.velocity(), .radius = radius});
        }
    });
}

// A bullet has no id, so it is known again by where it came from. Most keep their order, so the search for each
// starts where the last one was found.
void see_bends(std::span<SeenBullet> now, std::span<const SeenBullet> before) {
    constexpr float same_place = 0.01f;
    // More than this is a change of course that is over at once, or another bullet from the same muzzle.
    constexpr float sharpest_bend = 0.3f;
    // A new bullet is compared with every old one, so in a far larger crowd than the campaign's some bends go unseen.
    int tries_left = 1'000'000;
    std::size_t next = 0;
    for (SeenBullet& bullet : now) {
        const Vec2 came_from = bullet.position - bullet.velocity;
        for (std::size_t tried = 0; tried < before.size(); ++tried, ++next) {
            if (--tries_left < 0) return;
            if (next == before.size()) next = 0;
            const SeenBullet& old = before[next];
            if (within(old.position, came_from, same_place) && within(old.velocity, bullet.velocity, sharpest_bend)) {
                bullet.bend = bullet.velocity - old.velocity;
                break;
            }
        }
    }
}

void see_enemies(Observation& observation, const World& world, PlayerIndex seat) {
    observation.enemies.clear();
    const Id front = world.boss() ? world.boss()->components.get<Boss>()->front : Id::none;
    // A boss that is making its entrance has the sky to itself, and passes under the fleet.
    if (world.boss() && world.boss()->hull().entrance && !world.stage.held()) return;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        const HullKind& hull = enemy.hull();
        const bool boss = hull.boss() || enemy.id() == front;
        const bool out_of_sight = enemy.components.has<Attachment>() && !on_screen(enemy);
        const bool has_health = enemy.components.has<Health>();
        const Rect body = Rect::around(hull.hitbox.offset, hull.hitbox.half_size);
        const Rect outline = Rect{enemy.position + body.min, enemy.position + body.max}.grown(hull.hitbox.radius);
        if (!field.overlaps(outline) || (!has_health && !boss)) return;
        observation.enemies.push_back(
            {.position = enemy.position,
             .velocity = enemy.last_move() / static_cast<float>(world.mode().pace),
             .body = body,
             .radius = hull.hitbox.radius,
             .slots = hull.turnable() ? std::max(hull.slots, enemy.needs_flag() ? 2 : 1) : 0,
             .airborne = !hull.ground,
             .boss = boss,
             .flagged = enemy.flagged(),
             .marked = enemy.id() == world.fleets[seat].marked,
             .stolen = enemy.stolen(),
             .proof = out_of_sight || (!has_health && enemy.id() != front) || in_transit(world, enemy) ||
                      out_of_range(world, enemy) || sheltered(world, enemy),
             .supports = enemy.components.has<ShieldAura>() || enemy.components.has<Carrier>() ||
                         enemy.components.has<StealBeam>()});
        see_prospects(observation.enemies.back(), world, enemy, seat);
        if (enemy.surrendering()) see_white_flag(observation.enemies.back());
    });
}

void see_prizes(Observation& observation, const World& world, PlayerIndex seat) {
    observation.pickups.clear();
    observation.adrift.clear();
    world.objects.for_each<Pickup>([&](const Pickup& pickup) {
        if (!field.contains(pickup.position)) return;
        observation.pickups.push_back({pickup.position, pickup.velocity(), pickup.kind().gun_levels > 0});
    });
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.seat == seat && ship.components.has<DriftController>()) observation.adrift.push_back(ship.position);
    });
}

}  // namespace

const Observation& WorldSensor::look(const World& world, Attention attention) {
    if (attention.bullets) {
        bullets_before_.swap(observation_.bullets);
        see_bullets(observation_, world);
        if (attention.ships) see_bends(observation_.bullets, bullets_before_);
    }
    if (attention.ships) {
        see_own_ship(observation_, world, seat_);
        if (attention.bullets) see_stakes(observation_.gauges, world, seat_);
        see_enemies(observation_, world, seat_);
        see_prizes(observation_, world, seat_);
    }
    return observation_;
}

}  // namespace turncoat::pilot

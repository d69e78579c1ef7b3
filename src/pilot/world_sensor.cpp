#include "pilot/world_sensor.hpp"

#include <span>

#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/perks.hpp"
#include "game/rules/sacrifice.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat::pilot {
namespace {

void see_own_ship(Sight& sight, const World& world, Seat seat) {
    const Rules& rules = world.rules();
    const Fleet& fleet = world.fleets[seat];
    const Player* flagship = world.flagship(seat);
    sight.own = {};
    sight.gauges = {};
    if (!flagship) return;

    const float speed = flagship->hull().speed / static_cast<float>(world.mode().pace);
    sight.own = {.position = flagship->position,
                 .radius = flagship->hull().hitbox.radius,
                 .speed = speed,
                 .focused_speed = speed * rules.flagship.focus_speed,
                 .area = world.mode().area.grown(-rules.flagship.edge),
                 .flying = fleet.life == Life::flying,
                 .safe = fleet.safe.running()};
    if (std::ranges::all_of(world.fleets, &Fleet::on_field)) sight.own.flank = seat == 0 ? -1 : 1;
    sight.gauges = {.free_slots = slots_per_fleet(world) - filled_slots(world, seat),
                    .charge_full = fleet.charge >= rules.charge.full,
                    .can_turn = can_turn(world, fleet),
                    .can_sacrifice = can_sacrifice(world, *flagship)};
    sight.turning_range = turning_range(world, seat);
    sight.cell = flagship->components.has<GridStep>() ? flagship->hull().speed : 0;
}

void see_bullets(Sight& sight, const World& world) {
    sight.bullets.clear();
    sight.lines.clear();
    world.objects.for_each<Bullet>([&](const Bullet& bullet) {
        if (!bullet.hostile()) return;
        const float radius = bullet.kind(world).radius;
        if (!field.grown(radius).contains(bullet.position)) return;
        if (bullet.warning() > 0) {
            sight.lines.push_back({bullet.position, heading(bearing(bullet.velocity())), radius});
        } else {
            sight.bullets.push_back({.position = bullet.position, .velocity = bullet.velocity(), .radius = radius});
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

void see_enemies(Sight& sight, const World& world, Seat seat) {
    sight.enemies.clear();
    const Id front = world.boss() ? world.boss()->components.get<Boss>()->front : Id::none;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        const HullKind& hull = enemy.hull();
        const bool boss = hull.boss() || enemy.id() == front;
        const bool out_of_sight = enemy.components.has<Mount>() && !on_screen(enemy);
        const bool has_health = enemy.components.has<Health>();
        const Rect body = Rect::around(hull.hitbox.offset, hull.hitbox.half_size);
        const Rect outline = Rect{enemy.position + body.min, enemy.position + body.max}.grown(hull.hitbox.radius);
        if (!field.overlaps(outline) || (!has_health && !boss)) return;
        sight.enemies.push_back({.position = enemy.position,
                                 .velocity = enemy.last_move() / static_cast<float>(world.mode().pace),
                                 .body = body,
                                 .radius = hull.hitbox.radius,
                                 .slots = hull.turnable() ? hull.slots : 0,
                                 .airborne = !hull.ground,
                                 .boss = boss,
                                 .flagged = enemy.flagged(),
                                 .marked = enemy.id() == world.fleets[seat].marked,
                                 .stolen = enemy.stolen(),
                                 .proof = out_of_sight || (!has_health && enemy.id() != front) ||
                                          in_transit(world, enemy) || sheltered(world, enemy),
                                 .supports = enemy.components.has<Shelter>() || enemy.components.has<Carrier>() ||
                                             enemy.components.has<Thief>()});
    });
}

void see_prizes(Sight& sight, const World& world, Seat seat) {
    sight.pickups.clear();
    sight.adrift.clear();
    world.objects.for_each<Pickup>([&](const Pickup& pickup) {
        if (!field.contains(pickup.position)) return;
        sight.pickups.push_back({pickup.position, pickup.velocity(), pickup.kind().gun_levels > 0});
    });
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.seat == seat && ship.components.has<Adrift>()) sight.adrift.push_back(ship.position);
    });
}

}  // namespace

const Sight& Eyes::look(const World& world) {
    bullets_before_.swap(sight_.bullets);
    see_own_ship(sight_, world, seat_);
    see_bullets(sight_, world);
    see_bends(sight_.bullets, bullets_before_);
    see_enemies(sight_, world, seat_);
    see_prizes(sight_, world, seat_);
    return sight_;
}

}  // namespace turncoat::pilot

#include "game/components/boss.hpp"

#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"
#include "object/tree.hpp"

namespace turncoat {
namespace {

Ship* part_named(World& world, const Ship& boss, Name name) {
    return world.objects.find<Enemy>(find_by_name(world.objects, name, boss.id()));
}

bool still_fights(const World& world, Id front) {
    const auto* ship = world.objects.find<Enemy>(front);
    return ship != nullptr && ship->side == Side::hostile;
}

// Nobody shot it, so it counts for whoever is nearest.
void destroy_unaided(World& world, Ship& enemy) {
    const Player* nearest = world.nearest_flagship(enemy.position);
    destroy(world, enemy, nearest ? nearest->seat : 0);
}

void take_up_station(Ship& boss, const Attack& attack) {
    if (auto* patrol = boss.components.get<BossController>()) patrol->movement = &attack.movement;
}

// It lists and sinks, and loses its parts one by one, the last that was mounted first.
void break_up(Ship& boss, World& world, int ticks_left) {
    const int ticks = boss.hull().breaks_up;
    const float doom = 1 - static_cast<float>(ticks_left) / static_cast<float>(ticks);
    if (!boss.hull().ground) {
        boss.position.y += 0.35f * doom;
        boss.pose.rotation = (boss.hull().parts.size() % 2 == 0 ? 11.0f : -11.0f) * doom * doom;
        boss.pose.scale = Vec2{1, 1} * (1 - 0.12f * doom * doom);
    }
    Ship* last = nullptr;
    int parts = 0;
    for_each_part(world, boss, [&](Ship& part) {
        last = &part;
        ++parts;
    });
    // The last quarter of the time belongs to the bare hull.
    const int mounted = static_cast<int>(boss.hull().parts.size());
    if (last == nullptr || (ticks_left - ticks / 4) * mounted >= parts * (ticks * 2 / 3)) return;
    if (!last->components.has<Health>()) world.report(last->event(EventKind::wrecked));
    destroy_unaided(world, *last);
}

}  // namespace

void Boss::start(Ship& ship, World& world) {
    front = ship.id();
    // With no health a part cannot be shot, so each lasts until its own attack.
    for (const Attack& plan : ship.hull().attacks) {
        if (Ship* part = part_named(world, ship, plan.part)) part->components.remove<Health>();
    }
    if (phase == Phase::arriving) {
        world.report({.kind = EventKind::boss_warning, .position = ship.position, .subject = ship.id()});
        if (ship.hull().truce) clear_sky(world, ship);
    } else {
        take_up_station(ship, ship.hull().attacks[attack]);
        world.report(ship.event(EventKind::attack_declared));
    }
}

void Boss::update(Ship& ship, World& world, const Input& /*input*/) {
    switch (phase) {
        case Phase::arriving:
            if (const BossController* patrol = ship.components.get<BossController>(); patrol && !patrol->arrived) break;
            if (world.rules().boss.declare > 0) {
                rest(ship, world, world.rules().boss.declare);
            } else {
                begin_attack(ship, world);
            }
            break;
        case Phase::resting:
            if (timer.tick()) begin_attack(ship, world);
            break;
        case Phase::attacking:
            if (next_recruit.tick()) offer_recruit(ship, world);
            if (!still_fights(world, front)) {
                end_attack(ship, world, true);
            } else if (timer.tick()) {
                end_attack(ship, world, false);
            }
            break;
        case Phase::dying: die(ship, world); break;
        case Phase::surrendered: break;
    }
}

void Boss::rest(Ship& ship, World& world, int ticks) {
    phase = Phase::resting;
    take_up_station(ship, ship.hull().attacks[attack]);
    timer.start(ticks);
    // A screen forms up while its attack is declared.
    const Attack& plan = ship.hull().attacks[attack];
    if (auto* copier = ship.components.get<FleetCopier>(); copier != nullptr && plan.screen)
        copier->call(ship, world, plan);
    world.report(ship.event(EventKind::attack_declared));
}

void Boss::begin_dying(Ship& ship, const World& world) {
    phase = Phase::dying;
    timer.start(dying_ticks(ship.hull(), world.rules()));
    ship.components.remove<BossController>();
    ship.components.add(Health{.full = 1});
}

void Boss::die(Ship& ship, World& world) {
    world.report(ship.event(EventKind::boss_breaking));
    if (ship.hull().breaks_up > 0) break_up(ship, world, timer.left);
    if (!timer.tick()) return;
    world.objects.for_each<Enemy>([&](Enemy& enemy) { destroy_unaided(world, enemy); });
    cancel_bullets(world, BulletCancelReward::medals);
}

void Boss::begin_attack(Ship& ship, World& world) {
    const Attack& plan = ship.hull().attacks[attack];
    phase = Phase::attacking;
    timer.start(world.rules().boss.timeout);
    next_recruit.start(world.rules().boss.first_recruit);
    recruits = 0;
    spoiled = false;
    take_up_station(ship, plan);
    if (auto* copier = ship.components.get<FleetCopier>();
        copier != nullptr && plan.copies > 0 && !screened(world, ship))
        copier->call(ship, world, plan);

    ship.components.remove<Health>();
    Ship* attacker = plan.part ? part_named(world, ship, plan.part) : &ship;
    front = attacker ? attacker->id() : Id::none;
    if (!attacker) return;
    attacker->components.add(Health::of(world, plan.health));
    note_offer(world, plan.bonus);
    arm(world, *attacker, plan.weapon);
    attacker->add_behaviours(plan.behaviours, false);
}

void Boss::offer_recruit(const Ship& ship, World& world) {
    const BossRules& rules = world.rules().boss;
    const std::vector<const HullKind*>& hulls = ship.hull().attacks[attack].recruits;
    if (hulls.empty()) return;

    const bool from_right = (attack + recruits) % 2 == 1;
    const HullKind* hull = hulls[recruits % hulls.size()];
    // One that flies no path comes down from above, a quarter of the way in.
    const bool by_path = hull->hostile && hull->hostile->sets_out_along_path();
    Vec2 entry = by_path ? rules.recruit_entry : Vec2{field.max.x / 4, -2 * hull->hitbox.radius};
    if (from_right) entry.x = field.max.x - entry.x;
    const bool surplus = recruits >= rules.scoring_recruits;
    spawn(world, hull, entry, Id::none,
          {.path = &rules.recruit_path, .mirrored = from_right, .worthless = surplus, .escort = surplus});
    ++recruits;
    next_recruit.start(rules.recruit_every);
}

void Boss::end_attack(Ship& ship, World& world, bool beaten) {
    disarm(world, ship);
    ship.remove_behaviours(ship.hull().attacks[attack].behaviours);
    if (Ship* part = world.objects.find<Enemy>(front); front != ship.id() && part != nullptr && !beaten) {
        part->worthless = true;
        destroy_unaided(world, *part);
    }
    cancel_bullets(world, beaten ? BulletCancelReward::medals : BulletCancelReward::nothing);
    const bool cleared = beaten && !spoiled;
    std::int64_t paid = beaten ? award(world, {ScoreSource::speed, speed_bonus(ship, world.rules())}) : 0;
    if (cleared) paid += award(world, {ScoreSource::attacks, ship.hull().attacks[attack].bonus});
    world.report(ship.event(cleared ? EventKind::attack_cleared : EventKind::attack_ended, paid));

    const bool alone = world.run().attack.has_value();
    if (alone && world.result == Result::running) world.result = Result::cleared;
    if (!alone && attack + 1 < attack_count(world, ship.hull())) {
        ++attack;
        rest(ship, world, world.rules().boss.rest);
        return;
    }
    ship.worthless = ship.worthless || !beaten;
    if (!alone && ship.hull().captain != nullptr && world.rules().surrender) {
        phase = Phase::surrendered;
        strike_colours(world, ship);
    } else {
        begin_dying(ship, world);
    }
}

std::int64_t Boss::speed_bonus(const Ship& ship, const Rules& rules) const {
    const double time_left =
        std::max(0.0, 1 - static_cast<double>(rules.boss.timeout - timer.left) / rules.boss.speed_within);
    return static_cast<std::int64_t>(ship.hull().attacks[attack].bonus * static_cast<double>(rules.boss.speed_bonus) *
                                     time_left);
}

float Boss::health_left(const World& world) const {
    const Ship* attacker = phase == Phase::attacking ? world.objects.find<Enemy>(front) : nullptr;
    const Health* health = attacker ? attacker->components.get<Health>() : nullptr;
    return health ? static_cast<float>(health->points) / static_cast<float>(health->full) : 0;
}

std::size_t attack_count(const World& world, const HullKind& boss) {
    const auto most = static_cast<std::size_t>(world.stage.plan().most_attacks);
    return most > 0 ? std::min(most, boss.attacks.size()) : boss.attacks.size();
}

int dying_ticks(const HullKind& boss, const Rules& rules) {
    return boss.breaks_up > 0 ? boss.breaks_up : rules.boss.dying;
}

void clear_sky(World& world, const Ship& boss) {
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        const bool stays = enemy.hull().boss() || enemy.stolen() || enemy.components.has<Attachment>();
        if (stays || enemy.side != Side::hostile) return;
        if (enemy.hull().ground || !on_screen(enemy)) {
            if (on_screen(enemy)) world.report(enemy.event(EventKind::wrecked));
            world.objects.release(enemy.id());
            return;
        }
        enemy.components.remove_derived_from<BehaviourBase>();
        enemy.harmless = true;
        flee(world, enemy, boss.position.x);
    });
    cancel_bullets(world, BulletCancelReward::nothing);
}

void skip_to_attack(World& world, std::size_t number) {
    Enemy* ship = world.boss() ? world.objects.find<Enemy>(world.boss()->id()) : nullptr;
    if (!ship) return;
    const std::vector<Attack>& attacks = ship->hull().attacks;
    for (std::size_t i = 0; i < number; ++i) {
        if (const Ship* part = part_named(world, *ship, attacks[i].part)) world.objects.release(part->id());
    }
    if (auto* patrol = ship->components.get<BossController>()) {
        patrol->berth.y = attacks[number].movement.station.value_or(patrol->berth.y);
        ship->jump_to({ship->hull().entrance ? patrol->berth.x : ship->position.x, patrol->berth.y});
        if (ship->hull().entrance) {
            patrol->arrived = true;
            ship->pose.alpha = 1;
        }
    }
    Boss& boss = *ship->components.get<Boss>();
    boss.attack = number;
    boss.phase = Boss::Phase::resting;
    boss.timer.start(lead_in_of_lone_attack(world.rules()));
    world.commit();
}

int lead_in_of_lone_attack(const Rules& rules) {
    return std::min(rules.boss.rest, ticks_per_second);
}

const Attack* attack_under_way(const World& world) {
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    return boss && boss->phase == Boss::Phase::attacking ? &ship->hull().attacks[boss->attack] : nullptr;
}

void void_attack_bonus(World& world) {
    world.objects.for_each<Enemy>([](Enemy& enemy) {
        if (Boss* boss = enemy.components.get<Boss>()) boss->spoiled = true;
    });
}

}  // namespace turncoat

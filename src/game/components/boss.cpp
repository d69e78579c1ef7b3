#include "game/components/boss.hpp"

#include "game/factory.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/world.hpp"

namespace turncoat {

void Boss::start(Ship& ship, World& world) {
    world.report({.kind = EventKind::boss_warning, .position = ship.position, .subject = ship.id()});
}

void Boss::update(Ship& ship, World& world, const Input& /*input*/) {
    switch (phase) {
        case Phase::arriving:
            if (const Patrol* patrol = ship.components.get<Patrol>(); !patrol || patrol->arrived) {
                begin_attack(ship, world);
            }
            break;
        case Phase::resting:
            if (timer.tick()) begin_attack(ship, world);
            break;
        case Phase::attacking:
            if (next_recruit.tick()) offer_recruit(ship, world);
            if (timer.tick()) end_attack(ship, world, false);
            break;
        case Phase::dying:
            world.report(ship.event(EventKind::boss_breaking));
            if (!timer.tick()) break;
            world.objects.for_each<Enemy>([&](Enemy& enemy) { destroy(world, enemy, ship.seat); });
            cancel_bullets(world, Leaves::medals);
            break;
    }
}

void Boss::begin_attack(Ship& ship, World& world) {
    const Attack& plan = ship.hull().attacks[attack];
    phase = Phase::attacking;
    timer.start(world.rules().boss.timeout);
    next_recruit.start(world.rules().boss.first_recruit);
    recruits = 0;
    spoiled = false;
    ship.components.add(Health{.points = plan.health, .full = plan.health});
    arm(world, ship, plan.weapon);
}

void Boss::offer_recruit(const Ship& ship, World& world) {
    const BossRules& rules = world.rules().boss;
    const std::vector<const HullKind*>& hulls = ship.hull().attacks[attack].recruits;
    if (hulls.empty()) return;

    const bool from_right = (attack + recruits) % 2 == 1;
    const Vec2 entry{from_right ? field.max.x - rules.recruit_entry.x : rules.recruit_entry.x, rules.recruit_entry.y};
    spawn(world, hulls[recruits % hulls.size()], entry, Id::none,
          {.path = &rules.recruit_path, .mirrored = from_right, .worthless = recruits >= rules.scoring_recruits});
    ++recruits;
    next_recruit.start(rules.recruit_every);
}

void Boss::end_attack(Ship& ship, World& world, bool beaten) {
    disarm(world, ship);
    cancel_bullets(world, beaten ? Leaves::medals : Leaves::nothing);
    if (beaten && !spoiled) {
        const std::int64_t bonus = award(world, ship.hull().attacks[attack].bonus);
        world.report(ship.event(EventKind::attack_cleared, bonus));
    } else {
        world.report(ship.event(EventKind::attack_ended));
    }

    if (attack + 1 < ship.hull().attacks.size()) {
        ++attack;
        phase = Phase::resting;
        timer.start(world.rules().boss.rest);
    } else {
        phase = Phase::dying;
        timer.start(world.rules().boss.dying);
        ship.worthless = ship.worthless || !beaten;
        ship.components.remove<Patrol>();
    }
}

void spoil_attack(World& world) {
    world.objects.for_each<Enemy>([](Enemy& enemy) {
        if (Boss* boss = enemy.components.get<Boss>()) boss->spoiled = true;
    });
}

}  // namespace turncoat

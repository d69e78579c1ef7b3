// Bosses: their parts, attacks, bonuses and recruits.
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

/// The dreadnought as its first attack begins. Its guns are silent, so that only a test's own bullets fly.
class Fight : public Arena {
public:
    Fight() : boss(launch("dreadnought", {240, -40}, {.harmless = true})) { await_attack(); }

    Boss& state() { return component<Boss>(boss); }
    Id part(Name name) const { return find_by_name(world.objects, name, boss); }

    void await_attack() {
        run_until([&] { return state().phase == Boss::Phase::attacking; });
        disarm(world, ship(boss));
    }

    void beat_attack() {
        component<Health>(boss).points = 1;
        // At the stern, clear of the parts.
        friendly_shot(position(boss) + Vec2{0, -70}, 1);
        run(1);
    }

    /// Runs a tick, and removes and returns the recruit that it offered.
    std::optional<Enemy> take_recruit() {
        const Enemy& youngest = run(1).world.objects.all<Enemy>().back();
        if (youngest.id() == boss || world.objects.hierarchy().descends_from(youngest.id(), boss)) return std::nullopt;
        world.objects.release(youngest.id());
        return youngest;
    }

    Id boss;
    const std::vector<Attack>& attacks = hull_named("dreadnought").attacks;
};

}  // namespace

TEST_CASE("a boss is announced, and cannot be hurt until it has arrived") {
    Arena arena;
    const Id boss = arena.launch("dreadnought", {240, 20});
    const Id wing = find_by_name(arena.world.objects, "left-wing", boss);
    arena.shoot(wing, 100);
    CHECK(arena.count(EventKind::boss_warning) == 1);
    CHECK(arena.component<Health>(wing).points == arena.component<Health>(wing).full);
    CHECK(arena.world.hostile_bullets == 0);
    arena.run_until([&] { return arena.world.hostile_bullets > 0; });
}

TEST_CASE("parts move with their boss") {
    Fight fight;
    const Id turret = fight.part("left-turret");
    const Vec2 before = fight.position(fight.boss);
    const Vec2 mount = fight.position(turret) - before;
    CHECK(fight.run(60).position(fight.boss) != before);
    CHECK(distance(fight.position(turret), fight.position(fight.boss) + mount) < 0.01f);
}

TEST_CASE("a part can be shot off, and takes its own parts with it") {
    Fight fight;
    const Id wing = fight.part("left-wing");
    const Id turret = fight.part("left-turret");
    hurt_enemy(fight.world, fight.ship(wing), fight.ship(wing).hull().health, 0);
    fight.run(1);
    CHECK(fight.gone(wing));
    CHECK(fight.gone(turret));
    CHECK(fight.is<Enemy>(fight.part("right-turret")));
    CHECK(fight.component<Health>(fight.boss).points == fight.attacks[0].health);
}

TEST_CASE("a turret can be turned off its mount, and outlives the boss") {
    Fight fight;
    const Id turret = fight.part("bow-turret");
    fight.place_flagship(fight.position(turret) + Vec2{0, 120});
    fight.shoot(turret, 60'000).press(Button::turn).run(30);
    REQUIRE(fight.is<Player>(turret));
    CHECK(fight.part("bow-turret") == Id::none);

    fight.world.objects.release(fight.boss);
    CHECK(is_ally_of(fight.run(30).ship(turret), 0));
    CHECK(distance(fight.position(turret), fight.beside({})) < 110.01f);
}

TEST_CASE("an attack cleared unhit pays its bonus and turns its bullets to medals, and the next begins afresh") {
    Fight fight;
    fight.recruit("wasp");
    fight.hostile_bullet({20, 20});
    fight.beat_attack();
    CHECK(fight.latest(EventKind::attack_cleared).points == 2 * fight.attacks[0].bonus);
    CHECK(fight.world.hostile_bullets == 0);
    CHECK(fight.pickups("medal") == 1);

    fight.await_attack();
    CHECK(fight.state().attack == 1);
    CHECK(fight.component<Health>(fight.boss).points == fight.attacks[1].health);
}

TEST_CASE("a hit or a sacrifice voids the bonus of that attack alone") {
    Fight fight;
    SUBCASE("a lost life") {
        fight.lose_life();
    }
    SUBCASE("a hit whose life is not yet lost") {
        fight.hit(fight.flagship());
    }
    SUBCASE("a sacrifice") {
        fight.press(Button::sacrifice).run(1);
    }
    fight.beat_attack();
    CHECK(fight.count(EventKind::attack_ended) == 1);
    CHECK(fight.count(EventKind::attack_cleared) == 0);

    fight.await_attack();
    fight.beat_attack();
    CHECK(fight.count(EventKind::attack_cleared) == 1);
}

TEST_CASE("an attack offers a recruit every 12 seconds, three of them scoring, and times out at 45") {
    Fight fight;
    std::vector<int> offered_at;
    std::vector<bool> worthless;
    for (int tick = 1; tick < 45 * 60; ++tick) {
        const std::optional<Enemy> recruit = fight.take_recruit();
        if (!recruit) continue;
        CHECK(recruit->hull().turnable());
        offered_at.push_back(tick);
        worthless.push_back(recruit->worthless);
    }
    REQUIRE(worthless == std::vector{false, false, false, true});
    CHECK(offered_at[0] <= 12 * 60);
    CHECK(offered_at[1] - offered_at[0] == 12 * 60);

    CHECK(fight.count(EventKind::attack_ended) == 0);
    CHECK(fight.run(1).count(EventKind::attack_ended) == 1);
    CHECK(fight.world.stats.score == 0);
}

TEST_CASE("a boss dies with its last attack, and scores only if that was beaten") {
    Fight fight;
    const Id wing = fight.part("left-wing");
    fight.state().attack = fight.attacks.size() - 1;
    std::int64_t points = 0;
    SUBCASE("beaten") {
        fight.beat_attack();
        points = hull_named("dreadnought").score;
    }
    SUBCASE("timed out") {
        fight.state().timer.start(1);
    }
    fight.run_until([&] { return fight.gone(fight.boss); });
    CHECK(fight.gone(wing));
    CHECK(fight.latest(EventKind::kill).subject == fight.boss);
    CHECK(fight.latest(EventKind::kill).points == points);
}

TEST_CASE("the stage's clock stands still while a boss fights") {
    Fight fight;
    const int clock = fight.world.stage.clock();
    CHECK(fight.run(60).world.stage.clock() == clock);
    fight.world.objects.release(fight.boss);
    CHECK(fight.run(61).world.stage.clock() == clock + 60);
}

}  // namespace turncoat

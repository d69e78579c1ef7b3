#include "balance/run_log.hpp"

#include "support/arena.hpp"

namespace turncoat::balance {
namespace {

struct Watched {
    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) log.observe(arena.run(1).world);
    }

    void hit(Id ship) {
        arena.hostile_bullet(arena.position(ship));
        run(1);
    }

    /// Runs until it has begun its first attack.
    Id summon_corvette() {
        const Id boss = arena.launch("corvette", {240, -60}, {.harmless = true});
        for (int i = 0; i < 1000 && log.bouts.empty(); ++i) run(1);
        REQUIRE(log.bouts.size() == 1);
        return boss;
    }

    void beat_attack(Id boss) {
        arena.friendly_shot(arena.position(boss) + arena.ship(boss).hull().hitbox.offset, 60'000);
        run(1);
    }

    Arena arena;
    RunLog log;
};

TEST_CASE_FIXTURE(Watched, "a death is placed on the stage's clock") {
    run(100);
    hit(arena.flagship());
    run(20);
    REQUIRE(log.deaths.size() == 1);
    CHECK(log.deaths[0].clock == 100);
    CHECK(log.deaths[0].attack == nullptr);
}

TEST_CASE_FIXTURE(Watched, "a death belongs to the attack that hit, even if that is beaten before the life is lost") {
    const Id boss = summon_corvette();
    hit(arena.flagship());
    beat_attack(boss);
    run(20);
    REQUIRE(log.deaths.size() == 1);
    CHECK(log.deaths[0].attack == hull_named("corvette").attacks.data());
    CHECK(log.bouts[0].end == AttackLog::End::spoiled);
}

TEST_CASE_FIXTURE(Watched, "an attack is timed from its start to its end") {
    const Id boss = summon_corvette();
    run(19);
    beat_attack(boss);
    CHECK(log.bouts[0].ticks == 20);
    CHECK(log.bouts[0].end == AttackLog::End::unhit);

    const BossRules& rules = arena.world.rules().boss;
    arena.fleet().safe.start(10'000);
    run(rules.rest + rules.timeout - 1);
    REQUIRE(log.bouts.size() == 2);
    CHECK(log.bouts[1].end == AttackLog::End::unfinished);
    run(1);
    CHECK(log.bouts[1].end == AttackLog::End::timed_out);
}

TEST_CASE_FIXTURE(Watched, "an ally's life is timed, and its end is told from the other ways to end") {
    const Id ally = arena.recruit("wasp");
    run(30);
    REQUIRE(log.allies[ally].fate == Fate::survived);

    SUBCASE("shot down") {
        arena.component<Ally>(ally).pips = 1;
        hit(ally);
        run(10);
        CHECK(log.allies[ally].fate == Fate::shot_down);
        CHECK(log.allies[ally].ticks == 30);
    }
    SUBCASE("sacrificed") {
        arena.press(Button::sacrifice);
        run(1);
        CHECK(log.allies[ally].fate == Fate::sacrificed);
    }
    SUBCASE("retired") {
        arena.recruit_many(7);
        arena.component<Ally>(ally).pips = 1;
        arena.spawn("wasp", arena.beside({0, -150}));
        run(1);
        arena.press(Button::turn);
        run(30);
        CHECK(log.allies[ally].fate == Fate::retired);
    }
    SUBCASE("left adrift") {
        hit(arena.flagship());
        run(300);
        CHECK(log.allies[ally].fate == Fate::left_adrift);
    }
}

TEST_CASE_FIXTURE(Watched, "a lull lasts until an enemy or a bullet is in the field") {
    run(50);
    arena.hostile_bullet({20, 600}, {0, 2});
    run(20);
    CHECK(log.longest_lull.ticks == 50);

    arena.spawn("wasp", {240, -20});
    run(80);
    arena.spawn("wasp", {240, 100});
    run(200);
    CHECK(log.longest_lull.ticks == 80);
    CHECK(log.longest_lull.from == 70);
}

TEST_CASE_FIXTURE(Watched, "a boss's entrance is not a lull") {
    summon_corvette();
    CHECK(log.longest_lull.ticks == 0);
}

}  // namespace
}  // namespace turncoat::balance

// A beaten boss under the white flag: turning it, destroying it, and leaving it be.
#include "game/rules/allies.hpp"
#include "game/rules/turning.hpp"
#include "game/staged_boss.hpp"

namespace turncoat {
namespace {

struct Surrendered : StagedFight {
    Surrendered() {
        summon();
        beat();
    }
};

}  // namespace

TEST_CASE_FIXTURE(StagedFight, "a boss cannot be turned until its last attack is over") {
    summon();
    CHECK_FALSE(eligible(ship(boss)));
    beat();
    CHECK(eligible(ship(boss)));
    CHECK(count(EventKind::surrendered) == 1);
}

TEST_CASE_FIXTURE(Surrendered, "turning a boss costs a turning, repaints it, and leaves its captain's ship as an ace") {
    turn_boss();
    CHECK(fleet().charge < 10);
    CHECK(world.chain.level == 3);
    CHECK(pickups("power") == 1);
    run(50);
    CHECK(ship(boss).appearance.repainted == 1);
    run_until([&] { return gone(boss); }, 200);
    CHECK(roster() == "pinnace");
    CHECK(best_ally(world, 0)->rank == Rank::ace);
    CHECK(world.stats.bosses_turned == 1);
    CHECK(world.stats.kills == 0);
    CHECK(world.objects.count<Enemy>() == 0);
}

TEST_CASE_FIXTURE(StagedFight, "a captain takes the place of the least of a full fleet") {
    for (const char* entry :
         {"wasp:ace", "wasp:ace", "lancer", "skiff:ace", "bulwark:veteran", "gnat:ace", "mimic:ace"})
        ally(entry);
    summon();
    beat();
    turn_boss();
    run(100);
    CHECK(roster() == "wasp:ace wasp:ace skiff:ace bulwark:veteran gnat:ace mimic:ace pinnace");
}

TEST_CASE("no fleet, however strong, destroys a boss under the flag sooner than a weak one") {
    for (const int damage : {1, 60'000}) {
        Surrendered fight;
        const int ticks = fight.fire_on_boss(damage);
        CHECK(ticks >= 120 + 150 - 2);
        CHECK(ticks <= 120 + 150 + 2);
    }
}

TEST_CASE_FIXTURE(Surrendered, "a boss that is destroyed pays its bounty, and loses its parts before it goes") {
    const std::int64_t before = world.stats.score;
    fire_on_boss(1);
    CHECK(world.stats.score - before == 3000);
    CHECK_FALSE(eligible(ship(boss)));
    run_until([&] { return count(EventKind::wrecked) == 1; });
    CHECK(run_until([&] { return count(EventKind::wrecked) == 2; }) > 40);
    CHECK(run_until([&] { return gone(boss); }) > 40);
    CHECK(latest(EventKind::kill).points == 1000);
    CHECK(roster().empty());
    CHECK(world.stats.bosses_turned == 0);
}

TEST_CASE_FIXTURE(Surrendered,
                  "a boss that is left alone sheds bullets, harms nobody by touch, and leaves after ten seconds") {
    run(100);
    place_flagship(position(boss));
    run(100);
    CHECK(count(EventKind::struck) == 0);
    place_flagship({20, 620});
    run(205);
    CHECK(world.hostile_bullets == 1);
    place_flagship({460, 620});
    run(190);
    CHECK(ship(boss).surrendering());
    const std::int64_t before = world.stats.score;
    run_until([&] { return gone(boss); }, 200);
    CHECK(count(EventKind::boss_fled) == 1);
    CHECK(world.stats.score == before);
    CHECK(pickups("power") == 1);
}

TEST_CASE_FIXTURE(Surrendered, "a turn shot that arrives after the boss has given up waiting takes nothing") {
    fleet().safe.start(2000);
    run(596);
    place_flagship(position(boss) + Vec2{0, 160});
    fleet().charge = 40;
    run(1).press(Button::turn).run(1);
    REQUIRE(count(EventKind::turn_shot) == 1);
    run(200);
    CHECK(world.stats.bosses_turned == 0);
    CHECK(fleet().charge >= 40);
}

TEST_CASE_FIXTURE(StagedFight, "a boss that is outlasted surrenders too, and pays no bounty") {
    summon();
    run(world.rules().boss.timeout + 1);
    REQUIRE(ship(boss).surrendering());
    fire_on_boss(1);
    CHECK(world.stats.score == 0);
}

TEST_CASE("under rules with no surrender a boss dies with its last attack") {
    Archive files = staged_files();
    files.erase("rules.toml");
    StagedFight fight({.definitions = chain_rules(files)});
    fight.summon();
    fight.beat();
    CHECK(fight.component<Boss>(fight.boss).phase == Boss::Phase::dying);
}

}  // namespace turncoat

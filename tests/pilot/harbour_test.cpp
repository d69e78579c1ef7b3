// What the first stage promises, checked by flying it.
#include "game/objects/factory.hpp"
#include "game/rules/combat.hpp"
#include "pilot/flight.hpp"
#include "support/printers.hpp"

namespace turncoat {
namespace {

struct Log {
    std::vector<int> attacks;  ///< How long each lasted.
    int longest_lull = 0;
};

Log fly_and_log(Flight& flight) {
    Log log;
    int attack = 0;
    int lull = 0;
    while (flight.under_way()) {
        flight.step();
        const Enemy* boss = flight.world.boss();
        if (boss && boss->components.get<Boss>()->phase == Boss::Phase::attacking) {
            ++attack;
        } else if (attack > 0) {
            log.attacks.push_back(std::exchange(attack, 0));
        }
        bool busy = flight.world.stage.over();
        flight.world.objects.for_each<Enemy>([&](const Enemy& enemy) { busy = busy || on_screen(enemy); });
        lull = busy ? 0 : lull + 1;
        log.longest_lull = std::max(log.longest_lull, lull);
    }
    return log;
}

// Of the bullets alive, summed over a minute in which nothing else fires and the flagship cannot be hit.
double density(World world, const WeaponKind& weapon, float heat) {
    const Id gun = spawn(world, "turret", {240, 150});
    world.commit();
    arm(world, *world.objects.find<Enemy>(gun), weapon);
    double sum = 0;
    for (int tick = 0; tick < 60 * second; ++tick) {
        world.objects.for_each<Enemy>([&](const Enemy& enemy) {
            if (enemy.id() != gun) world.objects.release(enemy.id());
        });
        world.fleets[0].safe.start(second);
        world.heat = heat;
        world.step({});
        sum += world.hostile_bullets;
    }
    return sum;
}

}  // namespace

TEST_SUITE("slow") {
    TEST_CASE("expert and novice clear the harbour in three to four minutes, with no lull and no attack too long") {
        for (const std::string name : {"expert", "novice"}) {
            INFO(name);
            Flight flight(name, {.stage = 1});
            const Log log = fly_and_log(flight);
            REQUIRE(flight.world.result == Result::cleared);
            CHECK(flight.world.tick() >= 180 * second);
            CHECK(flight.world.tick() <= 240 * second);
            CHECK(log.longest_lull < 3 * second);
            REQUIRE(log.attacks.size() == 6);
            CHECK(std::ranges::max(log.attacks) <= 30 * second);
        }
    }

    // One flight is not enough, since an ace that is cashed in under a boss can cut an attack short.
    TEST_CASE("each attack lasts ten seconds or more against the planner's usual fleet") {
        constexpr int seeds = 4;
        std::array<int, 6> ticks{};
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Flight flight("expert", {.stage = 1, .seed = seed});
            const Log log = fly_and_log(flight);
            for (std::size_t i = 0; i < ticks.size(); ++i) ticks[i] += log.attacks.at(i);
        }
        CHECK(std::ranges::min(ticks) >= seeds * 10 * second);
    }

    TEST_CASE("expert clears the harbour on every difficulty, among about half the bullets that are allowed") {
        for (const auto& [difficulty, allowed] :
             {std::pair{"easy", 160}, {"normal", 450}, {"hard", 800}, {"insane", 1400}}) {
            CAPTURE(allowed);
            Flight flight("expert", {.difficulty = difficulty, .stage = 1});
            flight.pilot = make_pilot(pilot::expert, {.cashing = pilot::Cashing::never}, 0, 1);
            CHECK(flight.finish() == Result::cleared);
            CHECK(flight.world.stats.peak_bullets > allowed * 0.35);
            CHECK(flight.world.stats.peak_bullets < allowed * 0.7);
        }
    }

    TEST_CASE("gunner clears the harbour, but turning scores twice as much") {
        Flight gunner("gunner", {.stage = 1});
        Flight expert("expert", {.stage = 1});
        CHECK(gunner.finish() == Result::cleared);
        expert.finish();
        CHECK(expert.world.stats.score >= 2 * gunner.world.stats.score);
    }

    TEST_CASE("idle and camper lose the harbour") {
        CHECK(Flight("idle", {.stage = 1}).finish() == Result::lost);
        CHECK(Flight("camper", {.stage = 1}).finish() == Result::lost);
    }

    TEST_CASE("by second 5 a harmless ship waits under a prompt, in range of a flagship that has not moved") {
        Flight flight("idle");
        flight.run(5 * second);
        const Enemy* hook = flight.world.objects.find<Enemy>(flight.world.fleets[0].marked);
        REQUIRE(hook);
        CHECK(hook->harmless);
        CHECK(hook->prompt);
        CHECK(hook->last_move() == Vec2{});
    }

    TEST_CASE("by second 30 three recruits have been offered, and novice has taken them") {
        Flight flight("novice");
        flight.run(30 * second);
        CHECK(flight.world.stats.turned >= 3);
    }

    TEST_CASE("by second 40 a promotion has been offered, and novice has taken it") {
        Flight flight("novice");
        flight.run(40 * second);
        CHECK(flight.world.stats.promotions >= 1);
    }

    TEST_CASE("with the same hands, the planner outscores the hoarder and the spender, by cashing in") {
        const auto fly = [](const char* strategy) {
            RunStats total;
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                Flight flight("expert", {.stage = 1, .seed = seed});
                flight.pilot = make_pilot("expert", 0, seed, strategy);
                REQUIRE(flight.finish() == Result::cleared);
                total.score += flight.world.stats.score;
                total.sacrifices += flight.world.stats.sacrifices;
            }
            return total;
        };
        const RunStats planner = fly("planner");
        const RunStats hoarder = fly("hoarder");
        const RunStats spender = fly("spender");
        CHECK(planner.score > 2 * hoarder.score);
        CHECK(planner.score > 2 * spender.score);
        CHECK(hoarder.sacrifices < planner.sacrifices);
        CHECK(planner.sacrifices < spender.sacrifices);
    }

    TEST_CASE("full heat adds about half, at most, to the density of any hostile weapon") {
        for (const char* difficulty : {"easy", "normal", "hard", "insane"}) {
            const World world = shipped_world({.difficulty = difficulty});
            const auto check = [&](const std::string& name, const WeaponKind& weapon) {
                INFO(name, " on ", world.difficulty().name);
                const double cold = density(world, weapon, 0);
                REQUIRE(cold > 0);
                CHECK(density(world, weapon, 1) <= 1.55 * cold);
            };
            for (const HullKind& hull : world.definitions().hulls) {
                if (hull.hostile && hull.hostile->weapon) check(hull.name, *hull.hostile->weapon);
                for (const Attack& attack : hull.attacks) check(attack.name, attack.weapon);
            }
        }
    }
}

}  // namespace turncoat

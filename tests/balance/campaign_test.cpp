// The campaign's promises, and the instruments that check them.
#include <sstream>

#include "balance/corridor.hpp"
#include "balance/targets.hpp"
#include "support/arena.hpp"
#include "support/shipped.hpp"

namespace turncoat::balance {
namespace {

// A wall across the whole field falls on the flagship, with one gap between the edges of two bullets.
float way_through_wall(float gap) {
    constexpr float radius = 3.5f;
    Arena arena;
    for (int i = 0; i < 40; ++i) {
        for (const float side : {-1.0f, 1.0f}) {
            arena.hostile_bullet({240 + side * (gap / 2 + radius + 6 * static_cast<float>(i)), 400}, {0, 8});
        }
    }
    Corridor corridor;
    Extremes extremes;
    for (int tick = 0; tick < ticks_per_second; ++tick) corridor.observe(arena.run(1).world, extremes);
    return extremes[Limit::width].value_or(Reading{.value = -1}).value;
}

// Nobody shoots the ships that it offers as recruits, so they are silenced.
void fly_past_its_figures(World& world) {
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
        world.heat = 1;
        world.fleets[0].safe.start(2);
        const Id front = world.boss()->components.get<Boss>()->front;
        world.objects.for_each<Enemy>([&](Enemy& enemy) {
            if (enemy.hull().turnable() && enemy.id() != front) disarm(world, enemy);
        });
        world.step({});
    }
}

}  // namespace

TEST_CASE("the way through a wall is as wide as its gap") {
    CHECK(way_through_wall(70) == 64);
    CHECK(way_through_wall(36) == 32);
    CHECK(way_through_wall(16) == 14);
    CHECK(way_through_wall(6) == 0);
}

TEST_CASE("targets are judged only on a whole report, and one lost flight misses one") {
    const Content& content = shipped_content();
    CHECK(judge(content, plan(*content.gameplay.definitions, {.pilots = {"expert"}})).empty());

    std::vector<Series> all = plan(*content.gameplay.definitions, {});
    for (Series& series : all) {
        for (Flight& flight : series.flights) flight.result = Result::cleared;
    }
    CHECK(judge(content, all).front().met);
    std::ranges::find(all, "expert", &Series::pilot)->flights.back().result = Result::lost;
    CHECK_FALSE(judge(content, all).front().met);
}

TEST_SUITE("slow") {
    TEST_CASE("at full heat no attack needs more bullets than easy or normal allows, so no figure is cut short") {
        const Run campaign(*shipped(), {});
        for (const StageDef* stage : campaign.mode->stages) {
            for (const BossAttackRef& attack : attacks_of(*stage, *campaign.difficulty)) {
                for (const char* level : {"easy", "normal"}) {
                    World world(shipped(), {.difficulty = level, .attack = attack.plan().name, .fleet = {"none"}});
                    fly_past_its_figures(world);
                    INFO(attack.plan().name, " on ", level);
                    CHECK(world.stats.peak_bullets > 40);
                    CHECK(world.stats.peak_bullets < world.difficulty().most_bullets);
                }
            }
        }
    }

    TEST_CASE("expert clears each stage on normal within the limits, and camper does not") {
        const std::shared_ptr<const Definitions>& definitions = shipped_content().gameplay.definitions;
        std::vector<Series> all =
            plan(*definitions, {.difficulties = {"normal"}, .pilots = {"camper", "expert"}, .seeds = 1});
        std::erase_if(all, [](const Series& series) { return !series.options.stage; });
        std::ostringstream progress;
        fly(definitions, all, 1, progress);

        for (const std::string& breach : list_breaches(all)) FAIL_CHECK(breach);
        for (const Series& series : all) {
            const Flight& flight = series.flights.front();
            INFO(describe(series, flight));
            CHECK(flight.result == (series.pilot == "expert" ? Result::cleared : Result::lost));
            CHECK(flight.log.longest_lull.ticks < 3 * ticks_per_second);
        }
    }
}

}  // namespace turncoat::balance

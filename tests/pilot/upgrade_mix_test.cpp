// Random sets of the shipped upgrades, held together while pilots fly one of an Expedition's fights.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/stats.hpp"
#include "pilot/flight.hpp"
#include "support/wild_expedition.hpp"

namespace turncoat {
namespace {

// Straight to any of the chart's fights, in a fleet that is drawn by lot.
World at_some_fight(std::uint64_t seed, Random& lots) {
    static const auto definitions = load_gameplay(Vfs(TURNCOAT_TEST_ASSETS)).definitions;
    const ExpeditionRules& rules = definitions->expedition;
    World world(definitions, {.mode = "expedition",
                              .seed = seed,
                              .players = seed % 3 == 2 ? 2 : 1,
                              .fleet = {"none"},
                              .tier = 1 + lots.below(static_cast<int>(rules.tiers.size()))});
    Expedition& expedition = *world.expedition();
    std::vector<std::size_t> fights;
    for (std::size_t i = 0; i < expedition.chart->stops.size(); ++i) {
        if (expedition.chart->stops[i].has_fight()) fights.push_back(i);
    }
    expedition.choice.options[0].stop = lots.draw_from(fights);
    for (int i = 0; i < 8; ++i) {
        std::vector<const HullKind*> hulls = rules.places[static_cast<std::size_t>(i) % rules.places.size()].hulls;
        const HullKind* hull = lots.draw_from(hulls);
        expedition.returning.push_back({{hull, static_cast<Rank>(lots.below(static_cast<int>(rank_count)))},
                                        static_cast<PlayerIndex>(i % world.run().players)});
    }
    return world;
}

void hold_some_upgrades(World& world, Random& lots, bool all) {
    std::vector<const Boon*> bag = world.expedition()->chart->upgrades;
    const auto left = static_cast<std::size_t>(all ? 0 : lots.below(static_cast<int>(bag.size())));
    while (bag.size() > left) take_boon(world, *lots.draw_from(bag));
}

bool all_in_bounds(const World& world) {
    bool sound = world.stats.score >= 0 && world.stats.score <= RunStats::greatest_score;
    world.objects.for_each([&](const auto& object) { sound = sound && std::isfinite(length(object.position)); });
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        const auto* health = enemy.components.get<Health>();
        sound = sound && (health == nullptr || (health->points >= 0 && health->points <= health->full));
    });
    world.objects.for_each<Player>([&](const Player& ship) {
        const auto* ally = ship.components.get<Ally>();
        sound = sound && (ally == nullptr || (ally->pips > 0 && ally->pips <= full_pips(world, ship)));
    });
    for (const FleetState& fleet : world.fleets)
        sound = sound && fleet.charge >= 0 && fleet.charge <= world.rules().charge.full && fleet.lives >= 0;
    return sound && std::isfinite(world.tempo()) && std::isfinite(world.toughness());
}

bool stats_are_finite(const World& world) {
    bool finite = true;
    world.objects.for_each<Player>([&](const Player& ship) {
        for (std::size_t i = 0; i < stat_count; ++i)
            finite = finite && std::isfinite(stat(world, ship, static_cast<Stat>(i), 1));
    });
    return finite;
}

// Returns how often a boon acted.
std::ptrdiff_t fly_mix(std::uint64_t seed, int ticks) {
    INFO("seed ", seed);
    Random lots(seed);
    World world = at_some_fight(seed, lots);
    hold_some_upgrades(world, lots, seed % 4 == 0);
    while (world.choice()) world.step({{PlayerInput::choosing(0)}});

    const auto first = make_pilot("novice", 0, seed, "spender");
    const auto other = make_pilot("sweeper", 1, seed);
    std::ptrdiff_t acted = 0;
    for (int tick = 0; tick < ticks && world.result == Result::running && world.choice() == nullptr; ++tick) {
        INFO("tick ", tick);
        if (seed % 2 == 0) hold_every_class_bonus(*world.expedition());
        world.step({{first->fly(world), world.run().players > 1 ? other->fly(world) : PlayerInput{}}});
        REQUIRE(world.events().size() < capacity_for_play.events);
        REQUIRE(world.objects.all<Bullet>().size() < 4 * capacity_for_play.bullets);
        REQUIRE(all_in_bounds(world));
        if (tick % second == 0) REQUIRE(stats_are_finite(world));
        acted += std::ranges::count(world.events(), EventKind::boon_acted, &Event::kind);
    }
    CHECK(world.last_runaway().empty());
    return acted;
}

}  // namespace

TEST_CASE("upgrades: all of them together, with every class bonus, keep within bounds") {
    CHECK(fly_mix(0, 12 * second) > 0);
    CHECK(fly_mix(8, 12 * second) > 0);
}

TEST_SUITE("slow") {
    TEST_CASE("upgrades: any mix of them keeps within bounds") {
        for (std::uint64_t seed = 100; seed < 108; ++seed) fly_mix(seed, 20 * second);
    }
}

}  // namespace turncoat

// What can be chosen before a run: a stage to go on from, a lone attack, and a fleet to start with.
#include "game/draw/layers.hpp"
#include "game/rules/allies.hpp"
#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

const Boss& boss_of(const World& world) {
    REQUIRE(world.boss() != nullptr);
    return *world.boss()->components.get<Boss>();
}

void run_unharmed(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        world.fleets[0].safe.start(10);
        world.step({});
    }
}

bool reported(const World& world, EventKind kind) {
    return std::ranges::count(world.events(), kind, &Event::kind) > 0;
}

std::string complaint_about(const RunOptions& options) {
    try {
        const Run run(*rule_set(), options);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

}  // namespace

TEST_CASE("a run can start at a later stage, with that stage's gun, and go on to the last") {
    World world(rule_set(), {.stage = 2, .onwards = true});
    CHECK(world.stage.number() == 2);
    CHECK(world.fleets[0].gun_level == 3);
    CHECK_FALSE(world.run().whole());
    REQUIRE(segment_of(world.run(), 1));
    CHECK(segment_of(world.run(), 1).value_or(StageSegment{}).main_spawns.plan->name == "orbit");
    CHECK_FALSE(segment_of(world.run(), 2));
    CHECK(Run(*rule_set(), {.stage = 1, .onwards = true}).whole());
}

TEST_CASE("every named attack can be played alone, and is under way in sight within two seconds" *
          doctest::test_suite("slow")) {
    const Run campaign(*shipped(), {});
    int attacks = 0;
    for (const StageDef* stage : campaign.mode->stages) {
        for (const BossAttackRef& place : attacks_of(*stage, *campaign.difficulty)) {
            CAPTURE(place.plan().name);
            World world(shipped(), {.mode = "practice", .attack = place.plan().name});
            CHECK(&world.stage.plan() == stage);
            run_unharmed(world, ticks_per_second);
            const Boss& boss = boss_of(world);
            REQUIRE(boss.phase == Boss::Phase::attacking);
            CHECK(&world.boss()->hull().attacks[boss.attack] == &place.plan());
            REQUIRE(world.objects.is<Enemy>(boss.front));
            CHECK(field.contains(world.objects.find<Enemy>(boss.front)->position));
            ++attacks;
        }
    }
    CHECK(attacks > 40);
}

TEST_CASE("a lone attack finds its boss without the parts that the earlier attacks cost it") {
    const World world(rule_set(), {.attack = "crossed-swords"});
    CHECK(find_by_name(world.objects, Name("mask")) == Id::none);
    CHECK(find_by_name(world.objects, Name("sword")) != Id::none);
    CHECK(world.stats.score == 0);
}

TEST_CASE("a lone attack is met with the gun that its stage would have built") {
    const int at_midboss = World(rule_set(), {.attack = "warning-shots"}).fleets[0].gun_level;
    CHECK(at_midboss > World(rule_set(), {.stage = 1}).fleets[0].gun_level);
    CHECK(World(rule_set(), {.attack = "broadside"}).fleets[0].gun_level > at_midboss);
    CHECK(World(rule_set(), {.attack = "mutiny"}).fleets[0].gun_level == 3);
}

TEST_CASE("a run of one attack ends in the tick that the attack does") {
    Arena arena;
    arena.world = World(rule_set(), {.stage = 1, .attack = "broadside"});
    World& world = arena.world;
    run_unharmed(world, 70);
    SUBCASE("beaten") {
        arena.shoot(world.boss()->id(), 60'000);
        CHECK(reported(world, EventKind::attack_cleared));
    }
    SUBCASE("out of time") {
        run_unharmed(world, boss_of(world).timer.left - 1);
        REQUIRE(world.result == Result::running);
        run_unharmed(world, 1);
        CHECK(reported(world, EventKind::attack_ended));
    }
    CHECK(world.result == Result::cleared);
    CHECK(boss_of(world).attack == 0);
}

TEST_CASE("each player starts with the fleet that was asked for, spread out and at no profit") {
    World world(rule_set(), {.players = 2, .fleet = {"wasp", "turret", "gnat"}});
    run_unharmed(world, 1);
    CHECK(filled_slots(world, 0) == 4);
    CHECK(filled_slots(world, 1) == 4);
    CHECK(world.stats.turned == 0);
    CHECK(world.stats.score == 0);
    CHECK(world.heat == 1);
    CHECK_FALSE(world.run().whole());

    world = World(rule_set(), {.fleet = std::vector<std::string>(8, "skiff")});
    std::vector<Vec2> places;
    world.objects.for_each<Player>([&](const Player& ship) {
        if (!is_ally_of(ship, 0)) return;
        CHECK(ship.layer == layers::ships);
        for (const Vec2 other : places) CHECK(distance(other, ship.position) >= world.rules().fleet.spacing);
        places.push_back(ship.position);
    });
    CHECK(places.size() == 8);
}

TEST_CASE("an attack or a fleet that cannot be had is refused, with the reason") {
    CHECK(complaint_about({.attack = "brodside"}) == "unknown attack 'brodside'; did you mean 'broadside'?");
    CHECK(complaint_about({.stage = 1, .attack = "mutiny"}).starts_with("unknown attack 'mutiny'; expected one of"));
    CHECK(complaint_about({.onwards = true, .attack = "mutiny"}) ==
          "an attack is played alone, so it cannot go onwards");
    CHECK(complaint_about({.fleet = {"wosp"}}) == "unknown hull 'wosp'; did you mean 'wasp'?");
    CHECK(complaint_about({.fleet = {"corvette"}}) == "'corvette' cannot be turned, so it cannot be in a fleet");
    CHECK(complaint_about({.fleet = std::vector<std::string>(9, "wasp")}) ==
          "that fleet needs 9 slots, and a player has 8");
    CHECK(complaint_about({.players = 2, .fleet = {"bulwark", "bulwark", "wasp"}}) ==
          "that fleet needs 5 slots, and a player has 4");
    CHECK(complaint_about({.mode = "classic", .fleet = {"wasp"}}) == "'classic' is played without a fleet");
}

}  // namespace turncoat

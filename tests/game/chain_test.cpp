#include "game/rules/chain.hpp"
#include "game/rules/score.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

Arena at_level(int level) {
    Arena arena = chain_arena();
    raise_chain(arena.world, level - 1, {});
    return arena;
}

int volleys_at(int level) {
    Arena arena = at_level(level);
    arena.place_flagship({20, 620});
    arena.run(200).launch("tender", {400, 100}, {.speed = 0.0f});
    int volleys = 0;
    for (int tick = 0; tick < 4000; ++tick) {
        arena.world.chain = {.level = level};
        const int before = arena.world.hostile_bullets;
        volleys += arena.run(1).world.hostile_bullets > before ? 1 : 0;
        arena.fleet().safe.start(10);
    }
    return volleys;
}

}  // namespace

TEST_CASE("a turning adds one to the chain, and a promotion or a white flag two, up to its top") {
    Arena arena = chain_arena();
    for (const int level : {2, 3, 5}) {
        arena.turn_one("wasp");
        CHECK(arena.world.chain.level == level);
    }
    const Id heavy = arena.spawn("bulwark", {240, 300});
    REQUIRE(arena.shoot(heavy, 60'000).ship(heavy).flagged());
    turn(arena.world, arena.ship(heavy), 0);
    CHECK(arena.run(1).world.chain.level == 7);
    arena.turn_one("lancer");
    arena.turn_one("lancer");
    CHECK(arena.world.chain.level == 8);
    CHECK(arena.world.stats.best_chain == 8);
}

TEST_CASE("a swap, and a ship that scores nothing, add nothing to the chain") {
    Arena arena = chain_arena();
    arena.recruit("lancer");
    for (const char* entry : {"bulwark:ace", "anchor:ace", "turret:ace", "wasp:ace"}) arena.ally(entry);
    arena.turn_one("skiff");
    CHECK(arena.roster().ends_with("skiff"));
    CHECK(arena.world.chain.level == 1);
}

TEST_CASE("the chain multiplies a score, and filled slots do not") {
    Arena arena = at_level(5);
    arena.ally("bulwark");
    arena.shoot(arena.spawn("wasp", {100, 100}), 60);
    CHECK(arena.world.stats.score == 5 * 200);
    CHECK(arena.world.stats.stage[ScoreSource::kills] == 5 * 200);
}

TEST_CASE("the chain drops by one for each four idle seconds, but holds while nothing can be fought") {
    Arena arena = at_level(5);
    CHECK(arena.run(1000).world.chain.level == 5);
    arena.spawn("wasp", {100, 100});
    CHECK(arena.run(239).world.chain.level == 5);
    CHECK(arena.run(1).world.chain.level == 4);
    CHECK(arena.run(2000).world.chain.level == 1);
    CHECK(arena.count(EventKind::chain_fell) == 4);
}

TEST_CASE("a graze and a close kill put off the drop, and a far kill does not") {
    Arena arena = at_level(5);
    arena.spawn("wasp", {100, 100});
    arena.run(200);
    int lasts = 40;
    SUBCASE("a graze") {
        arena.hostile_bullet(arena.beside({15, 0}));
        arena.run(1);
        lasts += 60;
    }
    SUBCASE("a close kill") {
        arena.shoot(arena.spawn("wasp", arena.beside({0, -100})), 60);
        lasts = 240;
    }
    SUBCASE("a far kill") {
        arena.shoot(arena.spawn("wasp", {400, 100}), 60);
    }
    CHECK(1 + arena.run_until([&] { return arena.world.chain.level == 4; }) == lasts);
}

TEST_CASE("the chain ends with a life, and the log says what took it") {
    Arena arena = at_level(8);
    const Id gunner = arena.launch("wasp", arena.beside({0, -300}), {.speed = 0.0f});
    arena.run_until([&] { return arena.world.stats.deaths == 1; });
    CHECK(arena.world.chain.level == 1);
    disarm(arena.world, arena.ship(gunner));
    arena.run_until([&] { return arena.fleet().vulnerable(); });
    arena.spawn("lancer", arena.beside({}));
    arena.run_until([&] { return arena.world.stats.deaths == 2; });

    const std::vector<Death>& log = arena.world.stats.death_log;
    REQUIRE(log.size() == 2);
    CHECK(log[0].cause.hull->name == "wasp");
    CHECK(log[0].cause.bullet->name == "needle");
    CHECK(log[1].cause.hull->name == "lancer");
    CHECK(log[1].cause.bullet == nullptr);
}

TEST_CASE("at the top of the chain there is half as much fire again") {
    CHECK(static_cast<float>(volleys_at(8)) / static_cast<float>(volleys_at(1)) == about(1.5f, 0.06));
    Arena arena = at_level(8);
    CHECK(arena.run(400).world.heat == 1);
    CHECK(arena.count(EventKind::heat_peaked) == 1);
}

TEST_CASE("a boss pays for speed, whether or not the player was hit, and nothing once it has been stalled") {
    const auto speed_bonus = [](int stall, bool hit) {
        Arena arena = chain_arena();
        const Id boss = arena.launch("corvette", {240, 150});
        arena.fleet().safe.start(10'000);
        arena.run_until([&] { return attack_under_way(arena.world) != nullptr; });
        arena.run(stall);
        if (hit) void_attack_bonus(arena.world);
        arena.component<Boss>(boss).end_attack(arena.ship(boss), arena.world, true);
        CHECK((arena.world.stats.run[ScoreSource::attacks] == 0) == hit);
        return arena.world.stats.run[ScoreSource::speed];
    };
    const int bonus = hull_named("corvette").attacks.front().bonus;
    CHECK(speed_bonus(0, false) == 2 * bonus);
    CHECK(speed_bonus(500, true) == bonus);
    CHECK(speed_bonus(1200, false) == 0);
}

TEST_CASE("a grade is the score as a multiple of the face value of all that came") {
    Arena arena = chain_arena();
    const auto grade = [&] { return grade_of(arena.world.stats.stage, arena.world.rules().score); };
    CHECK(grade() == std::nullopt);
    arena.spawn("bulwark", {100, 100});
    arena.spawn("bulwark", {300, 100}, {.worthless = true});
    for (const auto& [points, expected] : {std::pair{3999, 0}, {1, 1}, {4000, 2}, {100'000, 4}}) {
        add_score(arena.world, {ScoreSource::cash, points});
        CHECK(grade() == expected);
    }
}

TEST_CASE("enemies are tougher by the stage, for two players, and with each round of a mode that escalates") {
    const std::shared_ptr<Definitions> rules = chain_rules();
    const auto health = [&](int players, int segment) {
        Arena arena({.players = players, .definitions = rules});
        arena.world.stage = StageDirector(arena.world.run(), segment);
        return arena.component<Health>(arena.spawn("wasp", {100, 100})).full;
    };
    CHECK(health(1, 0) == 60);
    rules->stages.back().toughness = 2;
    CHECK(health(1, 0) == 120);
    CHECK(health(2, 0) == 180);

    Mode& mode = rules->modes.back();
    mode.stages.resize(3, mode.stages.front());
    mode.escalation = 1.5f;
    CHECK(health(1, 2) == 180);
}

}  // namespace turncoat

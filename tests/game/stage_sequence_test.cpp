// The orders in which a mode can play its stages, the waves of each difficulty, and continues.
#include <set>

#include "support/arena.hpp"

namespace turncoat {
namespace {

Arena arena_in_order(StageOrder order) {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    Mode& mode = definitions->modes.back();
    const StageDef* harbour = find_named(definitions->stages, "harbour");
    mode.stages = {harbour};
    mode.order = order;
    mode.outro = 10;
    mode.fever = 0.1f;
    return Arena({.definitions = definitions});
}

// Removes each enemy as it comes, and lists those that are no part of another.
std::vector<const HullKind*> sweep(World& world, int ticks) {
    std::vector<const HullKind*> met;
    for (int tick = 0; tick < ticks && world.result == Result::running; ++tick) {
        world.objects.for_each<Enemy>([&](const Enemy& enemy) {
            met.push_back(&enemy.hull());
            world.objects.release(enemy.id());
        });
        world.step({});
    }
    return met;
}

void lose_last_life(World& world) {
    world.fleets[0].lives = 1;
    spawn(world, "orb", world.flagship(0)->position);
    for (int tick = 0; tick < 100; ++tick) world.step({});
}

void tap(World& world, Button button) {
    Input input;
    input.seats[0].hold(button);
    world.step(input);
}

}  // namespace

TEST_CASE("a boss rush is each boss in turn and nothing else") {
    Arena arena = arena_in_order(StageOrder::bosses);
    const std::vector<const HullKind*> met = sweep(arena.world, 400);
    REQUIRE(met.size() == 2);
    CHECK(met[0]->name == "corvette");
    CHECK(met[1]->name == "dreadnought");
    CHECK(arena.world.stage.number() == 2);
    CHECK(arena.world.result == Result::cleared);
}

TEST_CASE("a stage with no boss is passed over in a boss rush, and cannot be rushed alone") {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    Mode& mode = definitions->modes.back();
    mode.order = StageOrder::bosses;
    mode.stages.push_back(find_named(definitions->stages, "harbour"));
    CHECK(World(definitions, {.mode = "arena"}).stage.plan().name == "harbour");
    CHECK_THROWS_WITH(World(definitions, {.mode = "arena", .stage = 1}), "stage 1 has no boss, which 'arena' needs");
}

TEST_CASE("an endless run draws airborne waves and bosses from its seed, and grows ever hotter") {
    Arena arena = arena_in_order(StageOrder::endless);
    World same = arena.world;
    const std::shared_ptr<const Definitions> definitions(std::shared_ptr<void>(), &arena.world.definitions());
    World other(definitions, {.mode = "arena", .seed = 2});

    const std::vector<const HullKind*> met = sweep(arena.world, 9000);
    CHECK(sweep(same, 9000) == met);
    CHECK(sweep(other, 9000) != met);
    CHECK(arena.world.result == Result::running);
    CHECK(arena.world.fever() == about(0.3f));
    CHECK(std::ranges::count_if(met, &HullKind::boss) == 3);
    CHECK(std::ranges::none_of(met, &HullKind::ground));
    CHECK(std::set(met.begin(), met.end()).size() >= 6);
}

TEST_CASE("each difficulty has waves of its own") {
    std::set<std::vector<const HullKind*>> layouts;
    for (const char* difficulty : {"easy", "normal", "hard", "insane"}) {
        World world(rule_set(), {.difficulty = difficulty, .stage = 1});
        layouts.insert(sweep(world, 10'000));
    }
    CHECK(layouts.size() == 4);
}

TEST_CASE("only a mode that rations bullets holds its fire when the field is full") {
    for (const bool rations : {false, true}) {
        const std::shared_ptr<Definitions> definitions = editable_definitions();
        definitions->modes.back().rations_bullets = rations;
        Arena arena({.difficulty = "easy", .definitions = definitions});
        for (int i = 0; i < 78; ++i) arena.hostile_bullet({20, 20});
        arena.launch("tender", {240, 100}, {.speed = 0.0f});
        CHECK(arena.run(100).world.hostile_bullets == (rations ? 80 : 84));
    }
}

TEST_CASE("the scenery runs on after the last spawn of a stage with a chase") {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    const Spawn boss{50, find_named(definitions->hulls, "corvette"), {240, 150}};
    definitions->modes.back().stages = {
        &definitions->stages.emplace_back(StageDef{.name = "track", .chase = 1, .spawns = {boss}})};
    Arena arena({.definitions = definitions});
    CHECK(arena.run(50).world.stage.chased() == 0);
    const float before = arena.run(60).world.stage.chased();
    CHECK(arena.run(10).world.stage.chased() - before == about(10));
}

TEST_CASE("a continue is offered only if the run asked for them, stops the World, and restarts the score") {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    definitions->modes.back().continues = true;
    World plain(definitions, {.mode = "arena"});
    lose_last_life(plain);
    CHECK(plain.result == Result::lost);

    World world(definitions, {.mode = "arena", .continues = true});
    world.stats.score = 5000;
    lose_last_life(world);
    REQUIRE(world.offer.running());
    const int clock = world.stage.clock();
    world.step({});
    CHECK(world.stage.clock() == clock);

    SUBCASE("taken") {
        tap(world, Button::fire);
        CHECK(world.fleets[0].life == FlagshipStatus::flying);
        CHECK(world.fleets[0].lives == 3);
        CHECK(world.stats.score == 0);
        CHECK(world.stats.forfeited == 5000);
    }
    SUBCASE("declined") {
        tap(world, Button::sacrifice);
        CHECK(world.result == Result::lost);
    }
    SUBCASE("left to run out") {
        for (int tick = 0; tick < 600; ++tick) world.step({});
        CHECK(world.result == Result::lost);
    }
}

}  // namespace turncoat

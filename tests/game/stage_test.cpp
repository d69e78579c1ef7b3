// A run from its options to its result, and the score on the way.
#include "game/rules/chain.hpp"
#include "game/rules/score.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

constexpr int outro = 20;

/// The arena with two short stages. Each has one wasp, which hangs in view from tick 10.
std::shared_ptr<const Definitions> two_stages() {
    static const std::shared_ptr<const Definitions> definitions = [] {
        const std::shared_ptr<Definitions> made = editable_definitions();
        const Spawn wasp{10, find_named(made->hulls, "wasp"), {100, 100}, {.speed = 0.0f, .harmless = true}};
        Mode& mode = made->modes.back();
        mode.outro = outro;
        mode.stages = {
            &made->stages.emplace_back(StageDef{.name = "first", .scroll = 2, .spawns = {wasp}}),
            &made->stages.emplace_back(StageDef{.name = "second", .scroll = 2, .gun_level = 2, .spawns = {wasp}})};
        return made;
    }();
    return definitions;
}

void clear_stage(Arena& arena) {
    arena.run_until([&] { return arena.world.objects.count<Enemy>() > 0; });
    arena.shoot(arena.world.objects.all<Enemy>().front().id(), 60'000);
}

}  // namespace

TEST_CASE("a spawn appears on its tick, and the stage waits for the last enemy") {
    Arena arena({.definitions = two_stages()});
    CHECK(arena.run(10).world.objects.count<Enemy>() == 0);
    CHECK(arena.run(1).world.objects.count<Enemy>() == 1);
    CHECK_FALSE(arena.run(100).world.stage.over());
    clear_stage(arena);
    CHECK(arena.world.stage.over());
}

TEST_CASE("a ground unit moves with the scenery") {
    Arena arena({.definitions = two_stages()});
    const Id skiff = arena.spawn("skiff", {300, 100});
    CHECK(arena.run(10).position(skiff) == Vec2{300, 120});
    CHECK(arena.world.stage.scrolled() == 20);
}

TEST_CASE("the fleet flies on to the next stage, and the run is cleared after the last") {
    Arena arena({.definitions = two_stages()});
    const Id ally = arena.recruit("wasp");
    clear_stage(arena);
    CHECK(arena.run_until([&] { return arena.world.stage.number() == 2; }) == outro);
    CHECK(arena.is<Player>(ally));
    CHECK(arena.fleet().gun_level == 0);

    clear_stage(arena);
    CHECK(arena.run_until([&] { return arena.world.result == Result::cleared; }) == outro);
}

TEST_CASE("once a stage is over nothing can hurt you, and pickups fly in") {
    Arena arena({.definitions = two_stages()});
    clear_stage(arena);
    arena.hostile_bullet(arena.beside({}));
    const Id medal = arena.launch("medal", arena.beside({0, -120}));
    CHECK(arena.run(outro - 1).count(EventKind::struck) == 0);
    CHECK(arena.gone(medal));
}

TEST_CASE("allies that survive a stage are paid for by the slot") {
    Arena arena({.definitions = two_stages()});
    arena.recruit("wasp");
    arena.recruit("bulwark");
    clear_stage(arena);
    const int payout = (1 + hull_named("bulwark").slots) * arena.world.rules().score.survivor;
    CHECK(arena.latest(EventKind::stage_cleared).points == payout);
    CHECK(arena.world.stats.score == payout + arena.latest(EventKind::kill).points);
    CHECK(arena.run(outro).world.stats.survivor_payout == payout);
}

TEST_CASE("a chosen stage is played alone, from its own loadout") {
    CHECK(World(two_stages(), {.mode = "arena", .stage = 2}).fleets[0].gun_level == 2);

    Arena arena;
    arena.world = World(two_stages(), {.mode = "arena", .stage = 1});
    clear_stage(arena);
    CHECK(arena.run(outro).world.result == Result::cleared);
}

TEST_CASE("options that the definitions cannot meet are explained") {
    const auto start = [](const RunOptions& options) { return World(two_stages(), options).tick(); };
    CHECK_THROWS_WITH(start({.mode = "campain"}), "unknown mode 'campain'; did you mean 'campaign'?");
    CHECK_THROWS_WITH(start({.difficulty = "brutal"}),
                      "unknown difficulty 'brutal'; expected one of: easy, normal, hard, insane");
    CHECK_THROWS_WITH(start({.ship = "wasp"}), doctest::Contains("unknown ship 'wasp'"));
    CHECK_THROWS_WITH(start({.mode = "arena", .stage = 3}), "there is no stage 3: the last stage of 'arena' is 2");
    CHECK_THROWS_AS(start({.stage = 0}), Error);
    CHECK_THROWS_WITH(start({.players = 3}), "a run takes 1 to 2 players");
}

TEST_CASE("kills and medals score times the multiplier, which filled slots raise") {
    const HullKind& wasp = hull_named("wasp");
    for (const int allies : {0, 3, 8}) {
        Arena arena;
        arena.recruit_many(allies);
        CHECK(multiplier(arena.world) == 1 + allies);
        CHECK(arena.shoot(arena.spawn("wasp", {100, 100}), wasp.health).world.stats.score == wasp.score * (1 + allies));
        CHECK(arena.pickups("medal") == wasp.medals);

        arena.launch("medal", arena.beside({}));
        CHECK(arena.run(1).world.stats.score == (wasp.score + arena.world.rules().score.medal->score) * (1 + allies));
    }
}

TEST_CASE("a worthless ship gives no score and no medals") {
    Arena arena;
    arena.shoot(arena.spawn("wasp", {100, 100}, {.worthless = true}), 60'000);
    CHECK(arena.world.stats.kills == 1);
    CHECK(arena.world.stats.score == 0);
    CHECK(arena.pickups("medal") == 0);
}

TEST_CASE("a near pickup flies in, and a far one falls out of the field") {
    Arena arena;
    arena.launch("medal", arena.beside({60, 0}));
    arena.launch("medal", arena.beside({-200, 0}));
    arena.run_until([&] { return arena.pickups("medal") == 0; });
    CHECK(arena.world.stats.medals == 1);
}

TEST_CASE("each threshold gives one extra life") {
    Arena arena;
    const std::vector<int>& thresholds = arena.world.rules().score.extra_lives;
    const int lives = arena.fleet().lives;
    award(arena.world, {.points = thresholds.front() - 1});
    CHECK(arena.fleet().lives == lives);
    award(arena.world, {.points = 1});
    CHECK(arena.fleet().lives == lives + 1);
    award(arena.world, {.points = thresholds.back()});
    award(arena.world, {.points = thresholds.back()});
    CHECK(arena.fleet().lives == lives + static_cast<int>(thresholds.size()));
    CHECK(arena.fleet(1).lives == 0);
}

}  // namespace turncoat

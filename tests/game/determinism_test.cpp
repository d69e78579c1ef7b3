// The World is a value: the same seed and inputs give the same bits, and a copy is a snapshot.
#include <functional>
#include <set>

#include "game/draw/layers.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

// Both players change their minds five times a second. It depends on the tick alone, so any run can be resumed.
Input thrashing(std::int64_t tick) {
    Random random(static_cast<std::uint64_t>(tick / 12));
    Input input;
    for (PlayerInput& controls : input.seats) {
        controls.direction = static_cast<std::uint8_t>(random.below(PlayerInput::directions));
        controls.throttle = PlayerInput::full_throttle;
        if (random.below(4) > 0) controls.hold(Button::fire);
        if (random.below(2) == 0) controls.hold(Button::turn);
        if (random.below(3) == 0) controls.hold(Button::focus);
        if (random.below(40) == 0) controls.hold(Button::sacrifice);
    }
    return input;
}

World& fly(World& world, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) world.step(thrashing(world.tick()));
    return world;
}

/// A boss and one of each light hull, so that a few seconds use most of the rules.
World melee(std::uint64_t seed = 1) {
    World world(rule_set(), {.mode = "arena", .difficulty = "hard", .seed = seed, .players = 2});
    for (FleetState& fleet : world.fleets) fleet.lives = 99;
    spawn(world, "corvette", {240, 100});
    float x = 60;
    for (const char* hull : {"wasp", "lancer", "mimic", "tender", "skiff", "bulwark"}) {
        spawn(world, hull, {x += 55, 370}, Id::none, {.speed = 0.1f});
    }
    world.commit();
    return world;
}

std::size_t scripts_in_use(const World& world) {
    std::size_t scripts = 0;
    world.objects.for_each<Bullet>(
        [&](const Bullet& bullet) { scripts += bullet.script() != pattern::ScriptId::none ? 1 : 0; });
    world.objects.for_each<Ship>([&](const Ship& ship) {
        const auto* weapon = ship.components.get<Weapon>();
        scripts += weapon && weapon->volley != pattern::ScriptId::none ? 1 : 0;
    });
    return scripts;
}

bool books_balance(const World& world) {
    const auto hostile = std::ranges::count_if(world.objects.all<Bullet>(), &Bullet::hostile);
    return world.scripts.running() == scripts_in_use(world) && world.hostile_bullets == hostile;
}

}  // namespace

TEST_CASE("the same seed and inputs give the same hash, and another seed gives another") {
    World first = melee();
    World second = melee();
    World other = melee(2);
    CHECK(fly(first, 400).hash() == fly(second, 400).hash());
    CHECK(first.hash() != fly(other, 400).hash());
    CHECK(first.stats.turned > 0);
    CHECK(first.stats.peak_bullets > 0);
}

TEST_CASE("a snapshot that is restored and run on matches the uninterrupted run") {
    auto original = std::make_unique<World>(melee());
    const World snapshot = fly(*original, 250);
    const std::uint64_t uninterrupted = fly(*original, 250).hash();
    // With the original gone, a pointer into it is one that the sanitizers will see.
    original.reset();

    World restored = melee(7);
    fly(restored, 50) = snapshot;
    CHECK(restored.hash() == snapshot.hash());
    CHECK(fly(restored, 250).hash() == uninterrupted);
}

TEST_CASE("drawing changes nothing, and puts hostile bullets above all else") {
    World drawn = melee();
    World unseen = melee();
    DrawList list;
    for (int tick = 0; tick < 300; ++tick) {
        list.reset(0.5f);
        fly(drawn, 1).draw(list);
    }
    CHECK(drawn.hash() == fly(unseen, 300).hash());

    spawn(drawn, "orb", {10, 10});
    drawn.commit();
    drawn.draw(list);
    CHECK(list.in_order().back().sprite.layer == layers::hostile_bullets);
}

TEST_CASE("whatever can change the future changes the hash") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    const Id enemy = arena.launch("bulwark", {100, 100});
    const Path left{{{.at = {-50, 50}}}};
    const Path right{{{.at = {50, 50}}}};
    const std::vector<std::function<void(Arena&)>> changes{
        [](Arena& /*unchanged*/) {},
        [](Arena& copy) { copy.world.random.next(); },
        [](Arena& copy) { copy.world.heat = 0.5f; },
        [](Arena& copy) { ++copy.world.stats.score; },
        [](Arena& copy) { ++copy.fleet().charge; },
        [](Arena& copy) { ++copy.fleet().firepower; },
        [](Arena& copy) { copy.fleet().turn_lock.start(1); },
        [](Arena& copy) { copy.hostile_bullet({}, {0, 1}); },
        [](Arena& copy) { copy.hostile_bullet({}, {0, 2}); },
        [&](Arena& copy) { --copy.component<Ally>(ally).pips; },
        [&](Arena& copy) { ++copy.ship(enemy).position.x; },
        [&](Arena& copy) { --copy.component<Health>(enemy).points; },
        [&](Arena& copy) { ++copy.component<Weapon>(enemy).reload.left; },
        [&](Arena& copy) { copy.component<PathFollower>(enemy).path = &left; },
        [&](Arena& copy) { copy.component<PathFollower>(enemy).path = &right; },
    };
    std::set<std::uint64_t> hashes;
    for (const auto& change : changes) {
        Arena copy = arena;
        change(copy);
        CHECK(hashes.insert(copy.world.hash()).second);
    }
    CHECK(Arena({.difficulty = "easy"}).world.hash() != Arena({.difficulty = "hard"}).world.hash());
}

TEST_CASE("every script is released with its bullet or its weapon") {
    World world = melee();
    std::size_t most = 0;
    for (int tick = 0; tick < 600; ++tick) {
        REQUIRE(books_balance(fly(world, 1)));
        most = std::max(most, world.scripts.running());
    }
    CHECK(most > 1);
}

TEST_CASE("a script that is cut short is released too") {
    const pattern::Program endless =
        pattern_of("<fire><speed>0</speed><bullet><action><wait>999</wait></action></bullet></fire><wait>999</wait>");
    const WeaponKind weapon{.pattern = &endless, .bullet = find_named(rule_set()->bullets, "orb")};
    Arena arena;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -150}));
    arm(arena.world, arena.ship(wasp), weapon);
    REQUIRE(arena.run(2).world.scripts.running() == 2);

    SUBCASE("its ship is killed") {
        CHECK(arena.shoot(wasp, 60'000).world.scripts.running() == 1);
    }
    SUBCASE("its ship is turned, and its bullet cleared") {
        CHECK(arena.press(Button::turn).run(20).world.scripts.running() == 0);
    }
}

TEST_CASE("a whole campaign ends, leaks no script, and can be resumed from any snapshot" *
          doctest::test_suite("slow")) {
    for (const Difficulty& difficulty : shipped()->difficulties) {
        for (const int players : {1, 2}) {
            CAPTURE(difficulty.name);
            World world(shipped(), {.difficulty = difficulty.name, .players = players});
            for (int seat = 0; seat < players; ++seat) world.fleets[seat].lives = 10'000;
            while (world.result == Result::running) {
                World snapshot = world;
                REQUIRE(fly(world, 600).hash() == fly(snapshot, 600).hash());
                REQUIRE(books_balance(world));
                REQUIRE(world.tick() < 60 * 60 * 15 * static_cast<int>(world.mode().stages.size()));
            }
            CHECK(world.result == Result::cleared);
        }
    }
}

}  // namespace turncoat

#include "pilot/world_sensor.hpp"

#include "game/objects/factory.hpp"
#include "pilot/flight.hpp"
#include "support/printers.hpp"

namespace turncoat::pilot {
namespace {

struct View {
    void add(std::string_view kind, Vec2 position, const SpawnOverrides& overrides = {}) {
        spawn(world, kind, position, Id::none, overrides);
        world.commit();
    }

    const Observation& look() { return sensor.look(world); }

    World world = shipped_world();
    WorldSensor sensor{0};
};

}  // namespace

TEST_CASE_FIXTURE(View, "what is off screen is out of sight") {
    for (const char* kind : {"wasp", "orb", "lance", "medal"}) {
        add(kind, {100, -30});
        add(kind, {510, 300});
        add(kind, {100, 200});
    }
    const Observation& observation = look();
    REQUIRE(observation.enemies.size() == 1);
    REQUIRE(observation.bullets.size() == 1);
    CHECK(observation.lines.size() == 1);
    CHECK(observation.pickups.size() == 1);
    CHECK(observation.enemies[0].position == Vec2{100, 200});
    CHECK(observation.bullets[0].position == Vec2{100, 200});
}

TEST_CASE_FIXTURE(View, "the fleet's own shots are not seen as bullets") {
    add("shot", {100, 200}, {.side = Side::friendly});
    CHECK(look().bullets.empty());
}

TEST_CASE_FIXTURE(View, "a lance is a line with no speed until it flies") {
    add("lance", {100, 200}, {.velocity = {0, 3}});
    REQUIRE(look().lines.size() == 1);
    CHECK(look().lines[0].direction == Vec2{0, 1});
    CHECK(look().bullets.empty());

    for (int tick = 0; tick <= world.difficulty().lance_warning; ++tick) world.step({});
    CHECK(look().lines.empty());
    REQUIRE(look().bullets.size() == 1);
    CHECK(look().bullets[0].velocity == Vec2{0, 3});
}

TEST_CASE_FIXTURE(View, "a bullet's bend is found by watching it, and a first glance shows none") {
    add("mimic", {240, 100});
    const auto bent = [](const SeenBullet& bullet) { return bullet.bend != Vec2{}; };
    while (world.tick() < 300 && std::ranges::none_of(look().bullets, bent)) world.step({});
    CHECK(world.tick() < 300);

    WorldSensor fresh(0);
    CHECK(std::ranges::none_of(fresh.look(world).bullets, bent));
}

}  // namespace turncoat::pilot

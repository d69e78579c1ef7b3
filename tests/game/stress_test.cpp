#include <doctest/doctest.h>

#include "game/collision/fast_bounds.hpp"
#include "game/collision/spatial_grid.hpp"
#include "game/world.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

Vec2 in_or_near_the_field(Random& random) {
    const float x = random.between(-100, 580);
    return {x, random.between(-100, 740)};
}

TEST_CASE("the stress mode keeps its numbers up while bullets graze and leave, and enemies die") {
    World world(rule_set(), {.mode = "stress", .bullets = 3000});
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        world.step({});
        REQUIRE(std::ranges::count_if(world.objects.all<Bullet>(), &Bullet::hostile) == 3000);
        REQUIRE(world.objects.count<Enemy>() == 200);
    }
    CHECK(world.stats.grazes > 0);
    CHECK(world.stats.kills > 0);
    CHECK(world.stats.deaths == 0);
}

TEST_CASE("only a stress mode takes a number of bullets, and only so many") {
    const Definitions& definitions = *rule_set();
    CHECK_THROWS_WITH(Run(definitions, {.bullets = 5}), doctest::Contains("'campaign' is not one"));
    CHECK_NOTHROW(Run(definitions, {.mode = "stress", .bullets = Respawn::most_bullets}));
    CHECK_THROWS_AS(Run(definitions, {.mode = "stress", .bullets = Respawn::most_bullets + 1}), Error);
}

TEST_CASE("a grid offers every box that holds a point, the last first, and few others") {
    Random random;
    std::vector<Rect> boxes(300);
    for (Rect& box : boxes) box = Rect::around(in_or_near_the_field(random), {}).grown(random.between(1, 40));
    SpatialGrid grid;
    grid.fill(boxes);
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 point = in_or_near_the_field(random);
        const std::span<const std::uint32_t> offered = grid.near(point);
        const auto holds = [&](const Rect& box) { return box.contains(point); };
        REQUIRE(std::ranges::count_if(offered, [&](std::uint32_t place) { return holds(boxes[place]); }) ==
                std::ranges::count_if(boxes, holds));
        REQUIRE(std::ranges::is_sorted(offered, std::greater{}));
        REQUIRE(offered.size() < 40);
    }
}

TEST_CASE("a fence holds what its rectangle contains, edges and all") {
    const Rect area{{0, -3}, {5, 8}};
    for (const float x : {-0.01f, -0.0f, 0.0f, 2.0f, 5.0f, 5.01f, std::nanf("")}) {
        for (const float y : {-3.01f, -3.0f, 0.0f, 8.0f, 8.01f})
            CHECK(FastBounds(area).holds({x, y}) == area.contains({x, y}));
    }
}

}  // namespace
}  // namespace turncoat

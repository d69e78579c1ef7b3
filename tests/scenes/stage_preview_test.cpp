#include "scenes/preview/stage_preview.hpp"

#include <doctest/doctest.h>

#include "support/shipped.hpp"

using namespace turncoat;

namespace {

World at(StagePosition bookmark) {
    return preview_from(shipped_content().gameplay.definitions, {}, bookmark);
}

}  // namespace

TEST_CASE("a rehearsal starts from any second of its stage, unharmed, and comes back to the same place") {
    const World world = at({1500, 1500});
    CHECK(world.stage.clock() == 1500);
    CHECK(world.stats.deaths == 0);
    CHECK(at(StagePosition::of(world)).hash() == world.hash());
    CHECK(at(StagePosition::beside(world, true)).stage.clock() == 1620);
    CHECK(at(StagePosition::beside(world, false)).stage.clock() == 1380);
}

TEST_CASE("moving through a rehearsal stops at each of a boss's attacks, and then goes past it") {
    const World first = at({1'000'000, 0});
    REQUIRE(first.boss() != nullptr);
    const World second = at(StagePosition::beside(first, true));
    REQUIRE(second.boss() != nullptr);
    CHECK(second.boss()->components.get<Boss>()->attack == 1);
    CHECK(at(StagePosition::of(second)).hash() == second.hash());
    CHECK(at(StagePosition::beside(second, false)).hash() == first.hash());
    CHECK(at(StagePosition::beside(second, true)).boss() == nullptr);
}

TEST_CASE("a rehearsal cannot be lost") {
    World world(shipped_content().gameplay.definitions, {.difficulty = "insane"});
    while (world.stats.deaths < 5 && world.tick() < 5000) step_preview(world, {});
    CHECK(world.stats.deaths == 5);
    CHECK(world.result == Result::running);
}

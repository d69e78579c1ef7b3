#include "replay/snapshots.hpp"

#include <doctest/doctest.h>

#include "support/shipped.hpp"

namespace turncoat {
namespace {

TEST_CASE("only a few snapshots are kept of a crowded World, the first and the latest among them") {
    World world(shipped_content().gameplay.definitions, {.mode = "stress", .bullets = 450'000});
    Snapshots snapshots(world);
    for (int tick = 0; tick < 6; ++tick) {
        world.step({});
        snapshots.keep(world);
    }
    CHECK(snapshots.size() == 4);
    CHECK(snapshots.before(0).tick() == 0);
    CHECK(snapshots.before(6).tick() == 6);
}

TEST_CASE("a snapshot in storage that has been used before is the World that it was taken of") {
    World world(shipped_content().gameplay.definitions, {.mode = "stress", .bullets = 50});
    Snapshots snapshots(world);
    snapshots.reserve();
    for (int round = 0; round < 3; ++round) {
        world.step({});
        snapshots.keep(world);
        CHECK(snapshots.before(world.tick()).hash() == world.hash());
        snapshots.drop_after(0);
        CHECK(snapshots.size() == 1);
    }
}

}  // namespace
}  // namespace turncoat

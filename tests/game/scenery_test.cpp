// Things that are shot by the hundred: when they come into range, what they give, and how they set each other off.
#include "support/arena.hpp"

namespace turncoat {
namespace {

Arena yard() {
    return chain_arena({{"ships/keg.toml", R"(version = 1
health = 10
charge = 0
exposed_at = 190
harmless = true
hitbox = { radius = 10 }
explodes = { radius = 40, damage = 500, fuse = 6 }
hostile = { sprite = "none.svg" }
)"},
                        {"ships/tanker.toml", R"(version = 1
health = 10
score = 100
hitbox = { radius = 10 }
hostile = { sprite = "none.svg" }
part = [{ hull = "keg", offset = [30, 0] }]
)"},
                        {"ships/mote.toml", R"(version = 1
health = 10
charge = 1
hitbox = { radius = 10 }
hostile = { sprite = "none.svg" }
)"}});
}

}  // namespace

TEST_CASE("shots pass through a hull until it is as far down as it is exposed") {
    Arena arena = yard();
    const Id far = arena.spawn("keg", {100, 189});
    const Id near = arena.spawn("keg", {300, 190});
    arena.shoot(far, 100).shoot(near, 100);
    CHECK_FALSE(arena.gone(far));
    CHECK(arena.gone(near));
}

TEST_CASE("an explosion runs along a row one fuse at a time, out of range too, and stops at a gap") {
    Arena arena = yard();
    const Id first = arena.spawn("keg", {100, 220});
    const Id second = arena.spawn("keg", {100, 180});
    const Id third = arena.spawn("keg", {100, 140});
    const Id bystander = arena.spawn("wasp", {140, 140});
    const Id apart = arena.spawn("keg", {100, 80});
    arena.shoot(first, 100);
    CHECK(arena.run_until([&] { return arena.gone(second); }) == 6);
    CHECK_FALSE(arena.gone(bystander));
    CHECK(arena.run_until([&] { return arena.gone(third); }) >= 5);
    CHECK(arena.gone(bystander));
    CHECK_FALSE(arena.run(60).gone(apart));
    CHECK(arena.world.stats.kills == 4);
}

TEST_CASE("a ship whose part explodes is killed and paid for once") {
    Arena arena = yard();
    arena.shoot(arena.spawn("tanker", {100, 100}), 100);
    CHECK(arena.world.stats.kills == 2);
    CHECK(arena.world.stats.score == 100);
}

TEST_CASE("a part is in range wherever it is held") {
    Arena arena = yard();
    arena.spawn("tanker", {100, 100});
    arena.shoot(arena.world.objects.all<Enemy>().back().id(), 100);
    CHECK(arena.count(EventKind::detonated) == 1);
}

TEST_CASE("a hull may give its own charge for a close kill, and one that gives none does not keep the chain") {
    Arena arena = yard();
    arena.fleet().charge = 50;
    arena.world.chain = {.level = 3, .idle = 100};
    arena.shoot(arena.spawn("keg", arena.beside({0, -100})), 100);
    CHECK(arena.fleet().charge == 50);
    CHECK(arena.world.chain.idle >= 100);
    arena.shoot(arena.spawn("mote", arena.beside({0, -100})), 100);
    CHECK(arena.fleet().charge == 51);
    CHECK(arena.world.chain.idle == 0);
}

}  // namespace turncoat

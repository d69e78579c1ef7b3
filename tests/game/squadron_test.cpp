#include "game/rules/promotion.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

Id five_wasps(Arena& arena) {
    return arena.launch("wasp", arena.beside({0, -150}), {.speed = 0.0f, .harmless = true, .wingmen = 4});
}

Id wingman_of(const Arena& arena, Id leader) {
    return std::ranges::find_if(arena.world.objects.all<Enemy>(),
                                [&](const Enemy& one) { return follows(one, leader); })
        ->id();
}

}  // namespace

TEST_CASE("a squadron flies in a vee behind a sturdier leader") {
    Arena arena = chain_arena();
    const Id leader = five_wasps(arena);
    CHECK(squadron_size(arena.world, arena.ship(leader)) == 5);
    CHECK(arena.component<Health>(leader).full == 4 * arena.component<Health>(wingman_of(arena, leader)).full);
    float across = 0;
    for (const Enemy& ship : arena.world.objects.all<Enemy>()) {
        across += ship.position.x - arena.position(leader).x;
        CHECK((ship.id() == leader || ship.position.y < arena.position(leader).y));
    }
    CHECK(std::abs(across) < 0.01f);
}

TEST_CASE("turning the leader brings the survivors, for one price and at most two of chain") {
    Arena arena = chain_arena();
    const Id leader = five_wasps(arena);
    arena.shoot(wingman_of(arena, leader), 60);
    arena.spawn("skiff", arena.beside({0, -60}));
    CHECK(arena.run(1).fleet().marked == leader);
    CHECK(prospect_of(arena.world, arena.ship(leader), 0) == Enlistment::promoted);

    arena.fleet().charge = 40;
    arena.press(Button::turn).run(20);
    CHECK(arena.roster() == "wasp:veteran wasp");
    CHECK(arena.latest(EventKind::squadron_turned).amount == 4);
    CHECK(arena.world.chain.level == 3);
    CHECK(arena.fleet().charge == about(7 + 0.8f, 0.2));
}

TEST_CASE("a whole squadron of nine makes an ace at one stroke") {
    Arena arena = chain_arena();
    arena.launch("wasp", arena.beside({0, -150}), {.speed = 0.0f, .harmless = true, .wingmen = 8});
    arena.run(1).fleet().charge = 40;
    arena.press(Button::turn).run(20);
    CHECK(arena.roster() == "wasp:ace");
}

TEST_CASE("shooting the leader scatters the rest, up the field and unarmed") {
    Arena arena = chain_arena();
    const Id leader = arena.launch("wasp", {240, 300}, {.speed = 0.0f, .wingmen = 4});
    arena.shoot(leader, 240);
    CHECK(arena.count(EventKind::scattered) == 1);
    arena.run_until([&] { return arena.world.objects.count<Enemy>() == 0; }, 300);
    CHECK(arena.world.stats.kills == 1);
    CHECK(arena.world.stats.peak_bullets == 0);
}

}  // namespace turncoat

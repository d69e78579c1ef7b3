#include "game/rules/cash_in.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/score.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

void ring_of_bullets(Arena& arena, int count, float radius) {
    const int middle = count / 2;
    for (int i = 0; i < count; ++i)
        arena.hostile_bullet(arena.beside(heading(static_cast<float>(i - middle) * 3) * radius));
}

// Ten bullets in a recruit's blast, and ten more that only an ace's would reach. The chain is at 8.
Arena ripe(std::initializer_list<const char*> fleet) {
    Arena arena = chain_arena();
    for (const char* entry : fleet) arena.ally(entry);
    raise_chain(arena.run(60).world, 7, {});
    ring_of_bullets(arena, 10, 130);
    ring_of_bullets(arena, 10, 210);
    arena.fleet().charge = 40;
    return arena;
}

}  // namespace

TEST_CASE("a sacrifice pays each bullet and ship in its blast, times the chain, times the rank, and halves the chain") {
    Arena arena = ripe({"wasp:veteran"});
    arena.spawn("bulwark", arena.beside({150, 0}));
    arena.spawn("bulwark", arena.beside({-150, 0}), {.worthless = true});
    arena.press(Button::sacrifice).run(1);
    CHECK(arena.world.stats.score == (10 * 25 + 2 * 100) * 8 * 2);
    CHECK(arena.world.hostile_bullets == 10);
    CHECK(arena.world.chain.level == 4);
    CHECK(arena.fleet().safe.left == 30);
    CHECK(arena.fleet().charge == 40);

    // The coins have been paid for.
    CHECK(arena.pickups("coin") == 10);
    CHECK(arena.run(100).world.stats.score == arena.world.stats.run[ScoreSource::cash]);
    CHECK(arena.world.stats.medals == 0);
}

TEST_CASE("rank widens the blast, and a good one refunds a turning") {
    Arena arena = ripe({"wasp:ace"});
    arena.press(Button::sacrifice).run(1);
    CHECK(arena.world.stats.score == 20 * 25 * 8 * 4);
    CHECK(arena.fleet().charge == 40 + 33);
}

TEST_CASE("holding the button for half a second sends the best ship after the first, and all is paid at its rank") {
    Arena arena = ripe({"lancer:veteran", "wasp:ace", "skiff"});
    const CashQuote quote = quote_cash_in(arena.run(1).world, 0);
    CHECK(arena.hold(Button::sacrifice).run(30).roster() == "lancer:veteran wasp:ace");
    CHECK(arena.world.stats.score == 10 * 25 * 8);
    CHECK(quote.pressed == arena.world.stats.score);

    SUBCASE("held") {
        CHECK(arena.run(200).roster() == "lancer:veteran");
        CHECK(arena.world.stats.score == 20 * 25 * 8 * 4);
        CHECK(quote.held == arena.world.stats.score);
        CHECK(arena.world.chain.level == 4);
        CHECK(arena.count(EventKind::refunded) == 1);
        CHECK(arena.world.stats.sacrifices == 1);
    }
    SUBCASE("let go just in time") {
        CHECK(arena.let_go().run(1).hold(Button::sacrifice).run(100).roster() == "lancer:veteran wasp:ace");
    }
}

TEST_CASE("an escort or bare charge clears the bullets, but pays nothing and leaves the chain") {
    Arena arena = ripe({});
    SUBCASE("an escort") {
        arena.launch("wasp", arena.beside({}), {.side = Side::friendly, .joins_fleet = true, .escort = true});
    }
    SUBCASE("charge") {}
    arena.hold(Button::sacrifice).run(60);
    CHECK(arena.world.hostile_bullets == 10);
    CHECK(arena.world.stats.score == 0);
    CHECK(arena.world.chain.level == 8);
}

TEST_CASE("only the rescue after a hit voids an attack's bonus, and no best ship follows it") {
    Arena arena = chain_arena();
    for (const char* entry : {"wasp", "skiff", "lancer", "gnat:ace"}) arena.ally(entry);
    const Id boss = arena.launch("corvette", {240, 150});
    arena.run_until([&] { return attack_under_way(arena.world) != nullptr; });

    SUBCASE("chosen") {
        CHECK(arena.press(Button::sacrifice).run(1).roster() == "skiff lancer gnat:ace");
        CHECK_FALSE(arena.component<Boss>(boss).spoiled);
    }
    SUBCASE("a rescue") {
        arena.hit(arena.flagship()).hold(Button::sacrifice).run(60);
        CHECK(arena.roster() == "lancer gnat:ace");
        CHECK(arena.world.stats.deaths == 0);
        CHECK(arena.component<Boss>(boss).spoiled);
    }
}

TEST_CASE("a ship pays once in a held cash-in, wherever it flies meanwhile") {
    Arena arena = ripe({"wasp:ace", "skiff"});
    const Id leaving = arena.spawn("bulwark", arena.beside({100, 0}), {.health = 1'000'000});
    const Id coming = arena.spawn("turret", {20, 20}, {.health = 1'000'000});
    arena.hold(Button::sacrifice).run(1);
    int slots = 2;
    SUBCASE("out to the wider ring") {
        arena.ship(leaving).position = arena.beside({220, 0});
    }
    SUBCASE("into the first") {
        arena.ship(coming).position = arena.beside({-100, 0});
        slots += 2;
    }
    arena.run(40);
    CHECK(arena.fleet().cash_in.value == 20 * 25 + slots * 100);
}

TEST_CASE("the score stops at the greatest that a replay can hold") {
    Arena arena = chain_arena();
    for (int i = 0; i < 200; ++i) add_score(arena.world, {ScoreSource::cash, 100'000'000'000'000'000});
    CHECK(arena.world.stats.score == RunStats::greatest_score);
}

}  // namespace turncoat

// The bomb, and the save after a hit.
#include "game/rules/allies.hpp"
#include "support/arena.hpp"

namespace turncoat {

TEST_CASE("a sacrifice takes the most damaged light ally, which is marked beforehand") {
    Arena arena;
    const Id heavy = arena.recruit("bulwark", {0, 50});
    const std::vector<Id> light = arena.recruit_many(3);
    arena.component<Ally>(heavy).pips = 1;
    arena.component<Ally>(light[1]).pips = 3;
    CHECK(arena.run(1).fleet().sacrifice_target == light[1]);

    CHECK(arena.press(Button::sacrifice).run(1).gone(light[1]));
    CHECK(filled_slots(arena.world) == 2 + hull_named("bulwark").slots);
    CHECK(arena.fleet().charge == 33);
}

TEST_CASE("a heavy ally is taken when no light one is left") {
    Arena arena;
    const Id heavy = arena.recruit("bulwark");
    CHECK(arena.press(Button::sacrifice).run(1).gone(heavy));
}

TEST_CASE("with no ally a sacrifice costs 33 charge") {
    Arena arena;
    SUBCASE("enough") {
        arena.fleet().charge = 70;
        CHECK(arena.press(Button::sacrifice).run(1).count(EventKind::sacrifice) == 1);
        CHECK(arena.fleet().charge == 37);
    }
    SUBCASE("too little") {
        arena.fleet().charge = 32;
        CHECK(arena.press(Button::sacrifice).run(1).count(EventKind::sacrifice) == 0);
    }
}

TEST_CASE("the same 33 charge cannot buy both a sacrifice and a turning") {
    Arena arena;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -160}));
    SUBCASE("33") {
        CHECK(arena.press(Button::turn).run(2).press(Button::sacrifice).run(20).is<Enemy>(wasp));
    }
    SUBCASE("66") {
        arena.fleet().charge = 66;
        CHECK(arena.press(Button::turn).run(2).press(Button::sacrifice).run(20).is<Player>(wasp));
    }
    CHECK(arena.fleet().charge == 0);
}

TEST_CASE("bullets within 140 units of the ally and of the flagship become medals") {
    Arena arena;
    arena.recruit("wasp", {0, -100});
    for (const Vec2 offset : {Vec2{0, -240}, {-140, 0}, {0, -241}, {141, 0}})
        arena.hostile_bullet(arena.beside(offset));
    arena.press(Button::sacrifice).run(1);
    CHECK(arena.world.hostile_bullets == 2);
    CHECK(arena.pickups("medal") == 2);
    CHECK(arena.run(120).world.stats.medals == 2);
}

TEST_CASE("the ally's blast hurts enemies in it") {
    Arena arena;
    arena.recruit("wasp", {0, -100});
    const Id inside = arena.spawn("wasp", arena.beside({0, -230}), {.health = 1});
    const Id outside = arena.spawn("wasp", arena.beside({0, -300}), {.health = 1});
    arena.press(Button::sacrifice).run(1);
    CHECK(arena.gone(inside));
    CHECK_FALSE(arena.gone(outside));
}

TEST_CASE("a sacrifice gives a second and a half of safety") {
    Arena arena;
    arena.press(Button::sacrifice).run(1).hostile_bullet(arena.beside({}));
    CHECK(arena.run_until([&] { return arena.fleet().life == FlagshipStatus::struck; }) == 90);
}

TEST_CASE("a sacrifice needs four seconds to return") {
    Arena arena;
    arena.recruit_many(2);
    arena.press(Button::sacrifice).run(1);
    CHECK(filled_slots(Arena(arena).run(238).press(Button::sacrifice).run(1).world) == 1);
    CHECK(filled_slots(arena.run(239).press(Button::sacrifice).run(1).world) == 0);
}

TEST_CASE("up to 10 ticks after a hit a sacrifice still saves you, for two allies") {
    Arena arena;
    arena.recruit_many(3);
    arena.hit(arena.flagship());
    SUBCASE("on the tenth") {
        CHECK(arena.run(9).press(Button::sacrifice).run(30).world.stats.deaths == 0);
        CHECK(filled_slots(arena.world) == 1);
    }
    SUBCASE("on the eleventh") {
        CHECK(arena.run(10).press(Button::sacrifice).run(30).world.stats.deaths == 1);
        CHECK(arena.count(EventKind::sacrifice) == 0);
    }
}

TEST_CASE("your last ally is enough to save you, but charge is not") {
    Arena arena;
    arena.fleet().charge = 100;
    const auto deaths = [&] { return arena.hit(arena.flagship()).press(Button::sacrifice).run(30).world.stats.deaths; };
    SUBCASE("an ally") {
        const Id ally = arena.recruit("wasp");
        CHECK(deaths() == 0);
        CHECK(arena.gone(ally));
    }
    SUBCASE("charge") {
        CHECK(deaths() == 1);
    }
}

}  // namespace turncoat

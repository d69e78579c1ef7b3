// Marking, the turn shot, the change of sides, and the white flag.
#include "game/rules/turning.hpp"

#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

bool marked_at(float degrees, float gap, std::string_view hull = "wasp") {
    Arena arena;
    const Id enemy = arena.spawn(hull, arena.beside(heading(degrees) * gap));
    return arena.run(1).fleet().marked == enemy;
}

}  // namespace

TEST_CASE("an enemy is marked within 170 units and 65 degrees of straight ahead") {
    CHECK(marked_at(0, 170));
    CHECK_FALSE(marked_at(0, 170.5f));
    for (const float side : {-1.0f, 1.0f}) {
        CHECK(marked_at(side * 64.5f, 100));
        CHECK_FALSE(marked_at(side * 65.5f, 100));
    }
    CHECK_FALSE(marked_at(180, 100));
}

TEST_CASE("the nearest eligible enemy is the one marked") {
    Arena arena;
    arena.spawn("wasp", arena.beside({0, -150}));
    const Id nearer = arena.spawn("wasp", arena.beside({60, -100}));
    arena.spawn("wasp", arena.beside({-60, -130}));
    arena.spawn("bulwark", arena.beside({0, -60}));
    CHECK(arena.run(1).fleet().marked == nearer);
}

TEST_CASE("an enemy that is off screen is not marked") {
    Arena arena;
    arena.place_flagship({240, 60});
    arena.spawn("wasp", {240, -5});
    CHECK(arena.run(1).fleet().marked == Id::none);
}

TEST_CASE("a turned ship keeps its id and its place, and obeys the player") {
    Arena arena;
    const Vec2 place = arena.beside({40, -80});
    const Id wasp = arena.spawn("wasp", place);

    arena.press(Button::turn).run(20);
    REQUIRE(arena.is<Player>(wasp));
    CHECK(arena.position(wasp) == place);
    CHECK(arena.world.stats.turned == 1);
    CHECK(arena.world.stats.kills == 0);
    CHECK(arena.steer({-1, 0}).run(10).position(wasp) == place - Vec2{45, 0});
}

TEST_CASE("the turn shot homes on a moving mark, past other ships") {
    Arena arena;
    const Id wasp = arena.launch("wasp", arena.beside({130, -100}), {.speed = 4.0f, .harmless = true});
    arena.press(Button::turn).run(1);
    const Id in_the_way = arena.spawn("wasp", arena.beside({50, -35}));
    arena.run(20);
    CHECK(arena.is<Player>(wasp));
    CHECK(arena.is<Enemy>(in_the_way));
}

TEST_CASE("a turning costs 33, paid when it succeeds") {
    Arena arena;
    arena.fleet().charge = 80;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -150}));
    CHECK(arena.press(Button::turn).run(2).fleet().charge == 80);
    REQUIRE(arena.run(20).is<Player>(wasp));
    CHECK(arena.fleet().charge == 47);
}

TEST_CASE("with less than 33 charge the button does nothing") {
    Arena arena;
    arena.fleet().charge = 32;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -100}));
    CHECK(arena.press(Button::turn).run(30).is<Enemy>(wasp));
    CHECK(arena.count(EventKind::turn_shot) == 0);
}

TEST_CASE("holding the button turns one ship only") {
    Arena arena;
    arena.fleet().charge = 100;
    arena.spawn("wasp", arena.beside({-40, -100}));
    arena.spawn("wasp", arena.beside({40, -100}));
    CHECK(arena.hold(Button::turn).run(90).world.stats.turned == 1);
}

TEST_CASE("a miss costs nothing, and locks the turn shot for half a second") {
    Arena arena;
    SUBCASE("fired at nothing") {
        arena.press(Button::turn).run(1);
    }
    SUBCASE("the mark dies first") {
        const Id wasp = arena.spawn("wasp", arena.beside({0, -150}));
        arena.press(Button::turn).run(1).world.objects.release(wasp);
    }
    arena.run_until([&] { return arena.count(EventKind::turn_missed) == 1; });
    CHECK(arena.fleet().charge == 33);
    CHECK(arena.bullets(Bullet::Role::turn_shot).empty());

    CHECK(Arena(arena).run(28).press(Button::turn).run(1).count(EventKind::turn_shot) == 1);
    CHECK(arena.run(29).press(Button::turn).run(1).count(EventKind::turn_shot) == 2);
}

TEST_CASE("your own fire does not kill the ship that you are turning") {
    Arena arena;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -165}), {.health = 1});
    arena.hold(Button::fire).run(5);
    SUBCASE("left alone, it would") {
        CHECK(arena.run(20).gone(wasp));
    }
    SUBCASE("turned") {
        CHECK(arena.press(Button::turn).run(20).is<Player>(wasp));
    }
}

TEST_CASE("a turning clears hostile bullets within 48 units of the recruit") {
    Arena arena;
    const Vec2 place = arena.beside({0, -100});
    arena.spawn("wasp", place);
    arena.hostile_bullet(place + Vec2{48, 0});
    arena.hostile_bullet(place + Vec2{-49, 0});
    const std::vector<Bullet> left = arena.press(Button::turn).run(20).bullets(Bullet::Role::hostile);
    REQUIRE(left.size() == 1);
    CHECK(left[0].position == place + Vec2{-49, 0});
}

TEST_CASE("a ship keeps its parts and other components when it is turned, and when it is turned back") {
    Arena arena;
    const Id wasp = arena.spawn("wasp", arena.beside({0, -100}), {.name = "leader", .health = 500});
    const Id rotor = spawn(arena.world, "dreadnought-rotor", {10, 0}, wasp);
    arena.shoot(wasp, 100).press(Button::turn).run(40);

    CHECK(arena.is<Player>(wasp));
    CHECK(arena.is<Player>(rotor));
    CHECK(find_by_name(arena.world.objects, "leader") == wasp);
    CHECK(arena.component<Health>(wasp).points == 400);
    CHECK(arena.ship(wasp).look.image != hull_named("wasp").hostile.value_or(HullLoadout{}).look.image);
    CHECK_FALSE(arena.ship(wasp).components.has<PathFollower>());
    arena.steer({1, 0}).run(10).let_go();
    CHECK(distance(arena.position(rotor), arena.position(wasp)) == about(10));

    const Vec2 place = arena.position(wasp);
    turn_back(arena.world, arena.ship(wasp));
    arena.world.commit();
    CHECK(arena.is<Enemy>(wasp));
    CHECK(arena.is<Enemy>(rotor));
    CHECK(arena.position(wasp) == place);
    CHECK(arena.world.objects.hierarchy().parent_of(rotor) == wasp);
    CHECK(arena.component<Health>(wasp).points == 400);
    CHECK(arena.ship(wasp).components.has<PathFollower>());
    CHECK_FALSE(arena.ship(wasp).components.has<Ally>());
}

TEST_CASE("a ship pays its score and its cargo once, however often it is turned") {
    Arena arena;
    arena.fleet().charge = 100;
    const Id tender = arena.spawn("tender", arena.beside({0, -100}));
    arena.press(Button::turn).run(10);
    CHECK(arena.latest(EventKind::turned).points >= hull_named("tender").score);

    turn_back(arena.world, arena.ship(tender));
    arena.run(1).press(Button::turn).run(10);
    CHECK(arena.count(EventKind::turned) == 2);
    CHECK(arena.latest(EventKind::turned).points == 0);
    CHECK(arena.pickups("power") + arena.count(EventKind::power_up) == 1);
}

TEST_CASE("a heavy hull cannot be turned until it is worn to a quarter of its health") {
    Arena arena;
    const Id heavy = arena.spawn("bulwark", arena.beside({0, -100}), {.health = 1000});
    arena.shoot(heavy, 749).press(Button::turn).run(60);
    CHECK(arena.is<Enemy>(heavy));
    CHECK_FALSE(arena.ship(heavy).flagged());

    CHECK(arena.shoot(heavy, 1).ship(heavy).flagged());
    CHECK(arena.press(Button::turn).run(20).is<Player>(heavy));
    CHECK_FALSE(arena.ship(heavy).flagged());
}

TEST_CASE("the white flag lasts two seconds, with no fire and no damage, and comes once") {
    Arena arena;
    const Id heavy = arena.launch("bulwark", {240, 100}, {.health = 1000, .speed = 0.0f});
    arena.component<Weapon>(heavy).reload.start(2);
    arena.shoot(heavy, 60'000);
    arena.friendly_shot(arena.position(heavy), 1);

    CHECK(arena.run(119).ship(heavy).flagged());
    CHECK(arena.component<Health>(heavy).points == 250);
    CHECK(arena.world.stats.peak_bullets == 0);

    CHECK_FALSE(arena.run(1).ship(heavy).flagged());
    CHECK(arena.component<Health>(heavy).points == 249);
    arena.run_until([&] { return arena.world.hostile_bullets > 0; }, 120);
    CHECK(arena.shoot(heavy, 249).gone(heavy));
    CHECK(arena.count(EventKind::flag_raised) == 1);
}

TEST_CASE("a press in the flag's last tick is in time") {
    Arena arena;
    const Id heavy = arena.spawn("bulwark", arena.beside({0, -160}));
    arena.shoot(heavy, 60'000).run(119);
    SUBCASE("in time") {
        CHECK(arena.press(Button::turn).run(20).is<Player>(heavy));
    }
    SUBCASE("too late") {
        CHECK(arena.run(1).press(Button::turn).run(20).is<Enemy>(heavy));
    }
}

TEST_CASE("a light hull shows no flag") {
    Arena arena;
    const Id wasp = arena.spawn("wasp", {240, 100}, {.health = 100});
    CHECK_FALSE(arena.shoot(wasp, 99).gone(wasp));
    CHECK(arena.shoot(wasp, 1).gone(wasp));
    CHECK(arena.count(EventKind::flag_raised) == 0);
}

}  // namespace turncoat

// Moving, firing, charge, and being hit.
#include "game/rules/allies.hpp"
#include "support/arena.hpp"

namespace turncoat {

TEST_CASE("the flagship moves 4.5 units a tick, from the first tick to the last") {
    Arena arena;
    const Vec2 start = arena.beside({});
    CHECK(arena.steer({1, 0}).run(1).beside({}) == start + Vec2{4.5f, 0});
    CHECK(arena.run(9).beside({}) == start + Vec2{45, 0});
    CHECK(arena.let_go().run(5).beside({}) == start + Vec2{45, 0});
}

TEST_CASE("a diagonal is no faster, and a half-pushed stick is half as fast") {
    Arena arena;
    const Vec2 start = arena.beside({});
    SUBCASE("diagonal") {
        CHECK(distance(arena.steer({-1, -1}).run(10).beside({}), start) == about(45));
    }
    SUBCASE("half") {
        CHECK(distance(arena.steer({0, -0.5f}).run(10).beside({}), start) == about(22.5f));
    }
}

TEST_CASE("focus slows the flagship to 60%") {
    Arena arena;
    const Vec2 start = arena.beside({});
    CHECK(distance(arena.hold(Button::focus).steer({0, -1}).run(10).beside({}), start) == about(27));
}

TEST_CASE("the flagship cannot leave the field") {
    Arena arena;
    const Rect reach = field.grown(-arena.world.rules().flagship.edge);
    CHECK(arena.steer({-1, -1}).run(200).beside({}) == reach.min);
    CHECK(arena.steer({1, 1}).run(220).beside({}) == reach.max);
}

TEST_CASE("the gun fires up the screen for as long as the button is held") {
    Arena arena;
    CHECK(arena.run(20).count(EventKind::volley) == 0);
    const int volleys = arena.hold(Button::fire).run(30).count(EventKind::volley);
    CHECK(volleys > 1);
    REQUIRE_FALSE(arena.bullets(Bullet::Role::shot).empty());
    for (const Bullet& shot : arena.bullets(Bullet::Role::shot)) CHECK(shot.velocity().y < 0);

    CHECK(arena.let_go().run(120).count(EventKind::volley) == volleys);
    CHECK(arena.bullets(Bullet::Role::shot).empty());
}

TEST_CASE("power-ups raise the gun through four levels, each stronger than the last") {
    Arena arena;
    const auto damage_fired = [&] {
        int damage = 0;
        for (const Bullet& shot : arena.hold(Button::fire).run(24).bullets(Bullet::Role::shot)) damage += shot.damage();
        arena.let_go().run(90);
        return damage;
    };
    int before = damage_fired();
    for (int level = 1; level < 4; ++level) {
        arena.launch("power", arena.beside({}));
        CHECK(arena.run(1).fleet().gun_level == level);
        const int now = damage_fired();
        CHECK(now > std::exchange(before, now));
    }
    arena.launch("power", arena.beside({}));
    CHECK(arena.run(1).fleet().gun_level == 3);
    CHECK(arena.count(EventKind::power_up) == 4);
}

TEST_CASE("a run starts with 33 charge, and waiting adds no more") {
    Arena arena;
    CHECK(arena.fleet().charge == 33);
    CHECK(arena.run(60).fleet().charge == 33);
}

TEST_CASE("below 33, charge creeps back at 4 a second") {
    Arena arena;
    arena.fleet().charge = 25;
    CHECK(arena.run(60).fleet().charge == about(29));
    CHECK(arena.run(120).fleet().charge == 33);
}

TEST_CASE("a graze gives 2 charge, once for each bullet, up to 100") {
    Arena arena;
    arena.hostile_bullet(arena.beside({15, -60}), {0, 2});
    arena.hostile_bullet(arena.beside({-40, -60}), {0, 2});
    CHECK(arena.run(60).fleet().charge == 35);
    CHECK(arena.world.stats.grazes == 1);

    arena.fleet().charge = 99;
    arena.hostile_bullet(arena.beside({15, 0}));
    CHECK(arena.run(1).fleet().charge == 100);
}

TEST_CASE("a kill gives 5 charge within 160 units, and none beyond") {
    Arena arena;
    CHECK(arena.shoot(arena.spawn("wasp", arena.beside({0, -161})), 60'000).fleet().charge == 33);
    CHECK(arena.shoot(arena.spawn("wasp", arena.beside({0, -160})), 60'000).fleet().charge == 38);
    CHECK(arena.world.stats.kills == 2);
}

TEST_CASE("no charge accrues while the flagship is invulnerable") {
    Arena arena;
    arena.fleet().charge = 10;
    arena.fleet().safe.start(100);
    arena.hostile_bullet(arena.beside({15, 0}));
    arena.shoot(arena.spawn("wasp", arena.beside({0, -100})), 60'000).run(60);
    CHECK(arena.fleet().charge == 10);
}

TEST_CASE("the flagship's hitbox is 3 units in radius") {
    Arena arena;
    const float orb = find_named(rule_set()->bullets, "orb")->radius;
    arena.hostile_bullet(arena.beside({orb + 3.1f, 0}));
    CHECK(arena.run(1).fleet().life == FlagshipStatus::flying);
    arena.hostile_bullet(arena.beside({orb + 2.9f, 0}));
    CHECK(arena.run(1).fleet().life == FlagshipStatus::struck);
}

TEST_CASE("an airborne enemy kills on contact") {
    Arena arena;
    arena.spawn("wasp", arena.beside({}));
    CHECK(arena.run(11).world.stats.deaths == 1);
}

TEST_CASE("some ships can be flown through") {
    Arena arena;
    SUBCASE("a ground unit") {
        arena.spawn("skiff", arena.beside({}));
    }
    SUBCASE("a harmless ship") {
        arena.spawn("wasp", arena.beside({}), {.harmless = true});
    }
    SUBCASE("a ship under the white flag") {
        const Id heavy = arena.spawn("bulwark", {240, 200});
        arena.shoot(heavy, 60'000).place_flagship(arena.position(heavy));
    }
    SUBCASE("a ship that is being turned") {
        arena.spawn("wasp", arena.beside({0, -2}));
        arena.press(Button::turn);
    }
    CHECK(arena.run(30).count(EventKind::struck) == 0);
}

TEST_CASE("losing a life clears the bullets, costs a gun level and restores a turning") {
    Arena arena;
    arena.launch("power", arena.beside({}));
    arena.launch("power", arena.beside({}));
    arena.hostile_bullet({20, 20});
    const int lives = arena.run(1).fleet().lives;

    arena.lose_life();
    CHECK(arena.fleet().lives == lives - 1);
    CHECK(arena.world.hostile_bullets == 0);
    CHECK(arena.fleet().gun_level == 1);
    CHECK(arena.fleet().charge == 66);
}

TEST_CASE("a lost flagship neither moves nor fires, and returns to the start with three safe seconds") {
    Arena arena;
    const Vec2 start = arena.beside({});
    arena.place_flagship({100, 100});
    arena.lose_life().hold(Button::fire).steer({1, 0}).run(10).let_go();
    CHECK(arena.beside({}) == Vec2{100, 100});
    CHECK(arena.count(EventKind::volley) == 0);

    arena.run_until([&] { return arena.fleet().on_field(); });
    CHECK(arena.beside({}) == start);
    CHECK(arena.fleet().gun_level == 0);
    arena.hostile_bullet(start);
    CHECK(arena.run_until([&] { return arena.fleet().life == FlagshipStatus::struck; }) == 180);
}

TEST_CASE("allies drift, unhurt and silent, for three seconds after the flagship returns") {
    Arena arena;
    const Id ally = arena.recruit("wasp", {100, 0});
    arena.lose_life().hit(ally);
    CHECK(arena.component<Ally>(ally).pips == 6);
    CHECK(filled_slots(arena.world) == 0);

    arena.run_until([&] { return arena.fleet().on_field(); });
    arena.hold(Button::fire).run(10);
    for (const Bullet& shot : arena.bullets(Bullet::Role::shot)) CHECK(shot.position.x < 300);
    CHECK_FALSE(arena.run(168).gone(ally));
    CHECK(arena.run(1).gone(ally));
}

TEST_CASE("an ally that is adrift comes within reach from the far corner, and a touch wins it back") {
    Arena arena;
    arena.place_flagship({460, 20});
    const Id ally = arena.recruit("wasp", {-100, 0});
    arena.lose_life().run_until([&] {
        arena.steer(arena.position(ally) - arena.beside({}));
        return arena.count(EventKind::ally_rejoined) == 1;
    });
    CHECK(filled_slots(arena.world) == 1);

    arena.let_go().place_flagship({240, 300});
    CHECK(arena.run(300).position(ally) == Vec2{140, 300});
}

TEST_CASE("the run is lost with the last life, and then stands still") {
    Arena arena;
    for (int life = arena.fleet().lives; life > 0; --life) {
        CHECK(arena.world.result == Result::running);
        arena.lose_life();
    }
    arena.run_until([&] { return arena.world.result == Result::lost; });
    const std::uint64_t at_the_end = arena.world.hash();
    CHECK(arena.hold(Button::fire).run(10).world.hash() == at_the_end);
}

}  // namespace turncoat

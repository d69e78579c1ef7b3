// Making objects from their kinds.
#include "object/tree.hpp"
#include "support/arena.hpp"

namespace turncoat {

TEST_CASE("the factory makes each family of object from its kind's name") {
    Arena arena;
    CHECK(arena.is<Enemy>(arena.launch("wasp", {100, 100})));
    CHECK(arena.is<Player>(arena.launch("wasp", {100, 100}, {.side = Side::friendly})));
    CHECK(arena.is<Player>(arena.launch("classic-player", {100, 100})));
    CHECK(arena.is<Pickup>(arena.launch("medal", {100, 100})));
    CHECK(arena.launch("orb", {100, 100}) == Id::none);
    CHECK(arena.bullets(Bullet::Role::hostile).size() == 1);
}

TEST_CASE("a spawn lands when the tick ends") {
    Arena arena;
    const Id wasp = spawn(arena.world, "wasp", {100, 100});
    CHECK(arena.gone(wasp));
    CHECK(arena.run(1).position(wasp) == Vec2{100, 100});
}

TEST_CASE("overrides change one object and leave its kind alone") {
    Arena arena;
    const PickupKind* power = find_named(rule_set()->pickups, "power");
    const Id special = arena.launch("wasp", {100, 100}, {.name = "ace", .health = 999, .speed = 7.0f, .drop = power});
    const Id plain = arena.launch("wasp", {200, 100});
    arena.run(1);
    CHECK(find_by_name(arena.world.objects, "ace") == special);
    CHECK(arena.component<Health>(special).points == 999);
    CHECK(arena.position(special).y == 107);
    CHECK(arena.component<Health>(plain).points == hull_named("wasp").health);
    CHECK(arena.position(plain).y == about(100 + hull_named("wasp").speed));

    CHECK(arena.shoot(plain, 999).pickups("power") == 0);
    CHECK(arena.shoot(special, 999).pickups("power") == 1);
}

TEST_CASE("under a parent a position is an offset, and the child goes when the parent does") {
    Arena arena;
    const Id parent = arena.spawn("bulwark", {100, 100});
    const Id child = spawn(arena.world, "turret", {30, 5}, parent);
    CHECK(arena.run(1).position(child) == Vec2{130, 105});
    arena.world.objects.release(parent);
    CHECK(arena.gone(child));
}

TEST_CASE("a hull comes with its parts, as harmless and as worthless as itself") {
    Arena arena;
    const Id corvette = arena.launch("corvette", {240, 100}, {.harmless = true, .worthless = true});
    const Ship& turret = arena.ship(find_by_name(arena.world.objects, "left-turret", corvette));
    CHECK(turret.position.x < 240);
    CHECK(turret.harmless);
    CHECK(turret.worthless);
}

TEST_CASE("an unknown kind is an error that suggests the nearest") {
    Arena arena;
    CHECK_THROWS_WITH_AS(arena.launch("wsap", {}), "unknown kind 'wsap'; did you mean 'wasp'?", Error);
}

TEST_CASE("past the most bullets that may be alive, no more are made") {
    Arena arena;
    const Kind orb = find_named(rule_set()->bullets, "orb");
    for (std::size_t i = 0; i < most_bullets + 5; ++i) spawn(arena.world, orb, {});
    CHECK(static_cast<std::size_t>(arena.world.hostile_bullets) == most_bullets);
}

TEST_CASE("a bullet is at most 40 bytes") {
    CHECK(sizeof(Bullet) <= 40);
}

}  // namespace turncoat

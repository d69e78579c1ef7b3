// Formation, slots, shields, the limit on damage, and two fleets side by side.
#include "game/rules/allies.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

Vec2 settled_offset(Vec2 caught_at) {
    Arena arena;
    const Id ally = arena.recruit("wasp", caught_at);
    return arena.run(20).position(ally) - arena.beside({});
}

// Every shot is counted as it is fired, as if all of them hit.
float damage_fired(Arena& arena, int ticks) {
    int damage = 0;
    arena.hold(Button::fire);
    for (int tick = 0; tick < ticks; ++tick) {
        arena.run(1).world.objects.release_if<Bullet>([&](const Bullet& shot) {
            damage += shot.damage();
            return true;
        });
    }
    return static_cast<float>(damage);
}

}  // namespace

TEST_CASE("an ally holds the offset at which it was caught, brought within 40 to 110 units") {
    CHECK(settled_offset({0, -75}) == Vec2{0, -75});
    CHECK(settled_offset({-10, 0}) == Vec2{-40, 0});
    CHECK(settled_offset({0, -170}) == Vec2{0, -110});
    CHECK(length(settled_offset({})) == about(40));
}

TEST_CASE("allies keep 32 units from each other") {
    Arena arena;
    SUBCASE("one that is far enough stays put") {
        arena.recruit("wasp", {0, -64});
        CHECK(arena.component<Ally>(arena.recruit("wasp", {0, -96})).offset == Vec2{0, -96});
    }
    SUBCASE("eight caught at one spot spread out") {
        std::vector<Vec2> taken;
        for (int i = 0; i < 8; ++i) {
            const Vec2 offset = arena.component<Ally>(arena.recruit("wasp", {0, -100})).offset;
            CHECK(length(offset) > 39.99f);
            CHECK(length(offset) < 110.01f);
            for (const Vec2 other : taken) CHECK(distance(offset, other) >= 32);
            taken.push_back(offset);
        }
    }
}

TEST_CASE("focus pulls the fleet in to 60% of its offsets") {
    Arena arena;
    const Id ally = arena.recruit("wasp", {100, 0});
    CHECK(distance(arena.hold(Button::focus).run(20).position(ally), arena.beside({60, 0})) < 0.01f);
    CHECK(arena.let_go().run(20).position(ally) == arena.beside({100, 0}));
}

TEST_CASE("the edge holds an ally back without changing its offset") {
    Arena arena;
    const Id ally = arena.recruit("wasp", {-100, 0});
    arena.steer({-1, 0}).run(80);
    CHECK(arena.position(ally) == arena.beside({}));
    arena.steer({1, 0}).run(60);
    CHECK(arena.position(ally) == arena.beside({-100, 0}));
}

TEST_CASE("every hull that can be turned fires up the screen, when the player does" * doctest::test_suite("slow")) {
    for (const HullKind& hull : shipped()->hulls) {
        if (!hull.turnable()) continue;
        CAPTURE(hull.name);
        Arena arena({.definitions = shipped()});
        const Id ally = arena.recruit(hull.name);
        CHECK(arena.run(30).bullets(Bullet::Role::shot).empty());

        disarm(arena.world, arena.ship(arena.flagship()));
        arena.fleet().firepower = 1000;
        arena.hold(Button::fire).run_until([&] { return !arena.bullets(Bullet::Role::shot).empty(); }, 120);
        CHECK(std::ranges::any_of(arena.run(3).bullets(Bullet::Role::shot), [&](const Bullet& shot) {
            return shot.position.y < arena.position(ally).y && shot.velocity().y < 0 && shot.damage() > 0;
        }));
        CHECK(arena.world.stats.peak_bullets == 0);
    }
}

TEST_CASE("there are eight slots, and a ninth recruit retires the most damaged ally as medals") {
    Arena arena;
    const std::vector<Id> allies = arena.recruit_many(8);
    CHECK(filled_slots(arena.world) == 8);
    arena.component<Ally>(allies[2]).pips = 4;
    arena.component<Ally>(allies[5]).pips = 2;

    SUBCASE("a light hull") {
        CHECK(arena.is<Player>(arena.recruit("wasp")));
        CHECK_FALSE(arena.gone(allies[2]));
    }
    SUBCASE("a heavy hull retires as many as it needs") {
        CHECK(arena.is<Player>(arena.recruit("bulwark")));
        CHECK(arena.gone(allies[2]));
    }
    CHECK(arena.gone(allies[5]));
    CHECK(filled_slots(arena.world) == 8);
    CHECK(arena.pickups("medal") > 0);
}

TEST_CASE("heavy hulls and turrets take two or three slots") {
    for (const char* hull : {"bulwark", "turret"}) {
        Arena arena;
        arena.recruit(hull);
        CHECK(filled_slots(arena.world) >= 2);
        CHECK(filled_slots(arena.world) <= 3);
    }
}

TEST_CASE("ships turned in the same tick do not overfill the fleet") {
    Arena arena;
    std::vector<Id> enemies(10);
    for (Id& enemy : enemies) enemy = arena.spawn("wasp", {240, 400});
    for (const Id enemy : enemies) turn(arena.world, arena.ship(enemy), 0);
    CHECK(filled_slots(arena.run(1).world) == 8);
}

TEST_CASE("an ally stops a bullet within 8 units, for one of its six pips") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    const float orb = find_named(rule_set()->bullets, "orb")->radius;
    arena.hostile_bullet(arena.position(ally) + Vec2{8.1f + orb, 0});
    CHECK(arena.run(1).component<Ally>(ally).pips == 6);
    arena.hostile_bullet(arena.position(ally) + Vec2{7.9f + orb, 0});
    CHECK(arena.run(1).component<Ally>(ally).pips == 5);
    CHECK(arena.world.hostile_bullets == 1);
}

TEST_CASE("a hit leaves an ally intangible for two seconds") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    arena.hostile_bullet(arena.position(ally));
    CHECK(arena.hit(ally).world.hostile_bullets == 1);
    CHECK(arena.run_until([&] { return arena.world.hostile_bullets == 0; }) == 120);
    CHECK(arena.component<Ally>(ally).pips == 4);
}

TEST_CASE("a pip heals every four seconds, up to six") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    arena.hit(ally).component<Ally>(ally).pips = 4;
    CHECK(arena.run_until([&] { return arena.component<Ally>(ally).pips == 5; }) == 240);
    CHECK(arena.run_until([&] { return arena.component<Ally>(ally).pips == 6; }) == 240);
    CHECK(arena.run(250).component<Ally>(ally).pips == 6);
}

TEST_CASE("an ally is lost with its last pip") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    arena.component<Ally>(ally).pips = 1;
    CHECK(arena.hit(ally).gone(ally));
    CHECK(filled_slots(arena.world) == 0);
}

TEST_CASE("a lance passes through an ally that would stop an ordinary bullet") {
    Arena arena;
    const Id ally = arena.recruit("wasp", {0, -60});
    SUBCASE("ordinary") {
        arena.hostile_bullet(arena.beside({0, -120}), {0, 3});
        CHECK(arena.run(120).world.stats.deaths == 0);
    }
    SUBCASE("lance") {
        arena.hostile_bullet(arena.beside({0, -120}), {0, 3}, "lance");
        CHECK(arena.run(120).world.stats.deaths == 1);
        CHECK(arena.component<Ally>(ally).pips == 6);
    }
}

TEST_CASE("allies do not collide with ships") {
    Arena arena;
    const Id ally = arena.recruit("wasp");
    const Id enemy = arena.spawn("wasp", arena.position(ally));
    CHECK(arena.run(30).component<Ally>(ally).pips == 6);
    CHECK(arena.component<Health>(enemy).points == hull_named("wasp").health);
}

TEST_CASE("where the rules cap it, a full fleet adds damage up to 2.5 times the flagship's own at any gun level") {
    for (int level = 0; level < 4; ++level) {
        Arena alone;
        set_gun_level(alone.world, alone.ship(alone.flagship()), level);
        const Arena start = alone;
        const float own = damage_fired(alone, 120);
        for (const HullKind& hull : rule_set()->hulls) {
            if (!hull.turnable()) continue;
            CAPTURE(level);
            CAPTURE(hull.name);
            Arena arena = start;
            arena.recruit_many(8 / hull.slots, hull.name);
            const float together = damage_fired(arena, 120);
            CHECK(together > own);
            CHECK(together <= 2.5f * own);
        }
    }
}

TEST_CASE("every hull's veteran fires nearly what the ships that made it did, and its ace too" *
          doctest::test_suite("slow")) {
    for (const HullKind& hull : shipped()->hulls) {
        if (!hull.turnable() || hull.friendly.value_or(HullLoadout{}).controller == ControllerKind::grid) continue;
        if (hull.least_rank != Rank::recruit) continue;
        const auto damage = [&](Rank rank) {
            Arena arena({.definitions = shipped()});
            arena.ally(to_text({&hull, rank}));
            disarm(arena.world, arena.run(1).ship(arena.flagship()));
            return damage_fired(arena, 120);
        };
        CAPTURE(hull.name);
        const float set = hull.heavy() ? 2 : 3;
        CHECK(damage(Rank::recruit) > 0);
        CHECK(damage(Rank::veteran) >= 0.85f * set * damage(Rank::recruit));
        CHECK(damage(Rank::ace) >= 0.85f * set * damage(Rank::veteran));
    }
}

TEST_CASE("the guns on an ally's parts are within the limit too") {
    Arena alone;
    Arena arena;
    for (const Id ally : arena.recruit_many(8)) spawn(arena.world, "turret", {}, ally, {.side = Side::friendly});
    CHECK(damage_fired(arena, 120) <= 2.5f * damage_fired(alone, 120));
}

TEST_CASE("two players have four slots and their own charge and controls") {
    Arena arena({.players = 2});
    const std::vector<Id> first = arena.recruit_many(5, "wasp", 0);
    const Id second = arena.recruit("wasp", {60, 0}, 1);
    CHECK(filled_slots(arena.world, 0) == 4);
    CHECK(filled_slots(arena.world, 1) == 1);

    arena.hostile_bullet(arena.position(arena.flagship(1)) + Vec2{15, 0});
    arena.run(20);
    CHECK(arena.fleet(0).charge == 33);
    CHECK(arena.fleet(1).charge == 35);

    const Vec2 still = arena.position(first.back());
    const Vec2 moving = arena.position(second);
    arena.steer({0, -1}, 1).run(10);
    CHECK(arena.position(first.back()) == still);
    CHECK(arena.position(second) == moving - Vec2{0, 45});
}

TEST_CASE("a recruit belongs to whoever hit it first, and only they pay") {
    Arena arena({.players = 2});
    const Id wasp = arena.spawn("wasp", {270, 400});
    arena.press(Button::turn, 0).press(Button::turn, 1).run(20);
    CHECK(is_ally_of(arena.ship(wasp), 1));
    CHECK(arena.fleet(0).charge == 33);
    CHECK(arena.fleet(1).charge < 2);
}

TEST_CASE("a run for two is lost only when both are out") {
    Arena arena({.players = 2});
    arena.fleet(0).lives = arena.fleet(1).lives = 1;
    CHECK(arena.lose_life(1).run(200).world.result == Result::running);
    CHECK(arena.fleet(1).life == FlagshipStatus::absent);
    CHECK(arena.lose_life(0).run(200).world.result == Result::lost);
}

}  // namespace turncoat

// How the Armada flies and fires: paths, mirror ships, fairness and heat.
#include <array>

#include "support/arena.hpp"

namespace turncoat {
namespace {

struct Fairness {
    const char* difficulty;
    float top_speed;
    int reaction;
    int warning;
};
constexpr std::array<Fairness, 4> fairness{
    {{"easy", 2.5f, 50, 60}, {"normal", 3.5f, 36, 45}, {"hard", 4.5f, 28, 36}, {"insane", 6, 22, 30}}};

bool wasp_fires(Vec2 from, Vec2 flagship) {
    Arena arena;
    arena.place_flagship(flagship);
    arena.component<Weapon>(arena.launch("wasp", from, {.speed = 0.0f})).reload = {};
    return arena.run(30).world.stats.peak_bullets > 0;
}

struct Fire {
    float bullets_a_tick = 0;
    float mean_speed = 0;
    int bullets = 0;
};

// Over whole volleys, or else up to `enough` bullets. Each is counted and removed as it leaves the gun.
Fire measure(const WeaponKind& weapon, const char* difficulty, float heat,
             const std::shared_ptr<const Definitions>& definitions = rule_set(), int enough = 0) {
    Arena arena({.difficulty = difficulty, .definitions = definitions});
    arena.place_flagship({240, 620});
    arena.fleet().safe.start(100'000);
    const Id gunner = arena.spawn("wasp", {240, 150});
    arm(arena.world, arena.ship(gunner), weapon);
    arena.component<Weapon>(gunner).reload = {};

    int bullets = 0;
    float speeds = 0;
    int ticks = 0;
    int last_shot = 0;
    const auto about_to_fire = [&] {
        const Weapon& state = arena.component<Weapon>(gunner);
        return state.volley == pattern::ScriptId::none && !state.reload.running();
    };
    const auto more = [&] { return enough > 0 ? bullets < enough : ticks < 3000 || !about_to_fire(); };
    for (; ticks < 6000 && more(); ++ticks) {
        arena.world.heat = heat;
        arena.run(1).world.objects.release_if<Bullet>([&](const Bullet& bullet) {
            ++bullets;
            last_shot = ticks;
            speeds += length(bullet.velocity());
            return true;
        });
    }
    const auto all = static_cast<float>(bullets);
    return {all / static_cast<float>(last_shot), speeds / all, bullets};
}

void check_heat(const std::string& name, const WeaponKind& weapon,
                const std::shared_ptr<const Definitions>& definitions, float least, float most) {
    for (const Fairness& level : fairness) {
        const Fire cold = measure(weapon, level.difficulty, 0, definitions);
        const Fire hot = measure(weapon, level.difficulty, 1, definitions, cold.bullets);
        INFO(name, " on ", std::string(level.difficulty));
        CHECK(hot.bullets_a_tick / cold.bullets_a_tick > least);
        CHECK(hot.bullets_a_tick / cold.bullets_a_tick <= most);
        CHECK(hot.mean_speed <= 1.1f * cold.mean_speed);
    }
}

}  // namespace

TEST_CASE("a ship flies its path, waits where it says to, flies on, and is gone once it has left") {
    const Path path{{{.at = {0, 100}, .pause = 30}, {.at = {50, 100}, .to_pause = 1e6f}}};
    for (const bool mirrored : {false, true}) {
        Arena arena;
        const Id wasp = arena.launch("wasp", {240, -20}, {.harmless = true, .path = &path, .mirrored = mirrored});
        arena.run_until([&] { return distance(arena.position(wasp), {240, 80}) < 0.01f; });
        const Vec2 waiting = arena.position(wasp);
        CHECK(arena.run_until([&] { return arena.position(wasp) != waiting; }) == 31);
        CHECK((arena.run(60).position(wasp).x < 240) == mirrored);
        arena.run_until([&] { return arena.gone(wasp); });
        CHECK(arena.world.stats.kills == 0);
    }
}

TEST_CASE("a hostile mirror ship moves left when you move right") {
    Arena arena;
    const Id mimic = arena.spawn("mimic", {200, 100});
    CHECK(arena.steer({1, 0}).run(10).position(mimic).x == 155);
    CHECK(field.contains(arena.run(60).position(mimic)));
}

TEST_CASE("a hostile mirror ship stays in the upper half, and leaves after 12 seconds") {
    Arena arena;
    const Id mimic = arena.launch("mimic", {200, -20}, {.station = 600.0f, .harmless = true});
    CHECK(arena.run(720).position(mimic).y == 320);
    CHECK(arena.run(1).position(mimic).y < 320);
    arena.run_until([&] { return arena.gone(mimic); });
}

TEST_CASE("a turned mirror ship flies your position reflected about the middle") {
    Arena arena;
    const Id mimic = arena.recruit("mimic");
    arena.place_flagship({100, 300});
    CHECK(arena.run(60).position(mimic) == Vec2{380, 300});
    CHECK(arena.steer({1, 0}).run(10).position(mimic) == Vec2{335, 300});

    const Id second = arena.let_go().recruit("mimic");
    CHECK(arena.run(60).position(second) == Vec2{335, 268});
}

TEST_CASE("an enemy does not fire from off screen, from the bottom edge, or at point-blank range") {
    CHECK(wasp_fires({240, 100}, {240, 500}));
    CHECK_FALSE(wasp_fires({240, -5}, {240, 500}));
    CHECK_FALSE(wasp_fires({-5, 100}, {240, 500}));
    CHECK_FALSE(wasp_fires({240, 600}, {240, 100}));
    CHECK_FALSE(wasp_fires({240, 450}, {240, 500}));
}

TEST_CASE("a harmless ship does not fire") {
    Arena arena;
    arena.launch("wasp", {240, 100}, {.speed = 0.0f, .harmless = true});
    CHECK(arena.run(300).world.stats.peak_bullets == 0);
}

TEST_CASE("off screen an enemy takes no damage") {
    Arena arena;
    const Id outside = arena.spawn("wasp", {240, -1});
    CHECK_FALSE(arena.shoot(outside, 60'000).gone(outside));
    const Id inside = arena.spawn("wasp", {100, 1});
    CHECK(arena.shoot(inside, 60'000).gone(inside));
}

TEST_CASE("the nearest shot that an enemy will take leaves time to react") {
    for (const Fairness& level : fairness) {
        CAPTURE(level.reaction);
        const pattern::Program too_fast = pattern_of("<fire><speed>50</speed><bullet/></fire>");
        const WeaponKind sniper{.pattern = &too_fast, .bullet = find_named(rule_set()->bullets, "orb")};
        Arena arena({.difficulty = level.difficulty});
        const Id wasp = arena.spawn("wasp", arena.beside({0, -40}));
        arm(arena.world, arena.ship(wasp), sniper);
        arena.run_until([&] {
            --arena.ship(wasp).position.y;
            return arena.world.hostile_bullets > 0;
        });
        disarm(arena.world, arena.ship(wasp));
        CHECK(length(arena.bullets(Bullet::Role::hostile)[0].velocity()) == about(level.top_speed));
        const int flight = arena.run_until([&] { return arena.fleet().life == FlagshipStatus::struck; });
        CHECK(flight >= level.reaction);
        CHECK(flight <= level.reaction + 1);
    }
}

TEST_CASE("a lance gives its warning before it moves or hurts") {
    for (const Fairness& level : fairness) {
        Arena arena({.difficulty = level.difficulty});
        arena.hostile_bullet(arena.beside({}), {0, 1}, "lance");
        CHECK(arena.run(level.warning).fleet().life == FlagshipStatus::flying);
        CHECK(arena.bullets(Bullet::Role::hostile)[0].position == arena.beside({}));
        CHECK(arena.run(1).fleet().life == FlagshipStatus::struck);
    }
}

TEST_CASE("a piercing shot hits each ship on its way once") {
    Arena arena;
    const Id front = arena.spawn("wasp", {100, 300}, {.health = 100});
    const Id back = arena.spawn("wasp", {100, 200}, {.health = 100});
    arena.launch("ally-lance", {100, 400}, {.side = Side::friendly, .velocity = {0, -5}, .damage = 7});
    arena.launch("shot", {100, 400}, {.side = Side::friendly, .velocity = {0, -5}, .damage = 10});
    arena.run(60);
    CHECK(arena.component<Health>(front).points == 83);
    CHECK(arena.component<Health>(back).points == 93);
}

TEST_CASE("heat follows the share of filled slots over a few seconds") {
    Arena arena;
    const std::vector<Id> allies = arena.recruit_many(8);
    CHECK(arena.run(60).world.heat > 0);
    CHECK(arena.world.heat < 0.6f);
    CHECK(arena.run(240).world.heat == 1);
    for (int i = 0; i < 6; ++i) arena.world.objects.release(allies[i]);
    CHECK(arena.run(300).world.heat == 0.25f);
}

TEST_CASE("difficulty and heat both feed $rank") {
    const pattern::Program dial = pattern_of("<fire><direction type='absolute'>$rank*100</direction><bullet/></fire>");
    const WeaponKind weapon{.pattern = &dial, .bullet = find_named(rule_set()->bullets, "orb")};
    const auto rank = [&](const char* difficulty, float heat) {
        Arena arena({.difficulty = difficulty});
        arm(arena.world, arena.ship(arena.spawn("wasp", {240, 100})), weapon);
        arena.world.heat = heat;
        return bearing(arena.run(1).bullets(Bullet::Role::hostile).at(0).velocity());
    };
    CHECK(rank("normal", 1) > rank("normal", 0) + 1);
    CHECK(rank("hard", 0) > rank("normal", 0) + 1);
}

TEST_CASE("a slow bullet that could speed up is not fired from as near as one that cannot") {
    const auto fires = [](const std::string& actions) {
        const pattern::Program pattern = pattern_of("<fire><speed>0.5</speed><bullet>" + actions + "</bullet></fire>");
        Arena arena;
        const WeaponKind weapon{&pattern, find_named(rule_set()->bullets, "orb"), 0, 100};
        arm(arena.world, arena.ship(arena.spawn("wasp", arena.beside({0, -100}))), weapon);
        return arena.run(3).world.hostile_bullets > 0;
    };
    CHECK(fires(""));
    CHECK_FALSE(fires("<action><changeSpeed><speed>3</speed><term>5</term></changeSpeed></action>"));
}

TEST_CASE("full heat makes a weapon fire more, within the limits") {
    check_heat("wasp", hull_named("wasp").hostile.value_or(HullLoadout{}).weapon.value_or(WeaponKind{}), rule_set(), 1,
               1.3f);
}

TEST_CASE("full heat makes every weapon fire half as much again, and at most 10% faster" *
          doctest::test_suite("slow")) {
    for (const HullKind& hull : shipped()->hulls) {
        if (hull.hostile && hull.hostile->weapon) check_heat(hull.name, *hull.hostile->weapon, shipped(), 1.4f, 1.6f);
        for (const Attack& attack : hull.attacks) check_heat(attack.name, attack.weapon, shipped(), 1.4f, 1.6f);
    }
}

}  // namespace turncoat

// The rules that differ, or could, when two fly together.
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "support/arena.hpp"

namespace turncoat {
namespace {

struct Wingmen : Arena {
    explicit Wingmen(const std::shared_ptr<const Definitions>& definitions = rule_set())
        : Arena({.players = 2, .definitions = definitions}) {}

    void knock_out(PlayerIndex seat) {
        fleet(seat).lives = 1;
        lose_life(seat).run_until([&] { return fleet(seat).life == FlagshipStatus::absent; });
    }

    Vec2 by(PlayerIndex seat, Vec2 offset) { return position(flagship(seat)) + offset; }
};

}  // namespace

TEST_CASE("one player's lost life costs the other no life, gun or ally") {
    Wingmen two;
    two.fleet(0).gun_level = two.fleet(1).gun_level = 2;
    const Id kept = two.recruit("wasp", {-60, 0}, 0);
    const Id cast_off = two.recruit("wasp", {60, 0}, 1);
    two.lose_life(1);
    CHECK(two.fleet(0).lives == 3);
    CHECK(two.fleet(1).lives == 2);
    CHECK(two.fleet(0).gun_level == 2);
    CHECK(two.fleet(1).gun_level == 1);
    CHECK(is_ally_of(two.ship(kept), 0));
    CHECK(two.ship(cast_off).components.has<DriftController>());
}

TEST_CASE("a player who is out stays out, fires nothing, and is neither aimed at nor given pickups") {
    Wingmen two;
    two.knock_out(0);
    two.launch("medal", two.by(0, {}));
    two.launch("turret", two.by(0, {0, -400}));
    two.hold(Button::fire, 0).run_until([&] { return two.world.hostile_bullets > 0; });
    CHECK(two.fleet(0).life == FlagshipStatus::absent);
    CHECK(two.bullets(Bullet::Role::shot).empty());
    CHECK(two.world.stats.medals == 0);
    float sideways = 0;
    for (const Bullet& bullet : two.bullets(Bullet::Role::hostile)) sideways += bullet.velocity().x;
    CHECK(sideways > 0.2f);
}

TEST_CASE("an extra life is for both, and brings back a player who is out") {
    Wingmen two;
    two.knock_out(1);
    award(two.world, {.points = two.world.rules().score.extra_lives.front()});
    two.run(1);
    CHECK(two.fleet(0).lives == 4);
    CHECK(two.fleet(1).lives == 1);
    CHECK(two.fleet(1).life == FlagshipStatus::flying);
    CHECK(two.fleet(1).safe.running());
}

TEST_CASE("an extra life puts nobody in an empty seat") {
    Arena alone;
    award(alone.world, {.points = alone.world.rules().score.extra_lives.front()});
    CHECK(alone.run(1).fleet(1).lives == 0);
}

TEST_CASE("a player who is out joins the next stage with one life, and the other keeps their fleet") {
    const std::shared_ptr<Definitions> definitions = editable_definitions();
    definitions->stages.back().spawns.front().tick = 200;
    definitions->modes.back().stages.push_back(&definitions->stages.back());
    Wingmen two(definitions);
    const Id ally = two.recruit("wasp", {60, 0}, 1);
    two.knock_out(0);
    two.run_until([&] { return two.world.stage.number() == 2; });
    CHECK(two.fleet(0).life == FlagshipStatus::flying);
    CHECK(two.fleet(0).lives == 1);
    CHECK(two.fleet(1).lives == 3);
    CHECK(is_ally_of(two.ship(ally), 1));
}

TEST_CASE("a continue is offered only when both are out, and either takes it for both") {
    Wingmen two;
    two.world = World(rule_set(), {.mode = "arena", .players = 2, .continues = true});
    two.knock_out(0);
    CHECK_FALSE(two.world.offer.running());
    two.knock_out(1);
    REQUIRE(two.world.offer.running());
    two.run(40).press(Button::fire, 1).run(1);
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        CHECK(two.fleet(seat).life == FlagshipStatus::flying);
        CHECK(two.fleet(seat).lives == 3);
    }
}

TEST_CASE("a power-up goes to whoever takes it, and to the other once that gun is at its best") {
    Wingmen two;
    for (int taken = 1; taken <= 4; ++taken) {
        two.launch("power", two.by(1, {}));
        two.run(1);
        CHECK(two.fleet(1).gun_level == std::min(taken, 3));
        CHECK(two.fleet(0).gun_level == taken / 4);
    }
}

TEST_CASE("a sacrifice takes only the player's own ally, and keeps only them safe") {
    Wingmen two;
    const Id first = two.recruit("wasp", {-60, 0}, 0);
    const Id second = two.recruit("wasp", {60, 0}, 1);
    two.press(Button::sacrifice, 1).run(1);
    CHECK(two.gone(second));
    CHECK(is_ally_of(two.ship(first), 0));
    CHECK(two.fleet(0).vulnerable());
    CHECK_FALSE(two.fleet(1).vulnerable());
}

TEST_CASE("a ward covers the other player's allies too") {
    Wingmen two;
    const Id close = two.recruit("wasp", {-50, -40}, 1);
    const Id distant = two.recruit("wasp", {100, 0}, 1);
    two.recruit("anchor", {50, -40}, 0);
    CHECK(warded(two.world, two.ship(close)));
    CHECK_FALSE(warded(two.world, two.ship(distant)));
}

TEST_CASE("a stolen ship joins whoever turns it back, for nothing, and takes their colours") {
    Wingmen two;
    const Id ship = two.recruit("wasp", {-60, 0}, 0);
    const ImageId first_look = two.ship(ship).look.image;
    steal(two.world, two.ship(ship));
    two.run(two.world.rules().theft.grace - 30);
    two.place_flagship(two.position(ship) + Vec2{0, 120}, 1);
    two.fleet(1).charge = 0;
    two.press(Button::turn, 1).run(20);
    CHECK(is_ally_of(two.ship(ship), 1));
    CHECK(two.fleet(1).charge >= 0);
    CHECK(two.ship(ship).look.image != first_look);
}

TEST_CASE("the Admiral copies both fleets") {
    Wingmen two;
    two.recruit_many(4, "wasp", 0);
    two.recruit_many(4, "gnat", 1);
    const Id admiral = two.launch("admiral", {240, -100});
    const auto hulls = two.run(1).component<FleetCopier>(admiral).originals;
    CHECK(std::ranges::count(hulls, &hull_named("wasp"), &FleetEntry::hull) == 4);
    CHECK(std::ranges::count(hulls, &hull_named("gnat"), &FleetEntry::hull) == 4);
}

TEST_CASE("what falls with a boss charges the nearer player") {
    Wingmen two;
    const Id boss = two.launch("corvette", {240, 100});
    two.spawn("wasp", two.by(1, {60, -100}));
    two.component<Boss>(boss).phase = Boss::Phase::dying;
    two.component<Boss>(boss).timer.start(1);
    two.run(1);
    CHECK(two.fleet(0).charge == 33);
    CHECK(two.fleet(1).charge == 33 + two.world.rules().charge.kill);
}

}  // namespace turncoat

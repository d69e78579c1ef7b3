#include "pilot/pilot.hpp"

#include <set>

#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/turning.hpp"
#include "pilot/flight.hpp"
#include "support/printers.hpp"

namespace turncoat {
namespace {

Id add_ally(World& world, Vec2 offset) {
    const Id id = spawn(world, "lancer", world.flagship(0)->position + offset);
    world.commit();
    turn(world, *world.objects.find<Enemy>(id), 0);
    world.commit();
    return id;
}

}  // namespace

TEST_CASE("an unknown pilot is refused with the choices") {
    CHECK(pilot_names() == std::vector<std::string>{"idle", "camper", "sweeper", "novice", "gunner", "expert"});
    CHECK_THROWS_WITH_AS(make_pilot("ace", 0, 1), doctest::Contains("sweeper"), Error);
}

TEST_CASE("idle touches nothing") {
    Flight flight("idle");
    int touches = 0;
    for (int tick = 0; tick < 10 * second; ++tick) touches += flight.step() == PlayerInput{} ? 0 : 1;
    CHECK(touches == 0);
}

TEST_CASE("camper goes to a bottom corner, and stays there firing") {
    Flight flight("camper");
    flight.run(2 * second);
    const float edge = flight.world.rules().flagship.edge;
    CHECK(flight.position() == Vec2{edge, field.max.y - edge});

    PlayerInput firing;
    firing.hold(Button::fire);
    CHECK(flight.step() == firing);
}

TEST_CASE("sweeper crosses the field and back on one row, firing and turning") {
    Flight flight("sweeper");
    Rect covered{flight.position(), flight.position()};
    bool always_fired = true;
    for (int tick = 0; tick < 8 * second; ++tick) {
        always_fired = flight.step().holds(Button::fire) && always_fired;
        covered = covered.joined({flight.position(), flight.position()});
    }
    CHECK(covered.size() == Vec2{field.size().x - 2 * flight.world.rules().flagship.edge, 0});
    CHECK(always_fired);
    CHECK(flight.world.stats.turned > 0);
}

TEST_CASE("gunner never presses turn, even at a marked ship") {
    Flight flight("gunner");
    int chances = 0;
    int presses = 0;
    for (int tick = 0; tick < 20 * second; ++tick) {
        presses += flight.step().holds(Button::turn) ? 1 : 0;
        chances += flight.world.fleets[0].marked == Id::none ? 0 : 1;
    }
    REQUIRE(chances > 0);
    CHECK(presses == 0);
    CHECK(flight.world.stats.kills > 0);
}

TEST_CASE("novice steers in eight directions, and holds each input for six ticks or more") {
    Flight flight("novice");
    std::set<int> directions;
    std::set<int> throttles;
    PlayerInput before = flight.step();
    int held = 1;
    int shortest = Flight::ten_minutes;
    for (int tick = 0; tick < 30 * second; ++tick, ++held) {
        const PlayerInput now = flight.step();
        directions.insert(now.direction);
        throttles.insert(now.throttle);
        if (std::exchange(before, now) != now) shortest = std::min(shortest, std::exchange(held, 0));
    }
    CHECK(directions == std::set{0, 4, 8, 12, 16, 20, 24, 28});
    CHECK(throttles == std::set{0, PlayerInput::full_throttle});
    CHECK(shortest == 6);
}

TEST_CASE("expert wears a heavy hull down and turns it under its flag") {
    Flight flight("expert");
    flight.world.objects.for_each<Enemy>([&](const Enemy& hook) { flight.world.objects.release(hook.id()); });
    const Id bulwark = spawn(flight.world, "bulwark", {100, 100}, Id::none, {.health = 400, .speed = 0.05f});
    for (int tick = 0; tick < 10 * second; ++tick) {
        flight.world.fleets[0].charge = flight.world.rules().charge.turning;
        flight.step();
    }
    CHECK(flight.world.objects.is<Player>(bulwark));
}

TEST_CASE("expert does not buy back a hit, but wins back the allies that it set adrift") {
    Flight flight("expert");
    const std::array allies{add_ally(flight.world, {-100, -20}), add_ally(flight.world, {100, -20})};
    strike_flagship(flight.world, 0);
    flight.run(3 * second);

    CHECK(flight.world.stats.deaths == 1);
    for (const Id id : allies) {
        const Player* ally = flight.world.objects.find<Player>(id);
        CHECK((ally && is_ally_of(*ally, 0)));
    }
}

TEST_CASE("a pilot flies the seat that it was given") {
    World world = shipped_world({.players = 2});
    const std::unique_ptr<Pilot> camper = make_pilot("camper", 1, 1);
    for (int tick = 0; tick < 3 * second; ++tick) world.step({{PlayerInput{}, camper->fly(world)}});
    CHECK(camper->fly(world).throttle == 0);
    CHECK(world.flagship(1)->position.x == about(world.rules().flagship.edge));
}

TEST_CASE("a pilot's seed decides its flight") {
    const auto hash_with = [](std::uint64_t seed) {
        Flight flight("novice");
        flight.pilot = make_pilot("novice", 0, seed);
        flight.run(30 * second);
        return flight.world.hash();
    };
    CHECK(hash_with(1) == hash_with(1));
    CHECK(hash_with(1) != hash_with(2));
}

TEST_CASE("the pilots that play to win clear both Classic modes") {
    for (const std::string mode : {"classic", "classic-convert"}) {
        for (const std::string name : {"novice", "gunner", "expert"}) {
            INFO(name, " in ", mode);
            CHECK(Flight(name, {.mode = mode}).finish() == Result::cleared);
        }
    }
}

}  // namespace turncoat

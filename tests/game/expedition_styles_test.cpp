// What makes a fleet of one class fly unlike another, and what keeps the fire against it fair.
#include "game/expedition/bullet_budget.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/small_expedition.hpp"

namespace turncoat {
namespace {

Trip skirmish_under(const std::string& tables) {
    Trip trip({.tables = tables}, {.mode = "skirmish"});
    trip.sail().run(1);
    return trip;
}

std::vector<Id> consorts_of(const Trip& trip) {
    std::vector<Id> consorts;
    trip.world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<ConsortController>()) consorts.push_back(ship.id());
    });
    return consorts;
}

// Whether a wasp fires, with so many bullets of that velocity high above the flagship.
bool waves_fire(const std::string& keys, int bullets, Vec2 velocity) {
    Trip trip = skirmish_under(keys);
    for (int i = 0; i < bullets; ++i) trip.hostile_bullet({240, 20}, velocity);
    trip.launch("wasp", {100, 100}, {.speed = 0.0f});
    return trip.run(200).world.stats.peak_bullets > bullets;
}

}  // namespace

TEST_CASE("expedition: the first class to earn a formation keeps the fleet in it, until it loses the bonus") {
    Trip trip = skirmish_under(R"([classes]
red = { hulls = ["wasp", "lancer"], two.formation = { spread = [[-100, 0], [100, 0], [0, 90], [0, -90]], focused = [[0, -99]] }, four = {} }
blue = { hulls = ["wasp", "gnat"], two.formation = { spread = [[0, -150], [0, 70]], focused = [[0, -70]] }, four = {} })");
    const Id wasp = trip.ally("wasp");
    const auto offset = [&] { return trip.run(90).position(wasp) - trip.beside({}); };
    const Id lancer = trip.ally("lancer");
    CHECK(distance(offset(), {-100, 0}) < 1);
    trip.ally("gnat");
    CHECK(distance(offset(), {-100, 0}) < 1);
    lose_ally(trip.world, trip.ship(lancer));
    CHECK(distance(offset(), {0, -150}) < 1);
    trip.hold(Button::focus);
    CHECK(distance(offset(), {0, -70}) < 15);
}

TEST_CASE("expedition: a formation with a spin wheels about the flagship, and Focus stops it") {
    Trip trip = skirmish_under(R"([classes.red]
hulls = ["wasp", "lancer"]
two.formation = { spread = [[0, -90], [0, 90]], focused = [[-60, 0], [60, 0]], spin = 1 }
four = {})");
    const Id wasp = trip.ally("wasp");
    trip.ally("lancer");
    const auto angle = [&] { return bearing(trip.run(90).position(wasp) - trip.beside({})); };
    const float before = angle();
    CHECK(std::abs(turn_between(before, angle()) - 90) < 2);
    trip.hold(Button::focus);
    CHECK(std::abs(turn_between(angle(), -90)) < 2);
}

TEST_CASE("boon: a beam that starts 'there' is the ship's own, and 'with_fire' waits for Fire") {
    Trip trip = skirmish_with(
        "to = 'allies'\non_tick = { effect = 'beam', there = true, with_fire = true, radius = 5, amount = 1 }");
    const Id wasp = trip.ally("wasp");
    trip.run(60);
    CHECK(trip.count(EventKind::beam) == 0);
    const Id above_ally = trip.spawn("lancer", trip.position(wasp) - Vec2{0, 300});
    const Id above_flagship = trip.spawn("lancer", trip.beside({0, -380}));
    trip.hold(Button::fire).run(3);
    CHECK(trip.component<Health>(above_ally).full - trip.component<Health>(above_ally).points == 3);
    CHECK(trip.component<Health>(above_flagship).points == trip.component<Health>(above_flagship).full);
}

TEST_CASE("boon: a flock has sixteen at most, and moves about over its flagship") {
    Trip trip = skirmish_with("on_tick = { effect = 'consort', hull = 'gnat', station = 'flock' }");
    trip.place_flagship({150, 200});
    trip.run(120);
    const std::vector<Id> flock = consorts_of(trip);
    REQUIRE(flock.size() == 16);
    const Vec2 was = trip.position(flock[0]);
    trip.run(30);
    CHECK(distance(trip.position(flock[0]), was) > 30);
    for (const Id drone : flock) CHECK(distance(trip.position(drone), trip.beside({})) < 240);
}

TEST_CASE("boon: a consort with no hull copies its cause, and each line follows the flagship") {
    Trip trip = skirmish_with("on_kill = { effect = 'consort', station = 'tow' }");
    for (const char* hull : {"wasp", "lancer", "gnat"}) trip.shoot(trip.spawn(hull, {240, 100}), 9999).run(1);
    const std::vector<Id> prizes = consorts_of(trip);
    REQUIRE(prizes.size() == 3);
    CHECK(trip.ship(prizes[1]).hull().name == "lancer");
    CHECK(towed_by(trip.world, trip.ship(prizes[1])) == trip.world.flagship(0));
    CHECK(towed_by(trip.world, trip.ship(prizes[2])) == &trip.ship(prizes[0]));
    trip.run(90).steer({1, -1}).run(30).let_go().run(5);
    CHECK(distance(trip.position(prizes[0]), trip.beside({})) < 40);
    CHECK(distance(trip.position(prizes[2]), trip.position(prizes[0])) < 40);
}

TEST_CASE("boon: a consort needs a hull, unless its cause has one") {
    CHECK_THROWS_WITH(skirmish_with("on_graze = { effect = 'consort' }"), doctest::Contains("'hull'"));
    CHECK_THROWS_WITH(skirmish_with("now = [{ effect = 'consort' }]"), doctest::Contains("'hull'"));
}

TEST_CASE("expedition: waves hold their fire at their share of the bullets, or while enough is closing on you") {
    const auto most = static_cast<float>(skirmish_under("").world.difficulty().most_bullets);
    const int tenth = static_cast<int>(most * 0.1f);
    constexpr Vec2 closing{0, 0.7f};
    constexpr Vec2 passing{0.7f, 0.1f};
    CHECK(waves_fire("", tenth, closing));
    CHECK_FALSE(waves_fire("wave_bullets = 0.1", tenth, passing));
    CHECK(waves_fire("inbound_bullets = 0.1", tenth, passing));
    CHECK(waves_fire("inbound_bullets = 0.1", tenth - 1, closing));
    CHECK_FALSE(waves_fire("inbound_bullets = 0.1", tenth, closing));
    CHECK_FALSE(waves_fire("inbound_bullets = 0.1", tenth, {}));
}

TEST_CASE("expedition: waves fire no more than their share each second, and one after another") {
    const auto fire_of_ten = [](const std::string& keys) {
        Trip trip = skirmish_under(keys);
        for (int i = 0; i < 10; ++i) trip.launch("wasp", {20 + 15 * static_cast<float>(i), 100}, {.speed = 0.0f});
        trip.run_until([&] { return trip.world.hostile_bullets > 0; });
        const int at_once = trip.world.hostile_bullets;
        trip.run_until([&] { return trip.world.hostile_bullets > at_once; });
        return at_once;
    };
    CHECK(fire_of_ten("") == 10 * fire_of_ten("bullets_a_second = 0.01"));

    Trip trip = skirmish_under("bullets_a_second = 0.1");
    const float allowance = 0.1f * static_cast<float>(trip.world.difficulty().most_bullets);
    trip.state().fire_owed = allowance;
    CHECK_FALSE(waves_may_open_fire(trip.run(ticks_per_second - 1).world));
    CHECK(waves_may_open_fire(trip.run(2).world));
}

TEST_CASE("expedition: waves fire fewer of their share where bullets are slow, and no more where they are fast") {
    const auto share_repaid_in_a_second = [](const char* difficulty) {
        Trip trip({.tables = "bullets_a_second = 0.1"}, {.mode = "skirmish", .difficulty = difficulty});
        trip.sail().run(1);
        constexpr float owed = 100;
        trip.state().fire_owed = owed;
        trip.run(ticks_per_second);
        return (owed - trip.state().fire_owed) / static_cast<float>(trip.world.difficulty().most_bullets);
    };
    CHECK(share_repaid_in_a_second("easy") == doctest::Approx(0.078).epsilon(0.001));
    CHECK(share_repaid_in_a_second("insane") == doctest::Approx(0.1).epsilon(0.001));
}

TEST_CASE("expedition: nothing makes a boss's fire quicker than its act allows, though a boon can slow it") {
    const auto pressure_of_boss = [](float times) {
        Trip trip(shipped(), {.mode = "expedition"});
        Boon drill{.bonuses = {Bonus{}}};
        for (const Stat which : {Stat::enemy_tempo, Stat::enemy_speed}) drill.bonuses[0].perks.own[which].times = times;
        hold_boon(trip.state(), drill);
        trip.state().route.push_back(Chart::stops_in_act - 2);
        trip.state().choice.options[0].stop = Chart::stops_in_act - 1;
        trip.sail().run_until([&] { return trip.world.stage.held(); });
        trip.run(1);
        return std::pair(trip.world.pressure.tempo, trip.world.pressure.speed);
    };
    CHECK(pressure_of_boss(2) == std::pair(1.0f, 1.0f));
    CHECK(pressure_of_boss(0.5f) == std::pair(0.5f, 0.5f));
}

TEST_CASE("expedition: allies heal as slowly as their act says") {
    Trip trip(shipped(), {.mode = "expedition"});
    const Id wasp = trip.ally("wasp");
    const int at_first = healing_ticks(trip.world, trip.ship(wasp));
    trip.state().route.push_back(Chart::stops_in_act);
    REQUIRE(trip.state().act().healing == 0.5f);
    CHECK(healing_ticks(trip.world, trip.ship(wasp)) == 2 * at_first);
}

TEST_CASE("expedition: a surgeon mends as slowly as its act says") {
    const auto ticks_between_mendings = [](std::size_t stop) {
        Trip trip(shipped(), {.mode = "expedition"});
        trip.sail().run(1);
        trip.state().route.push_back(stop);
        const Id surgeon = trip.ally("surgeon");
        trip.component<Ally>(trip.ally("wasp")).pips = 1;
        return trip.run(1).component<PerkRunner>(surgeon).mending.left;
    };
    CHECK(ticks_between_mendings(0) > 0);
    CHECK(ticks_between_mendings(Chart::stops_in_act) == 2 * ticks_between_mendings(0));
}

TEST_CASE("expedition: a score earns lives only if the rules say so") {
    const auto lives_earned = [](const std::string& keys) {
        Trip trip = skirmish_under(keys);
        const int before = trip.fleet().lives;
        add_score(trip.world, {ScoreSource::survivors, trip.world.rules().score.extra_lives.at(0)});
        return trip.fleet().lives - before;
    };
    CHECK(lives_earned("") == 0);
    CHECK(lives_earned("lives_from_score = true") == 1);
}

}  // namespace turncoat

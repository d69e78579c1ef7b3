// An Expedition's classes, and the fleet from one stop to the next.
#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/stats.hpp"
#include "game/small_expedition.hpp"

namespace turncoat {
namespace {

// The wasp, the lancer and the gnat are in all three.
Trip with_classes(std::initializer_list<const char*> allies, int players = 1) {
    static const auto definitions = small_expedition({.tables = R"([classes]
red = { hulls = ["wasp", "lancer", "gnat", "skiff"], two.pips = 2, four.reach = 30 }
green = { hulls = ["wasp", "lancer", "gnat", "tender"], two = {}, four = {} }
blue = { hulls = ["wasp", "lancer", "gnat", "mimic"], two = {}, four = {} })"});
    Trip trip(definitions, {.mode = "skirmish", .players = players});
    for (const char* ally : allies) trip.ally(ally);
    trip.sail().run(1);
    return trip;
}

bool has_bonus(Trip& trip, const std::string& name) {
    return trip.held(Boon::Source::ship_class).find(name) != std::string::npos;
}

void lose_hull(Trip& trip, std::string_view hull) {
    for_each_ally(trip.world, 0, [&](Ship& ally) {
        if (ally.hull().name == hull) lose_ally(trip.world, ally);
    });
    trip.run(2);
}

// The fleet at the second stop and at the third, after its only ally was sacrificed at the first.
std::string after_sacrifice(const char* ally) {
    Trip trip({.stops = "convoy"});
    trip.ally(ally);
    trip.sail().press(Button::sacrifice).run(1);
    REQUIRE(trip.count(EventKind::ally_spent) == 1);
    CHECK(trip.finish_stop().roster().empty());
    const std::string second = trip.sail().roster();
    return second + ", " + trip.finish_stop().sail().roster();
}

}  // namespace

TEST_CASE("expedition: a class counts different hulls, and gives a bonus at two and at four") {
    Trip trip = with_classes({"wasp", "wasp", "wasp:ace", "bulwark"});
    const auto bonuses_with = [&](const char* ally) {
        trip.ally(ally);
        trip.run(1);
        return trip.state().classes[0].bonuses;
    };
    CHECK(trip.held(Boon::Source::ship_class).empty());
    CHECK(bonuses_with("skiff") == 1);
    CHECK(trip.held(Boon::Source::ship_class) == "red-two");
    CHECK(trip.count(EventKind::class_rose) == 1);
    CHECK(bonuses_with("lancer") == 1);
    CHECK(turning_range(trip.world, 0) == 170);
    CHECK(bonuses_with("gnat") == 2);
    CHECK(turning_range(trip.world, 0) == 200);
}

TEST_CASE("expedition: a bonus goes with the hull that it depended on, and takes its pips along") {
    Trip trip = with_classes({"wasp", "lancer", "gnat", "skiff"});
    const Id wasp = trip.world.objects.all<Player>()[1].id();
    CHECK(trip.run(500).component<Ally>(wasp).pips == 8);
    lose_hull(trip, "gnat");
    CHECK((has_bonus(trip, "red-two") && !has_bonus(trip, "red-four")));
    CHECK(turning_range(trip.world, 0) == 170);
    lose_hull(trip, "lancer");
    lose_hull(trip, "skiff");
    CHECK(trip.held(Boon::Source::ship_class).empty());
    CHECK(trip.component<Ally>(wasp).pips == 6);
}

TEST_CASE("expedition: only two classes are at four, and a third waits until one of them falls") {
    Trip trip = with_classes({"wasp", "lancer", "gnat", "tender", "mimic"});
    CHECK_FALSE(completes_class(trip.world, trip.ship(trip.spawn("skiff", {100, 100})), 0));
    trip.ally("skiff");
    trip.run(1);
    CHECK((!has_bonus(trip, "red-four") && has_bonus(trip, "green-four") && has_bonus(trip, "blue-four")));
    lose_hull(trip, "mimic");
    CHECK((has_bonus(trip, "red-four") && has_bonus(trip, "green-four") && !has_bonus(trip, "blue-four")));
}

TEST_CASE("expedition: an enemy completes a class only as its second or fourth different hull") {
    const auto completes_red = [](std::initializer_list<const char*> allies, const char* enemy) {
        Trip trip = with_classes(allies);
        return completes_class(trip.world, trip.ship(trip.spawn(enemy, {100, 100})), 0);
    };
    CHECK_FALSE(completes_red({}, "skiff"));
    CHECK(completes_red({"wasp"}, "skiff"));
    CHECK_FALSE(completes_red({"wasp"}, "wasp"));
    CHECK_FALSE(completes_red({"wasp"}, "tender"));
    CHECK_FALSE(completes_red({"wasp", "gnat"}, "skiff"));
    CHECK(completes_red({"wasp", "gnat", "lancer"}, "skiff"));
}

TEST_CASE("expedition: two players' hulls count together, and escorts not at all") {
    Trip trip = with_classes({"wasp"}, 2);
    launch_escort(trip.world, trip.ship(trip.flagship()), *find_named(trip.world.definitions().hulls, "gnat"));
    trip.ally("wasp", 1);
    CHECK(trip.run(1).roster() == "wasp gnat");
    CHECK_FALSE(has_bonus(trip, "red-two"));
    trip.ally("skiff", 1);
    trip.run(1);
    CHECK(has_bonus(trip, "red-two"));
}

TEST_CASE("expedition: an ally that a bonus depends on is not the next out") {
    Trip trip = with_classes({"wasp", "skiff", "bulwark"});
    CHECK(next_out(trip.world, 0)->hull().name == "bulwark");
}

TEST_CASE("expedition: a sacrificed ace or veteran returns once, a rank lower, and a recruit does not") {
    CHECK(after_sacrifice("wasp:ace") == "wasp:veteran, wasp:veteran");
    CHECK(after_sacrifice("wasp:veteran") == "wasp, wasp");
    CHECK(after_sacrifice("wasp") == ", ");
}

TEST_CASE("expedition: an ace that is shot down does not return") {
    Trip trip({.stops = "convoy"});
    const Id ace = trip.ally("wasp:ace");
    trip.sail().component<Ally>(ace) = {.offset = {60, 0}, .pips = 1, .armour_hits = 9};
    trip.ship(ace).jump_to(trip.beside({60, 0}));
    REQUIRE(trip.hit(ace).count(EventKind::ally_lost) == 1);
    CHECK(trip.finish_stop().sail().roster().empty());
}

}  // namespace turncoat

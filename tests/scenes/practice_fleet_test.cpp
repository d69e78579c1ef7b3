// The fleet that Practice starts with: its ranks, its merges, and the stage's usual one.
#include "scenes/practice/practice_fleet.hpp"

#include "scenes/practice_fixture.hpp"

namespace turncoat {
namespace {

using FleetNames = std::vector<std::string>;

struct Muster {
    const HullKind& hull(std::string_view name) const { return *definitions.fleet_entry(name).hull; }

    const Definitions& definitions = *school_content().gameplay.definitions;
    RunOptions options{.mode = "practice", .stage = 1};
    PracticeFleet fleet{definitions, options};
};

struct InTheDeeps : PracticeFixture {
    explicit InTheDeeps(const FleetNames& fleet = {}) {
        learn({.stages = {"deeps"}, .turned = {{"wasp", 1}}});
        open(practice_scene({.mode = "practice", .stage = 2, .fleet = fleet}));
        press(&MenuInput::confirm);
        click("FLEET");
    }

    FleetNames flown() {
        press(&MenuInput::back);
        click("START");
        run(5);
        quit();
        return kept().header.options.fleet;
    }
};

TEST_CASE_FIXTURE(Muster, "in Practice three of a hull and rank merge, or two of a heavy one, and aces never do") {
    for (int i = 0; i < 3; ++i) fleet.add(hull("wasp"));
    for (int i = 0; i < 2; ++i) fleet.add(hull("bulwark"));
    CHECK(options.fleet == FleetNames{"wasp:veteran", "bulwark:veteran"});
    for (int i = 0; i < 3 * 9 - 3; ++i) fleet.add(hull("wasp"));
    CHECK(options.fleet == FleetNames{"wasp:ace", "bulwark:veteran", "wasp:ace", "wasp:ace"});
}

TEST_CASE_FIXTURE(Muster, "a full fleet in Practice takes only a recruit that completes a set") {
    options.fleet = {"wasp", "wasp", "skiff", "skiff", "lancer", "glint", "bulwark"};
    CHECK_FALSE(fleet.prospect_of(hull("lancer")).has_value());
    fleet.add(hull("lancer"));
    fleet.add(hull("skiff"));
    CHECK(options.fleet == FleetNames{"wasp", "wasp", "skiff:veteran", "lancer", "glint", "bulwark"});
}

TEST_CASE_FIXTURE(Muster, "a change of rank goes round, and merges any set that it completes") {
    options.fleet = {"skiff:ace", "wasp:veteran", "wasp:veteran", "wasp"};
    CHECK(fleet.change_rank(0) == 0);
    CHECK(fleet.change_rank(3) == 1);
    CHECK(options.fleet == FleetNames{"skiff", "wasp:ace"});
}

TEST_CASE_FIXTURE(Muster,
                  "a change of rank leaves a member in hand, even if the fleet held a set that had not merged") {
    options.fleet = {"wasp", "wasp", "wasp", "skiff"};
    CHECK(fleet.change_rank(3) == 1);
    CHECK(options.fleet == FleetNames{"wasp:veteran", "skiff:veteran"});
}

TEST_CASE_FIXTURE(InTheDeeps, "Practice starts with the stage's usual fleet, which keys can change or dismiss" *
                                  doctest::test_suite("slow")) {
    REQUIRE(shows("2 / 8"));
    press(&MenuInput::up);
    CHECK(shows("Drone  ·  Ace"));
    CHECK(shows(content.strings["aces.drone"]));
    FleetNames wanted;
    SUBCASE("left alone") {}
    SUBCASE("an ally is promoted") {
        press(&MenuInput::right);
        press(&MenuInput::confirm);
        CHECK(shows("Skiff  ·  Veteran"));
        wanted = {"drone:ace", "skiff:veteran"};
    }
    SUBCASE("the ally in hand is removed") {
        press(&MenuInput::extra);
        wanted = {"skiff"};
    }
    SUBCASE("all are removed") {
        press(&MenuInput::extra, 3);
        wanted = {"none"};
    }
    SUBCASE("no fleet is chosen") {
        press(&MenuInput::up);
        press(&MenuInput::right);
        press(&MenuInput::confirm);
        wanted = {"none"};
    }
    SUBCASE("the usual one is chosen again") {
        press(&MenuInput::extra);
        press(&MenuInput::up);
        press(&MenuInput::confirm);
    }
    CHECK(flown() == wanted);
}

TEST_CASE("Practice keeps the last try's fleet, less the hulls that are neither turned nor lent") {
    CHECK(InTheDeeps({"none"}).flown() == FleetNames{"none"});
    CHECK(InTheDeeps({"wasp", "hive", "drone:ace", "wasp", "wasp"}).flown() == FleetNames{"wasp:veteran", "drone:ace"});
}

TEST_CASE("the fleet page says when a recruit would merge") {
    CHECK_FALSE(InTheDeeps({"wasp"}).shows("MAKES A VETERAN"));
    CHECK(InTheDeeps({"wasp", "wasp"}).shows("MAKES A VETERAN"));
}

}  // namespace
}  // namespace turncoat

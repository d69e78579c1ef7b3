// Each player's flagship, from the launch screen to the records and the replays.
#include "scenes/recorded.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"

namespace turncoat {
namespace {

struct Pair : SceneFixture {
    /// Ends the run, and names the flagships of every run so far.
    std::set<std::string> flown() {
        run(5);
        quit();
        std::set<std::string> pairs;
        for (const ReplayFolder::Entry& entry : player.replays.list()) {
            const RunOptions options = entry.header.value_or(ReplayHeader()).options;
            pairs.insert(options.ship + "+" + options.second_ship);
        }
        return pairs;
    }
};

TEST_CASE_FIXTURE(Pair, "the second player chooses a flagship by keys, and keeps it through a retry") {
    scores.add(shipped_table({"boss-rush", "normal", "heron", "", 2, 1, "kestrel"}), {.points = 3333});
    open(ship_select_scene({.mode = "boss-rush", .players = 2}));
    CHECK(shows("Enemies are 50% tougher for two."));
    press(&MenuInput::down);
    press(&MenuInput::right);
    CHECK(shows("‹ Kestrel ›|‹ Heron ›"));
    CHECK(shows("Phalanx"));
    CHECK(shows("3,333"));
    press(&MenuInput::confirm);
    run(5);
    press(&MenuInput::restart);
    CHECK(flown() == std::set<std::string>{"kestrel+heron"});
    CHECK(player.replays.list().size() == 2);
}

TEST_CASE_FIXTURE(Pair, "the second flagship is chosen by pointer in each form, and goes with the second player") {
    for (const Vec2 window : {Vec2{160, 90}, {100, 90}, {54, 84}}) {
        view = fit_layout(window);
        open(ship_select_scene({.mode = "boss-rush"}));
        click("PLAYERS");
        click_arrow("‹ Kestrel ›", false);
        click("P1 FLAGSHIP");
        CHECK(shows("‹ Heron ›|‹ Swift ›"));
        click("PLAYERS");
        CHECK_FALSE(shows("P2 FLAGSHIP"));
        CHECK(words().find("tougher") == std::string::npos);
    }
    click("Launch");
    CHECK(flown() == std::set<std::string>{"heron+"});
}

TEST_CASE_FIXTURE(Pair, "the launch screen names each flagship's formations") {
    open(ship_select_scene({}));
    for (const auto& [spread, focused] : {std::pair("Wedge", "Spearhead"), {"Wall", "Phalanx"}, {"Ring", "Trail"}}) {
        CHECK(shows(std::string("FORMATION|") + spread + "|WITH FOCUS|" + focused));
        press(&MenuInput::right);
    }
}

TEST_CASE_FIXTURE(Pair, "the title offers the last pair again, but not to a mode for one") {
    open(title_scene({.players = 2, .second_ship = "swift"}));
    press(&MenuInput::confirm);
    CHECK(shows("‹ Kestrel ›|‹ Swift ›"));
    press(&MenuInput::back);
    click("MORE MODES");
    click("CLASSIC");
    CHECK(stack.name() == "play");
}

TEST_CASE_FIXTURE(Pair, "Continue names both flagships, and flies them") {
    player.progress.update("", [](Progress& kept) { kept.checkpoint = Checkpoint{2, "hard", "swift", 2, "heron"}; });
    open(title_scene({}));
    CHECK(shows("Stage 2: The Glass Flats  ·  Hard  ·  Swift + Heron  ·  2P"));
    click("CONTINUE");
    run(30);
    turn_page();
    CHECK(flown() == std::set<std::string>{"swift+heron"});
}

TEST_CASE_FIXTURE(Pair, "the records have a table for each pair, and only for two players") {
    scores.add(shipped_table({"campaign", "normal", "heron", "", 2, 1, "swift"}), {.points = 3333});
    open(records_scene({.ship = "swift", .players = 2, .second_ship = "heron"}));
    CHECK(shows("‹ Heron + Swift ›"));
    CHECK(shows("3,333"));
    press(&MenuInput::down, 2);
    for (const char* title : {"Kestrel", "Heron", "Swift", "Kestrel + Heron", "Kestrel + Swift", "Heron + Swift"}) {
        press(&MenuInput::right);
        CHECK(shows(std::string("‹ ") + title + " ›"));
    }
    click("PLAYERS");
    CHECK(shows("‹ Heron ›"));
    CHECK_FALSE(shows("3,333"));
}

TEST_CASE_FIXTURE(Pair, "the list of replays and the panel of one name both flagships") {
    player.replays.store(idle_replay(30, {.players = 2, .second_ship = "swift"}), ReplayCategory::latest);
    open(replays_scene());
    CHECK(shows("Flown in Kestrel + Swift"));
    press(&MenuInput::confirm);
    REQUIRE(stack.name() == "watch");
    CHECK(shows("Kestrel + Swift"));
}

}  // namespace
}  // namespace turncoat

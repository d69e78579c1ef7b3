// Practice, from its screen to the end of a try, and what restarting and slowing do in any mode.
#include "scenes/hangar/hull_list.hpp"
#include "scenes/practice/practice_catalog.hpp"
#include "scenes/practice_fixture.hpp"
#include "scenes/recorded.hpp"
#include "support/shipped_table.hpp"
#include "view/debug/practice_overlay.hpp"

using namespace turncoat;

namespace {

/// Presses the key, and checks that the run is then ready to play with no texture still to be made.
void restart_at_once(SceneFixture& fixture) {
    const int textures = fixture.pool.texture_count();
    fixture.stack.update({.menu = {.restart = true}});
    CHECK_FALSE(fixture.stack.loading());
    fixture.pool.finish();
    CHECK(fixture.pool.texture_count() <= textures);
}

}  // namespace

TEST_CASE_FIXTURE(PracticeFixture,
                  "a new player can practise the first stage, and nothing that they have not reached") {
    open(practice_scene({}));
    CHECK(shows("‹ Shallows ›"));
    CHECK(shows("The whole stage|LOCKED|LOCKED"));
    press(&MenuInput::down);
    press(&MenuInput::confirm);
    CHECK_FALSE(shows("START"));

    press(&MenuInput::right);
    CHECK(shows("‹ Not reached yet ›"));
    press(&MenuInput::confirm);
    CHECK_FALSE(shows("START"));

    press(&MenuInput::left);
    press(&MenuInput::confirm, 2);
    run(5);
    quit();
    CHECK(kept().header.options.mode == "practice");
    CHECK(kept().header.options.stage == 1);
}

TEST_CASE_FIXTURE(PracticeFixture, "an attack is open on every difficulty once it is met, and has a record on each") {
    reach_the_squid();
    learn({.stages = {"deeps"}});
    open(practice_scene({}));
    CHECK(shows("Broadside|12|3|14.35 s|Last Tide|0|0|–"));
    press(&MenuInput::extra, 3);
    CHECK(shows("Broadside|0|0|–|Last Tide|1|0|–"));
    press(&MenuInput::right);
    CHECK(shows("‹ Deeps ›"));
    CHECK(shows("The whole stage|LOCKED"));
}

TEST_CASE_FIXTURE(PracticeFixture, "a fleet takes only hulls that were turned, and only as many as there is room for") {
    learn({.turned = {{"bulwark", 1}}});
    open(practice_scene({}));
    press(&MenuInput::confirm);
    click("FLEET");
    REQUIRE(shows("Not turned yet"));
    press(&MenuInput::confirm);
    CHECK(shows("0 / 8"));

    for (int i = 0; i < 30 && !shows("Bulwark"); ++i) press(&MenuInput::right);
    press(&MenuInput::confirm, 20);
    CHECK(shows("8 / 8"));
    CHECK(shows("NO ROOM"));
    press(&MenuInput::extra);
    CHECK(shows("6 / 8"));
    press(&MenuInput::back);
    click("START");
    run(5);
    quit();
    CHECK(kept().header.options.fleet == std::vector<std::string>{"bulwark:ace", "bulwark:ace", "bulwark:ace"});
}

TEST_CASE_FIXTURE(PracticeFixture, "all of Practice can be worked by pointer, in each form") {
    SUBCASE("wide") {}
    SUBCASE("narrow") {
        view = fit_layout({100, 90});
    }
    SUBCASE("tall") {
        view = fit_layout({54, 84});
    }
    reach_the_squid();
    learn({.turned = {{hull_list(*content.gameplay.definitions).front().hull->name, 1}}});
    open(practice_scene({}));
    click_arrow("‹ Shallows ›", true);
    click_arrow("‹ Not reached yet ›", false);
    click("Difficulty");
    click("Broadside");
    click("Select");
    click_arrow("‹ Hard ›", true);
    click_arrow("‹ Kestrel ›", true);
    click_arrow("‹ 100% ›", false);
    click("FLEET");
    const Vec2 into_first{20, 20};
    click_at(box_of("practice", "hulls").min + into_first);
    click_at(box_of("practice", "hulls").min + into_first);
    CHECK(shows("2 / 8"));
    click("×");
    CHECK(shows("1 / 8"));
    click("No fleet");
    CHECK(shows("0 / 8"));
    click_at(box_of("practice", "hulls").min + into_first);
    click_at(box_of("×").centre() - Vec2{0, 40});
    click("Done");
    click("START");
    CHECK(stack.speed() == 90);

    press(&MenuInput::pause);
    click_arrow("‹ 90% ›", false);
    click("RESUME");
    CHECK(stack.speed() == 80);
    wait_for("CLEARED", firing);
    run(30);
    click("CHOOSE ANOTHER");
    const RunOptions flown = kept().header.options;
    CHECK(flown.attack == "broadside");
    CHECK(flown.difficulty == "insane");
    CHECK(flown.ship == "heron");
    CHECK(flown.fleet == std::vector<std::string>{"wasp:veteran"});

    click("Select");
    CHECK(shows("Broadside"));
    CHECK(shows("‹ Insane ›|‹ Heron ›|1 / 8|‹ 80% ›"));
    click("Back");
    click("Back");
    CHECK(shows(content.strings["game.motto"]));
}

TEST_CASE_FIXTURE(PracticeFixture, "a clear is debriefed with the time that it recorded, and a retry is in hand") {
    practise("broadside");
    wait_for("CLEARED", firing);
    const AttackRecord first = record("broadside");
    CHECK(first.clears == 1);
    const std::string time = exact_time(content.strings, first.best_ticks);
    CHECK(shows(fmt::format("Broadside|{0}|Tries 1  ·  Clears 1  ·  Best {0}", time)));
    CHECK(shows("A NEW BEST"));

    run(20);
    press(&MenuInput::confirm);
    CHECK_FALSE(shows("CLEARED"));
    CHECK(kept().header.claimed.result == Result::cleared);
    run(2 * ticks_per_second);
    wait_for("CLEARED", firing);
    CHECK_FALSE(shows("A NEW BEST"));
    CHECK(record("broadside") == AttackRecord{2, 2, first.best_ticks});
}

TEST_CASE_FIXTURE(PracticeFixture, "a chosen sacrifice does not spoil a clear") {
    open(play_scene({.options = {.mode = "practice", .attack = "broadside", .fleet = {"gleaner"}}}));
    run(2 * ticks_per_second);
    hold(Button::sacrifice, 1);
    wait_for("CLEARED", firing);
    CHECK(record("broadside").clears == 1);
    quit();
    CHECK(verify(kept(), "kept").stats.sacrifices == 1);
}

TEST_CASE_FIXTURE(PracticeFixture, "not even the whole of Practice enters a score table") {
    open(play_scene({.options = {.mode = "practice"}}));
    wait_for("Last Tide", firing);
    wait_for("SHOT DOWN");
    quit();
    CHECK(kept().header.claimed.score > 0);
    CHECK(scores.table(shipped_table({"practice", "normal", "kestrel"})).empty());
}

TEST_CASE_FIXTURE(PracticeFixture,
                  "a try that is slowed, even for a tick, or rewound, is assisted and sets no record") {
    practise("broadside");
    SUBCASE("slowed from the pause menu") {
        press(&MenuInput::pause);
        press(&MenuInput::down, 2);
        press(&MenuInput::left, 9);
        press(&MenuInput::back);
        CHECK(stack.speed() == 50);
        constexpr int countdown = 75;
        run(countdown + 1);
        press(&MenuInput::pause);
        CHECK(stack.speed() == 100);
        press(&MenuInput::down, 2);
        press(&MenuInput::confirm);
        press(&MenuInput::back);
        CHECK(stack.speed() == 100);
    }
    SUBCASE("rewound, with the option off") {
        run(10);
        press(&MenuInput::rewind_held, 5);
    }
    wait_for("CLEARED", firing);
    CHECK(shows(content.strings["debrief-remarks.no-record"]));
    CHECK(record("broadside") == AttackRecord{.tries = 1});
    quit();
    CHECK(kept().header.assisted);
}

TEST_CASE_FIXTURE(PracticeFixture, "a death offers a retry, and the last one can be rewound from under the debrief") {
    practise("last-tide");
    wait_for("Retry");
    SUBCASE("taken") {
        click("Retry");
        CHECK_FALSE(shows("Retry"));
        CHECK(record("last-tide").tries == 1);
    }
    SUBCASE("passed over") {
        wait_for("SHOT DOWN");
        run(10 * ticks_per_second);
        CHECK_FALSE(shows("GAME OVER"));
        press(&MenuInput::rewind_held, 60);
        run(1);
        CHECK_FALSE(shows("SHOT DOWN"));
        wait_for("SHOT DOWN");
    }
    quit();
    CHECK(player.replays.list().empty());
}

TEST_CASE_FIXTURE(PracticeFixture, "a finger fires, and lifting it over the debrief chooses nothing") {
    practise("broadside");
    Pointer finger = pointer_at(box_of("play", "leave").centre());
    finger.touch = finger.pressed = finger.held = true;
    finger.fingers[0] = {finger.position, finger.origin, true, true};
    point(finger);
    finger.pressed = finger.fingers[0].landed = false;
    point(finger, 3 * ticks_per_second);
    REQUIRE(record("broadside").clears == 1);

    finger.held = false;
    finger.released = finger.clicked = true;
    finger.fingers[0] = {};
    point(finger);
    CHECK(player.replays.list().empty());
    run(1);
    click_at(box_of("play", "leave").centre());
    CHECK(shows(content.strings["game.motto"]));
}

TEST_CASE_FIXTURE(PracticeFixture, "an attack that is outlasted is no clear") {
    practise("broadside");
    run(46 * ticks_per_second);
    CHECK(shows("OUT OF TIME"));
    CHECK(shows("45.00 s"));
    CHECK(record("broadside") == AttackRecord{.tries = 1});
}

TEST_CASE_FIXTURE(PracticeFixture,
                  "each aid is drawn as soon as the pause menu turns it on, and holds for the next try") {
    std::string aid;
    SUBCASE("hitboxes") {
        aid = "HITBOXES";
    }
    SUBCASE("threats") {
        aid = "THREATS";
    }
    // Pausing and resuming take no tick of the run, so the picture changes only by the aid.
    const auto picture = [this] {
        display.clear(backdrop);
        words();
        std::vector<int> greens(std::size_t{160} * 90);
        for (int i = 0; i < 160 * 90; ++i) greens[i] = display.pixel(i % 160, i / 160).green;
        return greens;
    };
    practise("last-tide");
    World same(content.gameplay.definitions, {.mode = "practice", .attack = "last-tide"});
    const auto threatens = [&](const Bullet& bullet) { return point_of_impact(same, bullet).has_value(); };
    for (; same.tick() < 600 && std::ranges::none_of(same.objects.all<Bullet>(), threatens); same.step({})) run(1);
    const std::vector<int> plain = picture();
    press(&MenuInput::pause, 2);
    REQUIRE(picture() == plain);

    press(&MenuInput::pause);
    click(aid);
    press(&MenuInput::pause);
    CHECK(picture() != plain);
    press(&MenuInput::restart);
    press(&MenuInput::pause);
    CHECK(shows(aid == "HITBOXES" ? "‹ On ›|‹ Off ›" : "‹ Off ›|‹ On ›"));
}

TEST_CASE_FIXTURE(PracticeFixture, "one key restarts a run from its first stage, with nothing to load and no story") {
    open(play_scene({.untold = 0}));
    wait_for("We set out.");
    turn_page();
    wait_for("Mutiny", firing);
    SUBCASE("in play") {}
    SUBCASE("in the pause menu") {
        press(&MenuInput::pause);
    }
    restart_at_once(*this);
    CHECK(kept().header.claimed.stage == 2);
    std::filesystem::remove(player.replays.list().front().path);
    run(3);
    quit();
    CHECK(kept().header.claimed == RunSummary{.ticks = 3});
}

TEST_CASE_FIXTURE(PracticeFixture, "a take-over is restarted within a quarter of a second") {
    const VerifiedReplay replay = verified(idle_replay(100, {}, {}, content.gameplay));
    open(play_scene({.origin = std::make_shared<Recording>(replay.replay, replay.timeline)}));
    run(1);
    restart_at_once(*this);
    run(ticks_per_second / 4 + 1);
    quit();
    CHECK(kept().inputs.size() == 101);
}

TEST_CASE_FIXTURE(SceneFixture, "a restart of Endless has its first round's art ready, wherever the next seed leads") {
    const auto first_stage = [this](std::uint64_t seed) {
        return World(content.gameplay.definitions, {.mode = "endless", .seed = seed}).stage.index();
    };
    std::uint64_t seed = 1;
    while (first_stage(seed) == first_stage(seed + 1)) ++seed;
    open(play_scene({.options = {.mode = "endless", .seed = seed}}));
    run(1);
    stack.update({.menu = {.restart = true}});
    CHECK_FALSE(stack.loading());
}

TEST_CASE_FIXTURE(SceneFixture, "a run that is slowed by the option still enters the records, marked as assisted") {
    player.settings.set({.game_speed = 70});
    open(play_scene({.options = {.mode = "classic"}}));
    CHECK(stack.speed() == 70);
    run(6);
    player.settings.set({});
    CHECK(stack.speed() == 100);
    win_classic();
    const auto& table = scores.table(classic_table);
    REQUIRE(table.size() == 1);
    CHECK(table.front().assisted);
    CHECK(read_replay(player.replays.path() / table.front().replay).header.assisted);
}

TEST_CASE_FIXTURE(PracticeFixture, "a run for two shares out the keyboard until it ends, and its pause menu says how") {
    const std::string alone = devices.label(Action::fire);
    open(play_scene({.options = {.players = 2}}));
    press(&MenuInput::restart);
    const std::string second = devices.label(Action::fire, 1);
    CHECK(second != devices.label(Action::fire, 0));
    press(&MenuInput::pause);
    CHECK(shows(fmt::format("PLAYER 2|Keyboard|Fire {}  ·  Turn {}", second, devices.label(Action::turn, 1))));
    quit_to_title();
    CHECK(devices.label(Action::fire) == alone);
    CHECK(devices.label(Action::fire, 1) == alone);
}

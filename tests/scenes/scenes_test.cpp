#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"

#include "profile/daily.hpp"
#include "replay/recording.hpp"
#include "scenes/menus/ship_ratings.hpp"
#include "scenes/play/hit_stop.hpp"
#include "scenes/scene_fixture.hpp"
#include "support/title_route.hpp"

using namespace turncoat;

TEST_CASE_FIXTURE(SceneFixture, "the title starts the campaign, and the HUD follows a turning") {
    open(title_scene({}));
    REQUIRE(shows("START CAMPAIGN"));
    press(&MenuInput::confirm, 2);
    turn_page();
    run(5 * ticks_per_second);
    CHECK(shows("Turn it!"));
    CHECK(shows("0 / 8"));

    hold(Button::turn, 30);
    CHECK(shows("1 / 8"));
    CHECK(shows("×2"));
    CHECK(shows("Wasp"));
    CHECK_FALSE(shows("Turn it!"));
}

TEST_CASE_FIXTURE(SceneFixture, "a pause stops the run, which can be resumed, restarted or left") {
    open(play_scene({}));
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    const std::string before = words();
    press(&MenuInput::pause);
    run(300);
    REQUIRE(shows("PAUSED"));

    SUBCASE("resumed") {
        press(&MenuInput::confirm);
        CHECK(words() == before);
    }
    SUBCASE("restarted") {
        press(&MenuInput::down);
        press(&MenuInput::confirm);
        CHECK(shows("0 / 8"));
    }
    SUBCASE("left") {
        quit_to_title();
        CHECK(shows("START CAMPAIGN"));
    }
}

TEST_CASE_FIXTURE(SceneFixture, "looking away pauses a run once") {
    open(play_scene({}));
    stack.interrupt();
    stack.interrupt();
    run(1);
    CHECK(shows("PAUSED"));
    press(&MenuInput::back);
    CHECK(shows("TURN CHARGE"));
}

TEST_CASE_FIXTURE(SceneFixture, "losing the last life shows game over, and the score is kept under its difficulty") {
    open(title_scene({}));
    press(&MenuInput::confirm);
    press(&MenuInput::down);
    press(&MenuInput::left, 2);
    CHECK(shows("‹ Insane ›"));
    press(&MenuInput::confirm);
    turn_page();
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    REQUIRE(run_until("GAME OVER", 200));
    CHECK(shows("Campaign  ·  Insane"));
    run(4 * ticks_per_second);
    REQUIRE(shows("SIGN THE RECORDS"));
    press(&MenuInput::confirm);
    CHECK(shows("A new record!"));
    CHECK(Scores(folder.path()).table(shipped_table({"campaign", "insane", "kestrel"})).size() == 1);

    press(&MenuInput::confirm);
    CHECK(shows("0 / 8"));
}

TEST_CASE_FIXTURE(SceneFixture, "the results count up to the run's true totals, and a press cuts that short") {
    Recording recording(content.gameplay, {});
    Input firing;
    firing.seats[0].hold(Button::fire);
    while (recording.world().stats.score < 100) recording.play(firing);
    const std::string total = "SCORE|" + content.strings.number(recording.world().stats.score);
    open(results_scene({}, recording, {}));
    run(30);
    CHECK(shows("Time|" + content.strings.duration(recording.world().tick())));
    CHECK_FALSE(shows("Grazes"));

    run(15);
    SUBCASE("left to count") {
        run(3 * ticks_per_second);
    }
    SUBCASE("skipped") {
        press(&MenuInput::confirm);
    }
    CHECK(shows("Ships destroyed|" + std::to_string(recording.world().stats.kills)));
    CHECK(shows(total));
    press(&MenuInput::confirm);
    CHECK(shows("TURN CHARGE"));
}

TEST_CASE_FIXTURE(SceneFixture, "both Classic modes are on the title, and can be played to a win") {
    open(title_scene({}));
    std::string mode = "Classic";
    SUBCASE("classic") {
        choose_on_title(*this, "classic");
    }
    SUBCASE("classic-convert") {
        mode = "Classic Convert";
        choose_on_title(*this, "classic-convert");
    }
    CHECK(shows("10"));
    win_classic();
    CHECK(shows("VICTORY"));
    CHECK(shows(mode));
}

TEST_CASE_FIXTURE(SceneFixture, "the pause key leaves Classic") {
    open(play_scene({.options = {.mode = "classic"}}));
    press(&MenuInput::pause);
    CHECK(shows("START CAMPAIGN"));
    CHECK(scores.table(classic_table).empty());
}

TEST_CASE_FIXTURE(SceneFixture, "an autopilot's run stays out of the records") {
    open(play_scene({.options = {.mode = "classic"}, .pilot = "expert"}));
    REQUIRE(run_until("VICTORY", 30));
    CHECK(scores.table(classic_table).empty());
}

TEST_CASE_FIXTURE(SceneFixture, "the records show each table's runs") {
    scores.add(classic_table, {.points = 12345, .stage = 1, .cleared = true, .ticks = 3900, .date = "2026-01-02"});
    open(title_scene({}));
    choose_on_title(*this, "records");
    CHECK(shows("‹ Classic ›"));
    CHECK_FALSE(shows("DIFFICULTY"));
    CHECK(shows("1|–|12,345|Cleared|0|1:05|2026-01-02"));
    press(&MenuInput::back, 2);
    press(&MenuInput::down, 2);
    press(&MenuInput::confirm);
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(SceneFixture, "a score that cannot be saved is reported, and the game goes on") {
    folder.write("scores.toml.new/in-the-way", "");
    open(play_scene({.options = {.mode = "classic"}}));
    win_classic();
    CHECK(shows("VICTORY"));
    CHECK(shows(content.strings["trouble.not-saved"]));
}

TEST_CASE_FIXTURE(SceneFixture, "the launch screen's choices are flown, remembered, and have records of their own") {
    scores.add(shipped_table({"boss-rush", "hard", "heron"}), {.points = 4321, .stage = 2});
    open(ship_select_scene({.mode = "boss-rush"}));
    press(&MenuInput::right);
    CHECK_FALSE(shows("4,321"));
    press(&MenuInput::down);
    press(&MenuInput::right);
    CHECK(shows("4,321"));
    press(&MenuInput::confirm);
    run(2 * ticks_per_second);
    CHECK(shows("BOSS 1"));
    quit();
    const RunOptions flown = player.replays.list().at(0).header.value_or(ReplayHeader()).options;
    CHECK(flown.ship == "heron");
    CHECK(flown.difficulty == "hard");
    CHECK_FALSE(flown.continues);
    CHECK(Settings(folder.path()).options() == Options{.flagship = "heron", .difficulty = "hard"});

    open(title_scene({}));
    press(&MenuInput::confirm);
    CHECK(shows("‹ Heron ›|‹ Hard ›"));
    open(records_scene({.mode = "boss-rush", .difficulty = "hard"}));
    CHECK(shows("4,321|Boss 2"));
    press(&MenuInput::down, 2);
    press(&MenuInput::left);
    CHECK(shows("No runs yet."));
}

TEST_CASE_FIXTURE(SceneFixture, "a remembered choice that the content lacks gives way to the default") {
    player.settings.set({.flagship = "dodo", .difficulty = "gentle"});
    open(title_scene({}));
    press(&MenuInput::confirm);
    CHECK(shows("‹ Kestrel ›|‹ Normal ›"));
}

TEST_CASE("a flagship's ratings follow its data") {
    const auto rate = [](const char* ship) {
        return ShipRatings::of(World(shipped_content().gameplay.definitions, {.ship = ship}));
    };
    CHECK(rate("heron").speed < rate("kestrel").speed);
    CHECK(rate("heron").reach > rate("kestrel").reach);
    CHECK(rate("swift").charge > rate("kestrel").charge);
    CHECK(rate("swift").gun > 0);
    CHECK(rate("swift").gun != rate("heron").gun);
}

TEST_CASE("the Daily run's seed changes at midnight UTC, and another attempt keeps to the day's") {
    using namespace std::chrono;
    const sys_days leap_day = 2028y / February / 29;
    CHECK(daily_seed(leap_day - 1s) == 20280228);
    CHECK(day_of(daily_seed(leap_day + 24h - 1s)) == "2028-02-29");
    const std::uint64_t before = daily_seed();
    const std::uint64_t seed = RunConfig{.options = {.mode = "daily", .seed = before}}
                                   .again()
                                   .options_in(*shipped_content().gameplay.definitions)
                                   .seed;
    CHECK((seed == before || seed == daily_seed()));
}

TEST_CASE("a hit-stop plays every tap that was made during it, even of a button that was down when it began") {
    Input turning;
    turning.seats[0].hold(Button::turn);
    HitStop stop;
    bool held_before = false;
    SUBCASE("up") {}
    SUBCASE("down") {
        held_before = true;
    }
    CHECK(stop.pass(held_before ? turning : Input{}));
    stop.start(3);
    for (const Input& input : {Input{}, turning, Input{}}) CHECK_FALSE(stop.pass(input));
    if (held_before) CHECK(stop.pass({}) == Input{});
    CHECK(stop.pass({}) == turning);
    CHECK(stop.pass({}) == Input{});
}

TEST_CASE("another attempt has another seed, unless one was asked for") {
    CHECK(RunConfig{.options = {.seed = 7}}.again().options.seed != 7);
    CHECK(RunConfig{.options = {.seed = 7}, .fixed_seed = true}.again().options.seed == 7);
}

TEST_CASE_FIXTURE(SceneFixture, "a flagship that is down is not said to be charging") {
    open(play_scene({{.difficulty = "insane", .continues = true}}));
    REQUIRE(run_until("READY", 2));
    for (int waited = 0; waited < 600 && shows("READY"); ++waited) run(5);
    CHECK_FALSE(shows("READY"));
    CHECK_FALSE(shows("CHARGING"));
}

TEST_CASE_FIXTURE(SceneFixture, "stress mode, where nothing can be turned, does not ask for it") {
    open(play_scene({{.mode = "stress", .bullets = 0}}));
    CHECK_FALSE(run_until("Turn it!", 8));
}

TEST_SUITE("slow") {
    TEST_CASE_FIXTURE(SceneFixture, "the first stage shows its bosses by name, and ends in victory") {
        open(play_scene({.options = {.stage = 1}, .pilot = "expert"}));
        CHECK(run_until("CORVETTE VIGILANT", 120));
        CHECK(run_until("Crown of Thorns", 240));
        CHECK(run_until("STAGE CLEARED", 180));
        CHECK(run_until("VICTORY", 10));
    }
}

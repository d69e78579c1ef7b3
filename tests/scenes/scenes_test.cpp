#include "scenes/scenes.hpp"

#include "replay/recording.hpp"
#include "scenes/theatre.hpp"

using namespace turncoat;

namespace {

const ScoreTableKey classic_table{"classic", "normal", "classic-player"};

}  // namespace

TEST_CASE_FIXTURE(Theatre, "the title starts the campaign, and the HUD follows a turning") {
    open(title_scene({}));
    REQUIRE(shows("START CAMPAIGN"));
    press(&MenuInput::confirm);
    run(5 * ticks_per_second);
    CHECK(shows("Turn it!"));
    CHECK(shows("0 / 8"));

    hold(Button::turn, 30);
    CHECK(shows("1 / 8"));
    CHECK(shows("×2"));
    CHECK(shows("Wasp"));
    CHECK_FALSE(shows("Turn it!"));
}

TEST_CASE_FIXTURE(Theatre, "a pause stops the run, which can be resumed, restarted or left") {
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
        press(&MenuInput::up);
        press(&MenuInput::confirm);
        CHECK(shows("START CAMPAIGN"));
    }
}

TEST_CASE_FIXTURE(Theatre, "looking away pauses a run once") {
    open(play_scene({}));
    stack.interrupt();
    stack.interrupt();
    run(1);
    CHECK(shows("PAUSED"));
    press(&MenuInput::back);
    CHECK(shows("TURN CHARGE"));
}

TEST_CASE_FIXTURE(Theatre, "losing the last life shows game over, and the score is kept under its difficulty") {
    open(title_scene({}));
    press(&MenuInput::left, 2);
    CHECK(shows("‹ Insane ›"));
    press(&MenuInput::confirm);
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    REQUIRE(run_until("GAME OVER", 200));
    CHECK(shows("Campaign  ·  Insane"));
    run(3 * ticks_per_second);
    CHECK(shows("A new record!"));
    CHECK(Scores(folder.path()).table({"campaign", "insane", "kestrel"}).size() == 1);

    press(&MenuInput::confirm);
    CHECK(shows("0 / 8"));
}

TEST_CASE_FIXTURE(Theatre, "the results count up to the run's true totals, and a press cuts that short") {
    Recording recording(content.gameplay, {});
    Input firing;
    firing.seats[0].hold(Button::fire);
    while (recording.world().tally.score < 100) recording.play(firing);
    const std::string total = "SCORE|" + content.strings.number(recording.world().tally.score);
    open(results_scene({}, recording, {}));
    run(45);
    CHECK(shows("Time|" + content.strings.duration(recording.world().tick())));
    CHECK_FALSE(shows("Grazes"));

    SUBCASE("left to count") {
        run(2 * ticks_per_second);
    }
    SUBCASE("skipped") {
        press(&MenuInput::confirm);
    }
    CHECK(shows("Ships destroyed|" + std::to_string(recording.world().tally.kills)));
    CHECK(shows(total));
    press(&MenuInput::confirm);
    CHECK(shows("TURN CHARGE"));
}

TEST_CASE_FIXTURE(Theatre, "both Classic modes are on the title, and can be played to a win") {
    open(title_scene({}));
    std::string mode = "Classic";
    press(&MenuInput::down, 2);
    SUBCASE("classic") {}
    SUBCASE("classic-convert") {
        mode = "Classic Convert";
        press(&MenuInput::down);
    }
    press(&MenuInput::confirm);
    CHECK(shows("10"));
    win_classic();
    CHECK(shows("VICTORY"));
    CHECK(shows(mode));
}

TEST_CASE_FIXTURE(Theatre, "the pause key leaves Classic") {
    open(play_scene({.options = {.mode = "classic"}}));
    press(&MenuInput::pause);
    CHECK(shows("START CAMPAIGN"));
    CHECK(scores.table(classic_table).empty());
}

TEST_CASE_FIXTURE(Theatre, "an autopilot's run stays out of the records") {
    open(play_scene({.options = {.mode = "classic"}, .pilot = "expert"}));
    REQUIRE(run_until("VICTORY", 30));
    CHECK(scores.table(classic_table).empty());
}

TEST_CASE_FIXTURE(Theatre, "the records show each table's runs") {
    scores.add(classic_table, {.points = 12345, .stage = 1, .cleared = true, .ticks = 3900, .date = "2026-01-02"});
    open(title_scene({}));
    press(&MenuInput::up, 3);
    press(&MenuInput::confirm);
    CHECK(shows("No runs yet."));

    press(&MenuInput::right, 3);
    CHECK(shows("‹ Classic ›"));
    CHECK(shows("1|12,345|Cleared|0|1:05|2026-01-02"));
    press(&MenuInput::back);
    press(&MenuInput::down, 2);
    press(&MenuInput::confirm);
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(Theatre, "a score that cannot be saved is reported, and the game goes on") {
    folder.write("scores.toml.new/in-the-way", "");
    open(play_scene({.options = {.mode = "classic"}}));
    win_classic();
    CHECK(shows("VICTORY"));
    CHECK(shows(content.strings["trouble.not-saved"]));
}

TEST_CASE("another attempt has another seed, unless one was asked for") {
    CHECK(Sortie{.options = {.seed = 7}}.again().options.seed != 7);
    CHECK(Sortie{.options = {.seed = 7}, .fixed_seed = true}.again().options.seed == 7);
}

TEST_SUITE("pilots") {
    TEST_CASE_FIXTURE(Theatre, "the first stage shows its bosses by name, and ends in victory") {
        open(play_scene({.pilot = "expert"}));
        CHECK(run_until("CORVETTE VIGILANT", 120));
        CHECK(run_until("Crown of Thorns", 240));
        CHECK(run_until("STAGE CLEARED", 180));
        CHECK(run_until("VICTORY", 10));
    }
}

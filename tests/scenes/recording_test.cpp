// How runs are kept, rewound and named.
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"

using namespace turncoat;

namespace {

ScoreTableKey insane_table() {
    return shipped_table({"campaign", "insane", "kestrel"});
}
const RunConfig classic{.options = {.mode = "classic"}};

Replay only_replay(const PlayerFiles& player, ReplayCategory shelf) {
    const std::vector<ReplayFolder::Entry> entries = player.replays.list();
    REQUIRE(entries.size() == 1);
    CHECK(entries.front().shelf == shelf);
    Replay replay = read_replay(entries.front().path);
    verify(replay, "kept");
    return replay;
}

void lose_with_rewind_on(SceneFixture& fixture) {
    fixture.player.settings.set({.rewind = true});
    fixture.open(play_scene({.options = {.difficulty = "insane"}}));
    fixture.run(5 * ticks_per_second);
    fixture.hold(Button::turn, 30);
    REQUIRE(fixture.run_until("Hold to rewind", 200));
}

void open_name_entry(SceneFixture& fixture) {
    fixture.open(play_scene(classic));
    fixture.win_classic();
    REQUIRE(fixture.run_until("SIGN THE RECORDS", 4));
    fixture.press(&MenuInput::confirm);
    fixture.press(&MenuInput::down);
    fixture.press(&MenuInput::confirm);
    REQUIRE(fixture.shows("NAME THIS REPLAY"));
}

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "a run that is left is kept among the latest, and stays out of the records") {
    open(play_scene({}));
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    press(&MenuInput::pause);
    SUBCASE("by a restart") {
        press(&MenuInput::down);
        press(&MenuInput::confirm);
    }
    SUBCASE("for the title") {
        quit_to_title();
    }
    const Replay replay = only_replay(player, ReplayCategory::latest);
    CHECK(replay.inputs.size() == 330);
    CHECK_FALSE(replay.header.assisted);
    CHECK(scores.table(shipped_table({"campaign", "normal", "kestrel"})).empty());
}

TEST_CASE_FIXTURE(SceneFixture, "a run goes on whole if the scenes that were to take it over fail to open") {
    open(play_scene({}));
    run(150);
    {
        SceneStack doomed({{content, &player}, audio, devices}, pool);
        for (std::unique_ptr<Scene>& scene : stack.scenes_after_reload(content)) doomed.push(std::move(scene));
        doomed.update({});
    }
    run(150);
    quit();
    CHECK(only_replay(player, ReplayCategory::latest).inputs.size() == 300);
}

TEST_CASE_FIXTURE(SceneFixture, "a run that is cut off becomes a replay at the next launch") {
    open(play_scene({}));
    run(130);
    const Scratch after_the_kill;
    std::filesystem::copy(folder.path(), after_the_kill.path(), std::filesystem::copy_options::recursive);
    after_the_kill.write("replays/journals/mangled.journal", "not a journal");

    PlayerFiles relaunched(after_the_kill.path());
    CHECK(only_replay(relaunched, ReplayCategory::latest).inputs.size() == 120);
    CHECK(relaunched.take_complaints().size() == 1);
    CHECK(relaunched.take_complaints().empty());
}

TEST_CASE_FIXTURE(SceneFixture, "a score in the records names a replay that bears it out") {
    open(play_scene(classic));
    win_classic();
    only_replay(player, ReplayCategory::records);
    REQUIRE(scores.table(classic_table).size() == 1);
    const Score& score = scores.table(classic_table).front();
    CHECK(read_replay(player.replays.path() / score.replay).header.claimed.score == score.points);
    CHECK_FALSE(score.assisted);
}

TEST_CASE_FIXTURE(SceneFixture, "a run that misses a full table is only one of the latest") {
    for (std::size_t i = 0; i < Scores::places; ++i) scores.add(classic_table, {.points = 9'999'999});
    open(play_scene(classic));
    win_classic();
    CHECK(only_replay(player, ReplayCategory::latest).header.claimed.result == Result::cleared);
}

TEST_CASE_FIXTURE(SceneFixture, "a replay that cannot be written is reported, and its score still counts") {
    folder.write("replays", "a file where the folder should be");
    open_name_entry(*this);
    press(&MenuInput::confirm);
    CHECK(shows(content.strings["name.replay-refused"]));
    press(&MenuInput::back);
    CHECK(shows(content.strings["results.replay-lost"]));
    REQUIRE(scores.table(classic_table).size() == 1);
    CHECK(scores.table(classic_table).front().replay.empty());
    CHECK_FALSE(player.take_complaints().empty());
}

TEST_CASE_FIXTURE(SceneFixture, "the rewind key only gives a hint until the option is turned on from the pause menu") {
    open(play_scene({}));
    run(60);
    press(&MenuInput::rewind_held, 10);
    CHECK(shows(content.strings["play.rewind-off"]));
    CHECK_FALSE(shows("ASSISTED"));

    press(&MenuInput::pause);
    press(&MenuInput::down, 2);
    press(&MenuInput::confirm);
    CHECK(shows("‹ Off ›"));
    press(&MenuInput::down);
    press(&MenuInput::right);
    CHECK(shows("‹ On ›"));
    CHECK(Settings(folder.path()).options().rewind);
    press(&MenuInput::back, 2);

    press(&MenuInput::rewind_held, 10);
    CHECK(shows(content.strings["play.rewinding"]));
    CHECK(shows("ASSISTED"));
    quit();
    CHECK(only_replay(player, ReplayCategory::latest).inputs.size() == 60);
}

TEST_CASE_FIXTURE(SceneFixture, "a rewind undoes a turning, goes back as far as the start, and play goes on") {
    player.settings.set({.rewind = true});
    open(play_scene({}));
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    REQUIRE(shows("1 / 8"));
    press(&MenuInput::rewind_held, 30);
    CHECK(shows("0 / 8"));
    press(&MenuInput::rewind_held, 300);
    CHECK(shows(content.strings["play.rewinding"] + "|0:00"));

    run(7);
    CHECK_FALSE(shows(content.strings["play.rewinding"]));
    quit();
    const Replay replay = only_replay(player, ReplayCategory::latest);
    CHECK(replay.inputs.size() == 7);
    CHECK(replay.header.assisted);
}

TEST_CASE_FIXTURE(SceneFixture, "the last life can be won back by a rewind, and the run is then marked everywhere") {
    lose_with_rewind_on(*this);
    press(&MenuInput::rewind_held, 60);
    run(1);
    CHECK_FALSE(shows("Hold to rewind"));
    CHECK(scores.table(insane_table()).empty());

    REQUIRE(run_until("GAME OVER", 60));
    CHECK(shows("ASSISTED"));
    CHECK(only_replay(player, ReplayCategory::records).header.assisted);
    open(records_scene({.difficulty = "insane"}));
    CHECK(shows("Assisted"));
    open(replays_scene());
    CHECK(shows("Assisted"));
}

TEST_CASE_FIXTURE(SceneFixture, "closing the game while a rewind is on offer still enters the score") {
    lose_with_rewind_on(*this);
    quit();
    CHECK(scores.table(insane_table()).size() == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "the results save a replay under a typed name") {
    open_name_entry(*this);
    type(" Zoé\b\boë's run ");
    press(&MenuInput::confirm);
    CHECK(shows("Saved as “Zoë's run”"));
    CHECK(read_replay(player.replays.path() / u8"Zoë's run.replay").header.claimed.result == Result::cleared);
}

TEST_CASE_FIXTURE(SceneFixture, "a name can be spelled on the grid alone") {
    std::string given;
    open(name_scene("replay", [&](const std::string& name) {
        given = name;
        return true;
    }));
    press(&MenuInput::right);
    press(&MenuInput::confirm, 2);
    press(&MenuInput::extra);
    press(&MenuInput::right);
    press(&MenuInput::down);
    press(&MenuInput::confirm);
    press(&MenuInput::up, 2);
    press(&MenuInput::confirm);
    type(std::string(30, 'x'));
    press(&MenuInput::pause);
    CHECK(given == "AO " + std::string(17, 'x'));
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(SceneFixture, "the title left alone shows a demo, which any key ends and nothing keeps") {
    open(title_scene({}));
    run(15 * ticks_per_second);
    press(&MenuInput::any);
    run(15 * ticks_per_second);
    CHECK(shows("START CAMPAIGN"));

    run(5 * ticks_per_second + 10);
    REQUIRE(shows("Press any key"));
    const std::string first = words();
    press(&MenuInput::any);
    CHECK(shows("START CAMPAIGN"));
    run(20 * ticks_per_second + 10);
    CHECK(shows("Press any key"));
    CHECK(words() != first);
    CHECK(player.replays.list().empty());
    CHECK_FALSE(std::filesystem::exists(folder.path() / "scores.toml"));
    CHECK(player.progress.of("") == Progress{.tutorial_offered = true});
}

TEST_SUITE("slow") {
    TEST_CASE_FIXTURE(SceneFixture, "a demo ends by itself") {
        open(demo_scene(1));
        run(80 * ticks_per_second);
        CHECK(stack.empty());
    }
}

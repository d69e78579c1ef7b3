// What a run has earned is kept however it ends: left alive, killed, or on a full disk.
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

struct EarningsFixture : SceneFixture {
    void start_and_turn_one(const RunOptions& options = {}) {
        open(play_scene({options}));
        run(5 * ticks_per_second);
        hold(Button::turn, 30);
        REQUIRE(shows("1 / 8"));
    }

    void lose_until_the_offer() {
        start_and_turn_one({.difficulty = "insane", .continues = true});
        for (int i = 0; i < 2000 && !shows("CONTINUE?"); ++i) run(10);
        REQUIRE(shows("CONTINUE?"));
    }

    /// The next launch, if the game were killed now.
    PlayerFiles after_a_kill() const {
        fs::copy(folder.path(), copy.path(), fs::copy_options::recursive);
        return PlayerFiles(copy.path());
    }

    static std::int64_t turnings_in(const PlayerFiles& files) {
        std::int64_t all = 0;
        for (const auto& [hull, count] : files.progress.of("").turned) all += count;
        return all;
    }

    Scratch copy;
    ScoreTableKey normal = shipped_table({"campaign", "normal", "kestrel"});
    ScoreTableKey insane = shipped_table({"campaign", "insane", "kestrel"});
};

TEST_CASE_FIXTURE(EarningsFixture, "leaving Endless alive enters its score") {
    open(play_scene({{.mode = "endless"}}));
    hold(Button::fire, 15 * ticks_per_second);
    quit();
    const std::span<const Score> table = scores.table(shipped_table({"endless", "normal", "kestrel"}));
    REQUIRE(table.size() == 1);
    CHECK(verify(read_replay(player.replays.path() / table[0].replay), "left").stats.score == table[0].points);
}

TEST_CASE_FIXTURE(EarningsFixture, "a kill in the middle of a stage loses neither the score nor the hulls turned") {
    start_and_turn_one();
    run(60);
    const PlayerFiles relaunched = after_a_kill();
    CHECK(relaunched.recovered_a_run());
    CHECK(turnings_in(relaunched) == 1);
    REQUIRE(relaunched.scores.table(normal).size() == 1);
    const Score score = relaunched.scores.table(normal)[0];
    CHECK(score.turned == 1);
    CHECK(verify(read_replay(relaunched.replays.path() / score.replay), "killed").stats.score == score.points);

    const PlayerFiles once_more(copy.path());
    CHECK_FALSE(once_more.recovered_a_run());
    CHECK(turnings_in(once_more) == 1);
}

TEST_CASE_FIXTURE(EarningsFixture, "a kill at the offer to continue keeps the score that leaving would have") {
    lose_until_the_offer();
    run(60);
    const PlayerFiles relaunched = after_a_kill();
    quit();
    CHECK(scores.best(insane) > 0);
    CHECK(relaunched.scores.best(insane) == scores.best(insane));
    CHECK(relaunched.progress.of("") == player.progress.of(""));
}

TEST_CASE_FIXTURE(EarningsFixture, "a kill in a boss's attack keeps the try at it") {
    open(play_scene({{.mode = "boss-rush"}}));
    run(12 * ticks_per_second);
    const PlayerFiles relaunched = after_a_kill();
    quit();
    CHECK_FALSE(player.progress.of("").attacks.empty());
    CHECK(relaunched.progress.of("").attacks == player.progress.of("").attacks);
}

TEST_CASE_FIXTURE(EarningsFixture, "a continued run has the same score among the replays as in the records") {
    lose_until_the_offer();
    run(ticks_per_second);
    hold(Button::fire, 2);
    run(30);
    REQUIRE_FALSE(shows("CONTINUE?"));
    quit();
    const RunSummary claimed = read_replay_header(player.replays.list().front().path).claimed;
    REQUIRE(claimed.score < scores.best(insane));
    open(replays_scene());
    CHECK(shows(content.strings.number(scores.best(insane))));
}

TEST_CASE_FIXTURE(EarningsFixture, "taps that were meant for the game do not answer the offer to continue") {
    lose_until_the_offer();
    for (int i = 0; i < 10; ++i) {
        hold(i % 2 == 0 ? Button::fire : Button::sacrifice, 5);
        run(5);
    }
    CHECK(shows("CONTINUE?"));
    run(ButtonMashGuard::quiet_ticks);
    hold(Button::fire, 30);
    CHECK_FALSE(shows("CONTINUE?"));
}

TEST_CASE_FIXTURE(EarningsFixture, "taps that were meant for the tutorial do not dismiss its last card") {
    open(tutorial_complete_scene({}));
    for (int i = 0; i < 10; ++i) {
        press(i % 2 == 0 ? &MenuInput::confirm : &MenuInput::back);
        run(9);
    }
    CHECK(shows("CLEARED TO FLY"));
    run(ButtonMashGuard::quiet_ticks);
    press(&MenuInput::confirm);
    CHECK_FALSE(shows("CLEARED TO FLY"));
}

TEST_CASE_FIXTURE(EarningsFixture, "a turning that is rewound does not count") {
    player.settings.set({.rewind = true});
    start_and_turn_one();
    press(&MenuInput::rewind_held, 30);
    REQUIRE(shows("0 / 8"));
    int turnings = 0;
    SUBCASE("and is left undone") {}
    SUBCASE("and is made again") {
        hold(Button::turn, 30);
        turnings = 1;
    }
    quit();
    CHECK(turnings_in(player) == turnings);
}

TEST_CASE_FIXTURE(EarningsFixture, "what a full disk refused is saved when the game quits") {
    const auto blockers = {"scores.toml.new/x", "progress.toml.new/x", "settings.toml.new/x", "replays/records"};
    for (const char* blocker : blockers) folder.write(blocker, "");
    player.settings.set({.volume = 10});
    lose_until_the_offer();
    quit();
    REQUIRE(scores.save_error() == SaveError::not_saved);

    for (const char* blocker : {"scores.toml.new", "progress.toml.new", "settings.toml.new", "replays/records"}) {
        fs::remove_all(folder.path() / blocker);
    }
    player.retry_saves();
    const PlayerFiles relaunched(folder.path());
    CHECK(relaunched.settings.options().volume == 10);
    CHECK(turnings_in(relaunched) == 1);
    REQUIRE(relaunched.scores.table(insane).size() == 1);
    CHECK(fs::is_regular_file(relaunched.replays.path() / relaunched.scores.table(insane)[0].replay));
    CHECK(relaunched.replays.list().size() == 1);
}

TEST_CASE_FIXTURE(EarningsFixture, "Quit to Title asks first, and offers to keep flying") {
    open(play_scene({}));
    press(&MenuInput::pause);
    press(&MenuInput::up);
    press(&MenuInput::confirm);
    REQUIRE(shows("END THIS RUN?"));
    press(&MenuInput::confirm);
    CHECK(stack.name() == "pause");
    press(&MenuInput::confirm);
    click("END THE RUN");
    CHECK(stack.name() == "title");
}

TEST_CASE_FIXTURE(EarningsFixture, "resuming counts down from three while the run stands still") {
    open(play_scene({}));
    run(10);
    press(&MenuInput::pause, 2);
    run(1);
    CHECK(shows("3"));
    run(74);
    CHECK_FALSE(shows("GET READY"));
    run(5);
    quit();
    CHECK(read_replay(player.replays.list().front().path).inputs.size() == 15);
}

TEST_CASE_FIXTURE(EarningsFixture, "after a miss the HUD does not say that a turning in hand is charging") {
    open(play_scene({}));
    hold(Button::turn, 1);
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        run(1);
        REQUIRE_FALSE(shows("CHARGING"));
    }
}

}  // namespace
}  // namespace turncoat

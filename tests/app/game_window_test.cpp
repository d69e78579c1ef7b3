#include "app/app_fixture.hpp"
#include "app/shell.hpp"
#include "app/title_keys.hpp"
#include "core/file.hpp"
#include "replay/recording.hpp"
#include "replay/replay_file.hpp"

using namespace turncoat;

TEST_CASE_FIXTURE(AppFixture,
                  "key presses take a player from the title to a won game of Classic, and the score is saved") {
    run(1);
    choose_on_title(*this, "classic");
    win_classic();
    const Scores reopened(folder.path());
    REQUIRE(reopened.table({"classic", "normal", "classic-player"}).size() == 1);
    CHECK(reopened.table({"classic", "normal", "classic-player"}).front().cleared);
}

TEST_CASE_FIXTURE(AppFixture, "a pad starts a run, and unplugging it pauses") {
    {
        VirtualPad pad;
        run(2);
        for (int screen = 0; screen < 3; ++screen) {
            pad.press(SDL_CONTROLLER_BUTTON_A);
            run(2);
            pad.release(SDL_CONTROLLER_BUTTON_A);
            run(30);
        }
        const std::vector<int> playing = look();
        run(80);
        CHECK(look() != playing);
    }
    run(60);
    const std::vector<int> paused = look();
    run(80);
    CHECK(look() == paused);
}

TEST_CASE_FIXTURE(AppFixture, "closing the window ends the game") {
    run(1);
    CHECK(window.open());
    FakeInput::send({.type = SDL_QUIT});
    run(1);
    CHECK_FALSE(window.open());
}

TEST_CASE("closing the window in the middle of a run keeps its replay") {
    const Scratch folder;
    PlayerFiles player(folder.path());
    {
        FakeClock clock;
        Display display = Display::offscreen(160, 90);
        GameWindow window(display, clock, AppFixture::base(), player, {},
                          {.content = AppFixture::base(), .opening = [] { return play_scene({}); }});
        window.tick();
        while (window.loading()) window.draw({});
        for (int i = 0; i < 10; ++i) window.tick();
    }
    REQUIRE(player.replays.list().size() == 1);
    CHECK(read_replay(player.replays.list().front().path).inputs.size() == 10);
}

TEST_CASE("watch refuses a replay that does not bear out its claim, and touches none of the player's files") {
    const Scratch folder;
    Replay replay = Recording(shipped_content().gameplay, {}).replay();
    replay.header.claimed.score = 999;
    const std::string file = to_utf8(folder.write("boast.replay", encode_replay(replay)));
    check_refusal(run({"watch", file, "--data-dir", to_utf8(folder.path() / "data")}), 1, "claims a score of 999");
    CHECK_FALSE(std::filesystem::exists(folder.path() / "data"));
}

TEST_CASE("a mod that is dropped on a run asks before it ends the run" * doctest::test_suite("slow")) {
    AppFixture app(AppFixture::straight_into({}));
    REQUIRE(run({"new", to_utf8(app.folder.path() / "mod")}).status == 0);
    app.run(10);
    app.drop(app.folder.path() / "mod");
    REQUIRE(app.window.scene() == "end-run");
    app.tap(SDL_SCANCODE_ESCAPE);
    CHECK(app.window.scene() == "pause");
    CHECK(app.player.replays.list().empty());

    app.drop(app.folder.path() / "mod");
    app.tap(SDL_SCANCODE_DOWN);
    app.tap(SDL_SCANCODE_RETURN);
    CHECK(app.player.replays.list().size() == 1);
}

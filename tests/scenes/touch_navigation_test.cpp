// Every screen is reached, used and left with nothing but taps, in each form.
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"

using namespace turncoat;

namespace {

struct Walk : SceneFixture {
    /// Each word is tapped in turn, and then that scene must be on top.
    void go(std::initializer_list<std::string> taps, const std::string& scene) {
        for (const std::string& tap : taps) {
            click(tap);
            run(1);
        }
        REQUIRE(std::string(stack.name()) == scene);
    }

    // The first touch brings the buttons up.
    void pause() {
        click_at(layout_size / 2);
        click("touch", "pause");
        REQUIRE(std::string(stack.name()) == "pause");
    }

    void in_each_form(const std::function<void()>& walk) {
        hold_art_of(title_scene({}));
        for (const Vec2 window : {Vec2{160, 90}, {100, 90}, {54, 84}}) {
            CAPTURE(window);
            view = fit_layout(window);
            open(title_scene({}));
            walk();
        }
    }

    /// Keeps a scene's art in the pool, so that it is not made again for each form.
    void hold_art_of(std::unique_ptr<Scene> scene) {
        spare.push(std::move(scene));
        spare.update({});
    }

    SceneStack spare{{{content}, audio, devices}, pool};
};

}  // namespace

TEST_CASE_FIXTURE(Walk, "by taps alone: the extras") {
    in_each_form([this] {
        go({"EXTRAS", "HANGAR"}, "hangar");
        go({"Back", "RECORDS"}, "records");
        click_arrow("‹ Normal ›", true);
        CHECK(shows("‹ Hard ›"));
        go({"Back", "REPLAYS"}, "replays");
        go({"Back", "MODS"}, "mods");
        go({"Back", "BACK", "QUIT"}, "");
    });
}

TEST_CASE_FIXTURE(Walk, "by taps alone: the options and the controls") {
    in_each_form([this] {
        player.settings.set({});
        go({"OPTIONS"}, "options");
        click_arrow("‹ Off ›", true);
        CHECK(player.settings.options().rewind);
        go({"Reset to defaults"}, "reset");
        go({"KEEP MINE", "Next page", "Next page", "Next page", "Keys and buttons"}, "controls");
        go({"Back"}, "options");
        go({"Back"}, "title");
    });
}

TEST_CASE_FIXTURE(Walk, "by taps alone: a run is launched, paused and left") {
    hold_art_of(play_scene({}));
    in_each_form([this] {
        go({"START CAMPAIGN"}, "launch");
        go({"Back", "START CAMPAIGN", "Launch"}, "story");
        run(20);
        go({"Go on"}, "play");
        pause();
        go({"RESUME"}, "play");
        pause();
        go({"QUIT TO TITLE", "KEEP FLYING"}, "pause");
        go({"QUIT TO TITLE", "END THE RUN"}, "title");
    });
}

TEST_CASE_FIXTURE(Walk, "by taps alone: practice and the tutorial") {
    hold_art_of(play_scene({}));
    hold_art_of(tutorial_scene({}));
    in_each_form([this] {
        go({"TRAINING", "PRACTICE"}, "practice");
        go({"Select", "FLEET", "Done", "START"}, "play");
        pause();
        go({"CHOOSE ANOTHER", "Back"}, "title");
        go({"TRAINING", "TUTORIAL"}, "tutorial");
        pause();
        go({"QUIT TO TITLE"}, "title");
    });
}

TEST_CASE_FIXTURE(Walk, "by taps alone: Classic is left, and a name is entered after it is won") {
    in_each_form([this] {
        go({"MORE MODES", "CLASSIC"}, "play");
        click_at(layout_size / 2);
        click("touch", "leave");
        go({"MORE MODES", "CLASSIC"}, "play");
        win_classic();
        click_at(layout_size / 2);
        run(2 * ticks_per_second);
        go({"Q", "Erase", "W"}, "name");
        CHECK(words().find("W_|") != std::string::npos);
        go({"Done"}, "results");
        go({"SAVE REPLAY"}, "name");
        go({"Cancel", "QUIT TO TITLE"}, "title");
    });
}

TEST_CASE_FIXTURE(Walk, "a run that is flown by dragging leaves a replay that verifies") {
    open(play_scene({}));
    Pointer pointer = pointer_at({700, 400});
    pointer.pressed = pointer.held = true;
    pointer.fingers[0] = {pointer.position, pointer.origin, true, true};
    for (int tick = 0; tick < 240; ++tick) {
        point(pointer);
        pointer.pressed = pointer.fingers[0].landed = false;
        pointer.fingers[0].position += heading(static_cast<float>(tick) * 3) * 0.37f;
    }
    quit();

    const auto kept = player.replays.list();
    REQUIRE(kept.size() == 1);
    const Replay replay = read_replay(kept.front().path);
    CHECK_NOTHROW(verify(replay, "dragged"));
    const PlayerInput last = replay.inputs.back().seats[0];
    CHECK(last.holds(Button::fire));
    CHECK(last.throttle > 0);
}

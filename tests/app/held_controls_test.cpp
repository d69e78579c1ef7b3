// What a key that is already down does when the scene changes, and a stick at the Controls screen.
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/environment.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

struct HandsOn : SceneFixture {
    TickInput tick(int times = 1) {
        TickInput input;
        for (int i = 0; i < times; ++i) {
            devices.configure(player.settings.options());
            devices.poll();
            input = devices.take();
            run(1, input);
        }
        return input;
    }

    PlayerInput hands() { return tick().play.seats[0]; }

    void tap(SDL_Scancode key) {
        FakeInput::tap(key);
        tick();
    }

    /// Pauses, and leaves the menu by a key that stays down.
    void pause_and_resume_by(SDL_Scancode key) {
        tap(SDL_SCANCODE_P);
        REQUIRE(stack.name() == "pause");
        tick(30);
        FakeInput::press(key);
        tick();
        REQUIRE(stack.name() == "play");
    }

    Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
};

TEST_CASE_FIXTURE(HandsOn, "fire, focus and a direction that are held through the pause menu still act after it") {
    open(play_scene({}));
    for (const SDL_Scancode key : {SDL_SCANCODE_Z, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LEFT}) FakeInput::press(key);
    const PlayerInput before = hands();
    REQUIRE(before.holds(Button::fire));
    pause_and_resume_by(SDL_SCANCODE_ESCAPE);
    const TickInput after = tick();
    CHECK(after.play.seats[0] == before);
    CHECK(after.menu == MenuInput{});

    for (const SDL_Scancode key : {SDL_SCANCODE_Z, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LEFT}) FakeInput::release(key);
    CHECK(hands() == PlayerInput{});
}

TEST_CASE_FIXTURE(HandsOn, "fire that is held does not turn a page of the story, and fires once the page is turned") {
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    RunConfig config;
    config.untold = 0;
    open(play_scene(config));
    tick(60);
    REQUIRE(stack.name() == "story");
    tap(SDL_SCANCODE_RETURN);
    REQUIRE(stack.name() == "play");
    CHECK(hands().holds(Button::fire));
}

TEST_CASE_FIXTURE(HandsOn, "turn, sacrifice and rewind do not act in play for having closed a menu") {
    open(play_scene({}));
    for (const SDL_Scancode key : {SDL_SCANCODE_X, SDL_SCANCODE_BACKSPACE}) {
        pause_and_resume_by(key);
        CHECK(tick() == TickInput{});
    }
    VirtualPad pad;
    tap(SDL_SCANCODE_P);
    pad.press(SDL_CONTROLLER_BUTTON_B);
    tick();
    REQUIRE(stack.name() == "play");
    CHECK(tick() == TickInput{});
}

TEST_CASE_FIXTURE(HandsOn, "the fire that resumes a game does not flip Toggle fire") {
    player.settings.set({.toggle_fire = true});
    open(play_scene({}));
    pause_and_resume_by(SDL_SCANCODE_Z);
    CHECK_FALSE(hands().holds(Button::fire));
}

TEST_CASE_FIXTURE(HandsOn, "the fire that resumes a game does not take the offer to continue, or skip the results") {
    open(play_scene({{.difficulty = "insane", .continues = true}}));
    REQUIRE(run_until("CONTINUE?", 120));
    tick(40);
    pause_and_resume_by(SDL_SCANCODE_Z);
    for (int i = 0; i < 20 * ticks_per_second && stack.name() == "play"; ++i) tick();
    REQUIRE(stack.name() == "results");
    for (int i = 0; i < 2 * ticks_per_second; ++i) REQUIRE(tick() == TickInput{});
}

TEST_CASE_FIXTURE(HandsOn, "the key that starts Classic does not fire in it") {
    FakeInput::press(SDL_SCANCODE_Z);
    tick();
    open(play_scene({.options = {.mode = "classic"}}));
    CHECK(hands() == PlayerInput{});
}

TEST_CASE_FIXTURE(HandsOn, "by a stick with no mapping alone, an axis is bound at the Controls screen") {
    VirtualStick stick(4, 0);
    tick();
    const auto push = [&](int axis) {
        stick.push(axis, 1);
        tick();
        stick.push(axis, 0);
        tick();
    };
    push(0);
    open(controls_scene());
    for (int row = 0; row < 6; ++row) push(1);
    CHECK(shows("Button 3"));
    stick.press(0);
    tick();
    CHECK(shows("Press a button or push the stick for|Turn|Button 10 cancels."));
    push(3);
    CHECK(shows("Axis 4+"));
    CHECK(Settings(folder.path()).options().controls == Rebindings{{"solo.buttons.turn", {"Axis 4+"}}});
}

}  // namespace
}  // namespace turncoat

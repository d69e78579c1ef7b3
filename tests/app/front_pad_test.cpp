// The screens before and after a run, worked by a pad and nothing else.
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/environment.hpp"
#include "support/fake_input.hpp"
#include "support/title_route.hpp"

namespace turncoat {
namespace {

struct BackgroundPads {
    Variable allowed{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
};

struct Sofa : BackgroundPads, SceneFixture {
    Sofa() { devices.poll(); }

    void push(SDL_GameControllerButton button, int times = 1) {
        for (int i = 0; i < times; ++i) {
            pad.press(button);
            listen();
            pad.release(button);
            listen();
        }
    }

    void listen() {
        devices.poll();
        run(1, devices.take());
    }

    void choose(std::string_view item) {
        open(title_scene({}));
        for (const int downs : title_route(item)) {
            push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, downs);
            push(SDL_CONTROLLER_BUTTON_A);
        }
    }

    VirtualPad pad;
};

}  // namespace

TEST_CASE_FIXTURE(Sofa, "a pad alone signs a record, and then finds it and watches it") {
    open(play_scene({.options = {.mode = "classic"}}));
    push(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    win_classic();
    REQUIRE(run_until("SIGN THE RECORDS", 4));
    for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A}) {
        push(button);
    }
    push(SDL_CONTROLLER_BUTTON_START);
    CHECK(shows("A new record for AB!"));

    choose("records");
    for (int mode = 0; mode < 10 && !shows("‹ Classic ›"); ++mode) push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push(SDL_CONTROLLER_BUTTON_DPAD_UP);
    CHECK(shows("A|Watch"));
    push(SDL_CONTROLLER_BUTTON_A);
    CHECK(shows("REPLAY"));
    CHECK(shows("AB"));
}

TEST_CASE_FIXTURE(Sofa, "a pad alone walks the hangar, and the launch screen gives it a seat") {
    choose("hangar");
    push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    CHECK(shows("Sighted at: The Glass Flats"));
    CHECK(shows("B|Back"));
    push(SDL_CONTROLLER_BUTTON_B);
    CHECK(shows("RECORDS"));

    choose("campaign");
    push(SDL_CONTROLLER_BUTTON_DPAD_UP);
    push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    CHECK(words().find("Fire A · Turn X · Sacrifice B") != std::string::npos);
    CHECK(words().find("Arrows · Fire J") != std::string::npos);
}

}  // namespace turncoat

// Practice from real events: with nothing but a keyboard, and with nothing but a pad.
#include "scenes/hangar/hull_list.hpp"
#include "scenes/practice_fixture.hpp"
#include "support/environment.hpp"
#include "support/fake_input.hpp"

using namespace turncoat;

namespace {

struct Key {
    SDL_Scancode key;
    SDL_GameControllerButton button;
};

constexpr Key up{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP};
constexpr Key down{SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN};
constexpr Key left{SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
constexpr Key confirm{SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_A};
constexpr Key back{SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_B};
constexpr Key menu{SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START};
constexpr Key retry{SDL_SCANCODE_F2, SDL_CONTROLLER_BUTTON_BACK};
constexpr Key undo{SDL_SCANCODE_R, SDL_CONTROLLER_BUTTON_LEFTSHOULDER};

}  // namespace

TEST_CASE("Practice can be set up, flown, rewound, retried and left by keyboard alone, and by pad alone") {
    const Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    PracticeFixture school;
    std::optional<VirtualPad> pad;
    SUBCASE("keyboard") {}
    SUBCASE("pad") {
        pad.emplace();
    }
    const auto pass = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) {
            school.devices.poll();
            school.run(1, school.devices.take());
        }
    };
    const auto hold = [&](Key held, int ticks) {
        pad ? pad->press(held.button) : FakeInput::press(held.key);
        pass(ticks);
        pad ? pad->release(held.button) : FakeInput::release(held.key);
        pass(1);
    };
    const auto tap = [&](std::initializer_list<Key> keys) {
        for (const Key key : keys) hold(key, 1);
    };

    school.reach_the_squid();
    school.learn({.turned = {{hull_list(*school.content.gameplay.definitions).front().hull->name, 1}}});
    school.open(practice_scene({}));
    pass(1);
    CHECK(school.shows("Select"));
    tap({down, confirm, down, down, down, confirm, confirm, back, down, left, up, up, up, up});
    CHECK(school.shows(std::string(pad ? "A" : "Z") + "|Select"));
    tap({confirm});
    CHECK(school.stack.speed() == 90);

    hold(confirm, 150);
    REQUIRE(school.shows("CLEARED"));
    hold(undo, 100);
    CHECK_FALSE(school.shows("CLEARED"));
    CHECK(school.player.replays.list().empty());
    tap({retry});
    hold(confirm, 150);
    REQUIRE(school.shows("CLEARED"));
    tap({down, confirm});
    CHECK(school.shows("Broadside|14|3|14.35 s"));
    CHECK(school.kept().header.options.fleet.size() == 1);

    tap({confirm, confirm, menu, up, confirm});
    CHECK(school.shows(school.content.strings["game.motto"]));
}

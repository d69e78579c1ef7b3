#include <array>
#include <vector>

#include "platform/input/key_names.hpp"
#include "platform/input/rebinding.hpp"
#include "platform/sdl.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(FakeInput, "a rebound key works and is named in prompts") {
    devices.configure({.controls = {{"solo.keys.turn", {"Tab"}}}});
    tap(SDL_SCANCODE_X);
    CHECK_FALSE(controls().holds(Button::turn));
    tap(SDL_SCANCODE_TAB);
    CHECK(controls().holds(Button::turn));
    CHECK(devices.label(Action::turn) == "Tab");
}

TEST_CASE_FIXTURE(FakeInput, "each key that can be pressed for a binding has a stored name that leads back to it") {
    int offered = 0;
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
        tap(static_cast<SDL_Scancode>(code));
        tick();
        const std::optional<KeyOrButton> key = devices.pressed();
        if (!key) continue;
        ++offered;
        const std::string name = stored_name(*key);
        CHECK_MESSAGE((!name.empty() && find_stored(DeviceType::keyboard, name) == key), code);
    }
    CHECK(offered > 200);
}

int azerty(int scancode) {
    if (scancode == SDL_SCANCODE_Z) return SDLK_w;
    if (scancode == SDL_SCANCODE_W) return SDLK_z;
    return scancode == SDL_SCANCODE_2 ? 0xe9 : system_keymap(scancode);
}

TEST_CASE("on a French keyboard the keys stay in their places, and prompts show what is printed on them") {
    FakeInput desk{InputSystem(azerty)};
    FakeInput::send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    const PlayerInput controls = desk.controls();
    CHECK(controls.stick() == Vec2{0, -1});
    CHECK_FALSE(controls.holds(Button::fire));
    CHECK(desk.devices.label(Action::fire) == "W");

    desk.devices.configure({.controls = {{"solo.keys.turn", {"2"}}}});
    CHECK(desk.devices.label(Action::turn) == "é");
}

TEST_CASE_FIXTURE(FakeInput, "every action has several default keys and a button, and each can be rebound") {
    VirtualPad pad;
    tick();
    const auto unnamed = [](TickInput input) {
        input.menu = {.pause = input.menu.pause, .rewind_held = input.menu.rewind_held, .restart = input.menu.restart};
        return input;
    };
    const BindingScheme defaults = Bindings::defaults()[BindingProfile::solo];
    REQUIRE(actions_of(BindingProfile::solo).size() == 11);
    for (const Action action : actions_of(BindingProfile::solo)) {
        const std::string name(name_of(action));
        CAPTURE(name);
        REQUIRE(defaults[action].keys.size() >= 2);
        CHECK_FALSE(defaults[action].buttons.empty());
        const auto effect = [&](int key) {
            tap(static_cast<SDL_Scancode>(key));
            const TickInput input = unnamed(tick());
            tick();
            return input;
        };
        devices.configure({});
        const TickInput expected = effect(defaults[action].keys[0]);
        CHECK(expected != TickInput{});
        CHECK(effect(defaults[action].keys[1]) == expected);

        devices.configure({.controls = {{"solo.keys." + name, {"Q", "E"}}, {"solo.buttons." + name, {"R stick"}}}});
        CHECK(effect(defaults[action].keys[0]) == TickInput{});
        CHECK(effect(SDL_SCANCODE_Q) == expected);
        CHECK(effect(SDL_SCANCODE_E) == expected);
        pad.press(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        CHECK(unnamed(tick()) == expected);
        pad.release(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        tick();
    }
}

TEST_CASE_FIXTURE(FakeInput, "no rebinding can take the menus' own keys away, or make them do two things") {
    Options options;
    for (const Action action : actions_of(BindingProfile::solo)) {
        options.controls["solo.keys." + std::string(name_of(action))] = {"Down", "Return", "Q"};
        options.controls["solo.buttons." + std::string(name_of(action))] = {"A", "Start"};
    }
    options.controls["solo.keys.rewind"] = options.controls["solo.buttons.rewind"] = {};
    options.controls["solo.keys.pause"] = options.controls["solo.buttons.pause"] = {};
    devices.configure(options);
    tap(SDL_SCANCODE_DOWN);
    CHECK(tick().menu == MenuInput{.down = true, .any = true});
    tap(SDL_SCANCODE_UP);
    CHECK(tick().menu == MenuInput{.up = true, .any = true});
    tap(SDL_SCANCODE_RETURN);
    CHECK(tick().menu == MenuInput{.confirm = true, .any = true});
    tap(SDL_SCANCODE_ESCAPE);
    CHECK(tick().menu == MenuInput{.back = true, .pause = true, .any = true});
    CHECK(devices.label(Action::confirm) == "Enter");
    CHECK(devices.label(Action::rewind) == "–");

    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    CHECK(tick().menu == MenuInput{.confirm = true, .any = true});
    pad.press(SDL_CONTROLLER_BUTTON_START);
    CHECK(tick().menu == MenuInput{.pause = true, .any = true});
}

TEST_CASE_FIXTURE(FakeInput, "the key that fires also confirms, wherever it is put") {
    devices.configure({.controls = {{"solo.keys.fire", {"Q"}}}});
    tap(SDL_SCANCODE_Z);
    CHECK_FALSE(tick().menu.confirm);
    tap(SDL_SCANCODE_Q);
    CHECK(tick().menu.confirm);
    CHECK(devices.label(Action::confirm) == "Q");
}

TEST_CASE_FIXTURE(FakeInput, "each of two players has their own bindings, prompts and rumble") {
    devices.configure({.controls = {{"player2.keys.fire", {"M"}}, {"player1.buttons.fire", {"Y"}}}});
    devices.set_players(2);
    VirtualPad pad;
    tick();
    CHECK_FALSE(devices.pad_name(0).empty());
    CHECK(devices.pad_name(1).empty());

    pad.press(SDL_CONTROLLER_BUTTON_Y);
    CHECK(tick().play.seats == std::array{PlayerInput{.buttons = 1}, PlayerInput{}});
    pad.release(SDL_CONTROLLER_BUTTON_Y);
    tap(SDL_SCANCODE_M);
    CHECK(tick().play.seats == std::array{PlayerInput{}, PlayerInput{.buttons = 1}});
    CHECK(devices.label(Action::fire, 0) == "Y");
    CHECK(devices.label(Action::fire, 1) == "M");
    CHECK(devices.steering(0) == InputSystem::Steering::pad);
    CHECK(devices.steering(1) == InputSystem::Steering::arrows);
    devices.rumble(1, 1, 600);
    CHECK(pad.shaking() == 0);
    devices.rumble(0, 1, 600);
    CHECK(pad.shaking() == 1);

    tap(SDL_SCANCODE_W);
    tick();
    CHECK(devices.label(Action::fire, 0) == "Z");
}

TEST_CASE("a bad name in the controls falls back alone, and is reported") {
    const Rebindings changes{{"solo.keys.fire", {"q", "Spice", "Tab"}},
                             {"solo.keys.turn", {"F12"}},
                             {"solo.buttons.turn", {"LT", "RT", "Y"}},
                             {"solo.keys.dance", {"D"}}};
    const BindingScheme scheme = bindings_of(changes)[BindingProfile::solo];
    CHECK(scheme[Action::fire].keys == std::vector<int>{SDL_SCANCODE_Q, SDL_SCANCODE_TAB});
    CHECK(scheme[Action::turn].keys == std::vector<int>{SDL_SCANCODE_X, SDL_SCANCODE_K});
    CHECK(scheme[Action::turn].buttons.size() == 2);
    CHECK(
        mistakes_in(changes) ==
        std::vector<std::string>{"settings.toml: 'controls.solo.keys.fire': no key is called 'Spice'",
                                 "settings.toml: 'controls.solo.keys.turn': 'F12' is kept for the menus or the window",
                                 "settings.toml: 'controls.solo.buttons.turn': 'Y' is one more than the 2 that fit",
                                 "settings.toml: 'controls.solo.keys.dance': there is no such control"});
}

TEST_CASE("every key and button comes back from the name that it is stored by") {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_RGUI; ++code) {
        const KeyOrButton key{DeviceType::keyboard, code};
        CHECK(find_stored(key.device_type, stored_name(key)) == key);
    }
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX + 2; ++code) {
        const KeyOrButton button{DeviceType::pad, code};
        CHECK(find_stored(button.device_type, stored_name(button)) == button);
    }
}

TEST_CASE("only what differs from the default controls is stored") {
    const PlayerAction turn{BindingProfile::solo, Action::turn};
    Rebindings changes{{"later.keys.dance", {"D"}}};
    const Rebindings foreign = changes;
    put_binding(changes, turn, 0, {DeviceType::keyboard, SDL_SCANCODE_K});
    CHECK(changes.at("solo.keys.turn") == std::vector<std::string>{"K", "X"});
    remove_binding(changes, turn, {DeviceType::keyboard, SDL_SCANCODE_K});
    CHECK(changes.at("solo.keys.turn") == std::vector<std::string>{"X"});
    put_binding(changes, turn, 2, {DeviceType::keyboard, SDL_SCANCODE_K});
    CHECK(changes == foreign);
}

TEST_CASE("the default controls have no clash, and two players clash on keys but not on pads") {
    const Bindings defaults = Bindings::defaults();
    for (const BindingProfile hands : all_hands) {
        for (const Action action : actions_of(hands)) {
            for (const DeviceType device_type : {DeviceType::keyboard, DeviceType::pad}) {
                for (const int code : defaults[hands][action].on(device_type)) {
                    CHECK_FALSE(clash_with(defaults, {hands, action}, {device_type, code}));
                }
            }
        }
    }
    const PlayerAction fire{BindingProfile::player1, Action::fire};
    CHECK(clash_with(defaults, fire, {DeviceType::keyboard, SDL_SCANCODE_K}) ==
          PlayerAction{BindingProfile::player2, Action::turn});
    CHECK(clash_with(defaults, fire, {DeviceType::keyboard, SDL_SCANCODE_P}) ==
          PlayerAction{BindingProfile::solo, Action::pause});
    CHECK(clash_with(defaults, fire, {DeviceType::pad, SDL_CONTROLLER_BUTTON_X}) ==
          PlayerAction{BindingProfile::player1, Action::turn});
}

}  // namespace
}  // namespace turncoat

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "platform/rebinding.hpp"
#include "platform/sdl.hpp"
#include "support/desk.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(Desk, "every default key does what the manual says") {
    const std::vector<std::pair<SDL_Scancode, Button>> keys{
        {SDL_SCANCODE_SPACE, Button::fire},  {SDL_SCANCODE_Z, Button::fire},
        {SDL_SCANCODE_J, Button::fire},      {SDL_SCANCODE_X, Button::turn},
        {SDL_SCANCODE_K, Button::turn},      {SDL_SCANCODE_C, Button::sacrifice},
        {SDL_SCANCODE_L, Button::sacrifice}, {SDL_SCANCODE_LSHIFT, Button::focus},
        {SDL_SCANCODE_RSHIFT, Button::focus}};
    for (const auto& [key, button] : keys) {
        press(key);
        CHECK(controls().buttons == static_cast<int>(button));
        release(key);
        CHECK(controls().buttons == 0);
    }
    tap(SDL_SCANCODE_RETURN);
    CHECK(tick().menu == MenuInput{.confirm = true, .any = true});
    tap(SDL_SCANCODE_ESCAPE);
    CHECK(tick().menu == MenuInput{.back = true, .pause = true, .any = true});
    press(SDL_SCANCODE_BACKSPACE);
    CHECK(tick().menu == MenuInput{.back = true, .rewind_held = true, .any = true});
    CHECK(tick().menu == MenuInput{.rewind_held = true});
}

TEST_CASE_FIXTURE(Desk, "a tap shorter than a tick counts for one tick") {
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_A);
    const Controls first = controls();
    CHECK(first.holds(Button::turn));
    CHECK(first.stick() == Vec2{-1, 0});
    CHECK(controls() == Controls{});
}

TEST_CASE_FIXTURE(Desk, "a release and a tap between two ticks still make a new press") {
    press(SDL_SCANCODE_X);
    REQUIRE(controls().holds(Button::turn));
    release(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_X);
    CHECK_FALSE(controls().holds(Button::turn));
    CHECK(controls().holds(Button::turn));
    CHECK_FALSE(controls().holds(Button::turn));
}

TEST_CASE_FIXTURE(Desk, "a second fire key does not interrupt the first") {
    press(SDL_SCANCODE_Z);
    tick();
    tap(SDL_SCANCODE_SPACE);
    CHECK(controls().holds(Button::fire));
    CHECK(controls().holds(Button::fire));
}

TEST_CASE_FIXTURE(Desk, "of two opposite keys the later wins, until it is released") {
    press(SDL_SCANCODE_RIGHT);
    press(SDL_SCANCODE_A);
    CHECK(controls().stick() == Vec2{-1, 0});
    release(SDL_SCANCODE_A);
    CHECK(controls().stick() == Vec2{1, 0});
}

TEST_CASE_FIXTURE(Desk, "a diagonal is no faster") {
    press(SDL_SCANCODE_W);
    press(SDL_SCANCODE_D);
    const Vec2 way = controls().stick();
    CHECK(length(way) == about(1));
    CHECK(bearing(way) == about(45));
}

TEST_CASE_FIXTURE(Desk, "in menus a held direction repeats and a held confirm does not") {
    press(SDL_SCANCODE_DOWN);
    press(SDL_SCANCODE_RETURN);
    std::vector<int> steps;
    int confirms = 0;
    for (int take = 0; take <= 30; ++take) {
        const MenuInput menu = tick().menu;
        if (menu.down) steps.push_back(take);
        if (menu.confirm) ++confirms;
        send({.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = SDL_SCANCODE_RETURN}}});
    }
    CHECK(steps == std::vector{0, 20, 25, 30});
    CHECK(confirms == 1);
}

TEST_CASE_FIXTURE(Desk, "losing focus lets go of everything") {
    press(SDL_SCANCODE_Z);
    press(SDL_SCANCODE_LEFT);
    tick();
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(devices.poll().focus_lost);
    CHECK(devices.take() == TickInput{});
}

TEST_CASE_FIXTURE(Desk, "the key that closed a menu does nothing until it is pressed again") {
    press(SDL_SCANCODE_X);
    REQUIRE(tick().menu.back);
    devices.suppress_held();
    CHECK(tick() == TickInput{});
    release(SDL_SCANCODE_X);
    press(SDL_SCANCODE_X);
    CHECK(controls().holds(Button::turn));
}

TEST_CASE_FIXTURE(Desk, "Alt+Enter and F11 ask for fullscreen, and confirm nothing") {
    press(SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK(devices.poll().toggle_fullscreen);
    CHECK_FALSE(devices.take().menu.confirm);
    press(SDL_SCANCODE_F11);
    CHECK(devices.poll().toggle_fullscreen);
    CHECK_FALSE(devices.poll().toggle_fullscreen);
}

TEST_CASE_FIXTURE(Desk, "closing the window and losing the graphics device are reported") {
    send({.type = SDL_QUIT});
    CHECK(devices.poll().quit);
    send({.type = SDL_RENDER_DEVICE_RESET});
    CHECK(devices.poll().device_reset);
}

TEST_CASE_FIXTURE(Desk, "a rebound key works and is named in prompts") {
    devices.configure({.controls = {{"solo.keys.turn", {"Tab"}}}});
    tap(SDL_SCANCODE_X);
    CHECK_FALSE(controls().holds(Button::turn));
    tap(SDL_SCANCODE_TAB);
    CHECK(controls().holds(Button::turn));
    CHECK(devices.label(Action::turn) == "Tab");
}

TEST_CASE_FIXTURE(Desk, "two players share the keyboard, and one has all of it") {
    press(SDL_SCANCODE_A);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_J);
    CHECK(tick().play.seats[1] == Controls{});

    devices.set_players(2);
    const auto [first, second] = tick().play.seats;
    CHECK(first.stick() == Vec2{-1, 0});
    CHECK(second.stick() == Vec2{0, -1});
    CHECK_FALSE(first.holds(Button::fire));
    CHECK(second.holds(Button::fire));
    CHECK(devices.label(Action::turn, 1) == "K");
}

TEST_CASE_FIXTURE(Desk, "a pad works when plugged in late, pauses the game when pulled, and works when put back") {
    std::optional<VirtualPad> pad;
    for (int round = 0; round < 2; ++round) {
        pad.emplace();
        devices.poll();
        pad->press(SDL_CONTROLLER_BUTTON_A);
        pad->press(SDL_CONTROLLER_BUTTON_DPAD_UP);
        const TickInput input = tick();
        CHECK(input.play.seats[0].holds(Button::fire));
        CHECK(input.play.seats[0].stick() == Vec2{0, -1});
        CHECK(input.menu == MenuInput{.up = true, .confirm = true, .any = true});

        pad.reset();
        CHECK(devices.poll().pad_lost);
        CHECK(devices.take() == TickInput{});
    }
}

TEST_CASE_FIXTURE(Desk, "a pad that was put down can be pulled without a pause") {
    {
        VirtualPad pad;
        devices.poll();
        pad.press(SDL_CONTROLLER_BUTTON_A);
        tick();
        tap(SDL_SCANCODE_Z);
        tick();
    }
    CHECK_FALSE(devices.poll().pad_lost);
}

TEST_CASE_FIXTURE(Desk, "a stick's drift is ignored, and its tilt sets the speed") {
    VirtualPad pad;
    tick();
    pad.tilt({0.15f, -0.15f});
    CHECK(tick() == TickInput{});
    pad.tilt({0.55f, 0});
    CHECK(controls().stick() == Vec2{0.5f, 0});
    pad.tilt({0, 0.95f});
    const TickInput input = tick();
    CHECK(input.play.seats[0].stick() == Vec2{0, 1});
    CHECK(input.menu == MenuInput{.down = true, .any = true});
    pad.tilt({0, 0.9f});
    CHECK(tick().menu == MenuInput{});
}

TEST_CASE_FIXTURE(Desk, "a second pad drives the second seat only when two play") {
    const VirtualPad first;
    VirtualPad second;
    tick();
    second.press(SDL_CONTROLLER_BUTTON_B);
    CHECK(controls().holds(Button::sacrifice));

    devices.set_players(2);
    const Input input = tick().play;
    CHECK(input.seats[0] == Controls{});
    CHECK(input.seats[1].holds(Button::sacrifice));
}

TEST_CASE_FIXTURE(Desk, "prompts follow the device last used") {
    VirtualPad pad;
    tick();
    CHECK(devices.label(Action::fire) == "Z");
    CHECK(devices.label(Action::turn) == "X");
    CHECK(devices.label(Action::confirm) == "Z");

    pad.press(SDL_CONTROLLER_BUTTON_START);
    tick();
    CHECK(devices.label(Action::sacrifice) == "B");
    CHECK(devices.label(Action::focus) == "RB");

    tap(SDL_SCANCODE_W);
    tick();
    CHECK(devices.label(Action::sacrifice) == "C");
}

TEST_CASE_FIXTURE(Desk, "a key that is bound to nothing still counts as any key, for one tick") {
    press(SDL_SCANCODE_F5);
    CHECK(tick().menu == MenuInput{.any = true});
    CHECK(tick().menu == MenuInput{});
}

TEST_CASE_FIXTURE(Desk, "while a name is typed, letters and Backspace write and do nothing else") {
    devices.set_typing(true);
    tap(SDL_SCANCODE_Z);
    send({.text = {.type = SDL_TEXTINPUT, .text = "é"}});
    tap(SDL_SCANCODE_BACKSPACE);
    CHECK(tick().menu == MenuInput{.typed = "é\b"});
    CHECK(devices.label(Action::confirm) == "Enter");
    tap(SDL_SCANCODE_RETURN);
    CHECK(tick().menu.confirm);

    devices.set_typing(false);
    tap(SDL_SCANCODE_Z);
    CHECK(tick().menu.confirm);
}

TEST_CASE_FIXTURE(Desk, "a pad has a button for a screen's second choice, which is not the one that goes back") {
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_Y);
    CHECK(tick().menu == MenuInput{.extra = true, .any = true});
}

TEST_CASE_FIXTURE(Desk, "F2 and a pad's Back ask for a restart, and nothing else") {
    VirtualPad pad;
    tap(SDL_SCANCODE_F2);
    CHECK(tick() == TickInput{.menu = {.any = true, .restart = true}});
    pad.press(SDL_CONTROLLER_BUTTON_BACK);
    CHECK(tick() == TickInput{.menu = {.any = true, .restart = true}});
}

TEST_CASE_FIXTURE(Desk, "the device in use is the one last pressed, and a finger's prompts name no key") {
    const Subsystem video{SDL_INIT_VIDEO};  // SDL asks it about touch screens.
    REQUIRE(video.running());
    devices.set_surface({640, 480}, 0);
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    CHECK(devices.in_use() == Devices::Kind::pad);

    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    tick();
    CHECK(devices.in_use() == Devices::Kind::mouse);
    CHECK(devices.label(Action::back) == "Esc");

    send({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = 0.5f, .y = 0.5f}});
    tick();
    CHECK(devices.in_use() == Devices::Kind::touch);
    CHECK(devices.label(Action::back) == "•");
    devices.suppress_held();
    CHECK_FALSE(tick().menu.pointer.held);

    tap(SDL_SCANCODE_Z);
    tick();
    CHECK(devices.in_use() == Devices::Kind::keyboard);
}

TEST_CASE_FIXTURE(Desk, "a trigger is a button") {
    VirtualPad pad;
    CHECK(tick() == TickInput{});
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    CHECK(controls().holds(Button::fire));
    CHECK(devices.label(devices.pressed().value_or(KeyOrButton{})) == "RT");
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    CHECK_FALSE(controls().holds(Button::fire));
}

TEST_CASE_FIXTURE(Desk, "a wider dead zone stills a worn stick, in play and in menus") {
    VirtualPad pad;
    tick();
    pad.tilt({0.65f, 0});
    REQUIRE(controls().throttle > 0);

    devices.configure({.dead_zone = 70});
    pad.tilt({1, 0});
    CHECK(controls().stick() == Vec2{1, 0});
    pad.tilt({0.66f, 0});
    tap(SDL_SCANCODE_F5);
    tick();
    for (int i = 0; i <= Devices::repeat_delay; ++i) {
        pad.tilt({i % 2 == 0 ? 0.64f : 0.66f, 0});
        CHECK(tick() == TickInput{});
    }
    CHECK(devices.in_use() == Devices::Kind::keyboard);
}

TEST_CASE_FIXTURE(Desk, "rumble reaches only a pad that is played on, as strongly as the option allows") {
    VirtualPad pad;
    tick();
    devices.rumble(0, 1, 600);
    CHECK(pad.shaking() == 0);

    pad.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    devices.configure({.rumble = 0});
    devices.rumble(0, 1, 600);
    CHECK(pad.shaking() == 0);
    devices.configure({.rumble = 50});
    devices.rumble(0, 0.8f, 600);
    CHECK(pad.shaking() == about(0.4f));

    devices.rumble(0, 0.2f, 600);
    CHECK(pad.shaking() == about(0.4f));
    for (int i = 0; i < 600; ++i) devices.take();
    devices.rumble(0, 0.2f, 600);
    CHECK(pad.shaking() == about(0.1f));
}

TEST_CASE_FIXTURE(Desk, "auto-fire fires for each player until their fire key is held") {
    devices.configure({.auto_fire = true});
    CHECK(controls().holds(Button::fire));
    CHECK(tick().play.seats[1] == Controls{});
    devices.set_players(2);
    press(SDL_SCANCODE_Z);
    const auto [first, second] = tick().play.seats;
    CHECK_FALSE(first.holds(Button::fire));
    CHECK(second.holds(Button::fire));
}

TEST_CASE_FIXTURE(Desk, "a toggle stays on from one press to the next, and goes off with a pause or the focus") {
    devices.configure({.toggle_focus = true});
    tap(SDL_SCANCODE_LSHIFT);
    tap(SDL_SCANCODE_Z);
    tick();
    CHECK(controls().buttons == static_cast<int>(Button::focus));
    devices.configure({.toggle_fire = true, .toggle_focus = true});
    tap(SDL_SCANCODE_LSHIFT);
    tap(SDL_SCANCODE_Z);
    tick();
    CHECK(controls().buttons == static_cast<int>(Button::fire));

    SUBCASE("a pause") {
        devices.suppress_held();
    }
    SUBCASE("the focus") {
        send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }
    CHECK(controls().buttons == 0);
}

TEST_CASE_FIXTURE(Desk, "a key that was released in another window works at its next press") {
    VirtualPad pad;
    tick();
    pad.tilt({1, 0});
    press(SDL_SCANCODE_X);
    tick();
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(tick() == TickInput{});
    press(SDL_SCANCODE_X);
    CHECK(tick().menu.back);
}

int azerty(int scancode) {
    if (scancode == SDL_SCANCODE_Z) return SDLK_w;
    if (scancode == SDL_SCANCODE_W) return SDLK_z;
    return scancode == SDL_SCANCODE_2 ? 0xe9 : system_keymap(scancode);
}

TEST_CASE("on a French keyboard the keys stay in their places, and prompts show what is printed on them") {
    Desk desk{Devices(azerty)};
    Desk::send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z}}});
    const Controls controls = desk.controls();
    CHECK(controls.stick() == Vec2{0, -1});
    CHECK_FALSE(controls.holds(Button::fire));
    CHECK(desk.devices.label(Action::fire) == "W");

    desk.devices.configure({.controls = {{"solo.keys.turn", {"2"}}}});
    CHECK(desk.devices.label(Action::turn) == "é");
}

TEST_CASE_FIXTURE(Desk, "every action has several default keys and a button, and each can be rebound") {
    VirtualPad pad;
    tick();
    const auto unnamed = [](TickInput input) {
        input.menu = {.pause = input.menu.pause, .rewind_held = input.menu.rewind_held, .restart = input.menu.restart};
        return input;
    };
    const Scheme defaults = Bindings::defaults()[Hands::solo];
    REQUIRE(actions_of(Hands::solo).size() == 11);
    for (const Action action : actions_of(Hands::solo)) {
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

TEST_CASE_FIXTURE(Desk, "no rebinding can take the menus' own keys away, or make them do two things") {
    Options options;
    for (const Action action : actions_of(Hands::solo)) {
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

TEST_CASE_FIXTURE(Desk, "the key that fires also confirms, wherever it is put") {
    devices.configure({.controls = {{"solo.keys.fire", {"Q"}}}});
    tap(SDL_SCANCODE_Z);
    CHECK_FALSE(tick().menu.confirm);
    tap(SDL_SCANCODE_Q);
    CHECK(tick().menu.confirm);
    CHECK(devices.label(Action::confirm) == "Q");
}

TEST_CASE_FIXTURE(Desk, "each of two players has their own bindings, prompts and rumble") {
    devices.configure({.controls = {{"player2.keys.fire", {"M"}}, {"player1.buttons.fire", {"Y"}}}});
    devices.set_players(2);
    VirtualPad pad;
    tick();
    CHECK_FALSE(devices.pad_name(0).empty());
    CHECK(devices.pad_name(1).empty());

    pad.press(SDL_CONTROLLER_BUTTON_Y);
    CHECK(tick().play.seats == std::array{Controls{.buttons = 1}, Controls{}});
    pad.release(SDL_CONTROLLER_BUTTON_Y);
    tap(SDL_SCANCODE_M);
    CHECK(tick().play.seats == std::array{Controls{}, Controls{.buttons = 1}});
    CHECK(devices.label(Action::fire, 0) == "Y");
    CHECK(devices.label(Action::fire, 1) == "M");
    CHECK(devices.steering(0) == Devices::Steering::pad);
    CHECK(devices.steering(1) == Devices::Steering::arrows);
    devices.rumble(1, 1, 600);
    CHECK(pad.shaking() == 0);
    devices.rumble(0, 1, 600);
    CHECK(pad.shaking() == 1);

    tap(SDL_SCANCODE_W);
    tick();
    CHECK(devices.label(Action::fire, 0) == "Z");
}

TEST_CASE_FIXTURE(Desk, "of two players, one whose pad is pulled pauses the game and gets their seat back") {
    devices.set_players(2);
    std::optional<VirtualPad> first{std::in_place};
    VirtualPad second;
    tick();
    first->press(SDL_CONTROLLER_BUTTON_A);
    tick();
    second.press(SDL_CONTROLLER_BUTTON_X);
    tick();
    first.reset();
    CHECK(devices.poll().pad_lost);

    first.emplace();
    tick();
    first->press(SDL_CONTROLLER_BUTTON_A);
    CHECK(tick().play.seats == std::array{Controls{.buttons = 1}, Controls{.buttons = 2}});
}

TEST_CASE_FIXTURE(Desk, "a third pad takes the seat of one that lies idle") {
    devices.set_players(2);
    VirtualPad first;
    const VirtualPad idle;
    VirtualPad third;
    tick();
    first.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    third.press(SDL_CONTROLLER_BUTTON_X);
    CHECK(tick().play.seats == std::array{Controls{.buttons = 1}, Controls{.buttons = 2}});
}

TEST_CASE("a bad name in the controls falls back alone, and is reported") {
    const Rebindings changes{{"solo.keys.fire", {"q", "Spice", "Tab"}},
                             {"solo.keys.turn", {"F12"}},
                             {"solo.buttons.turn", {"LT", "RT", "Y"}},
                             {"solo.keys.dance", {"D"}}};
    const Scheme scheme = bindings_of(changes)[Hands::solo];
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
        const KeyOrButton key{Gear::keyboard, code};
        CHECK(find_stored(key.gear, stored_name(key)) == key);
    }
    for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX + 2; ++code) {
        const KeyOrButton button{Gear::pad, code};
        CHECK(find_stored(button.gear, stored_name(button)) == button);
    }
}

TEST_CASE("only what differs from the default controls is stored") {
    const Duty turn{Hands::solo, Action::turn};
    Rebindings changes{{"later.keys.dance", {"D"}}};
    const Rebindings foreign = changes;
    put_binding(changes, turn, 0, {Gear::keyboard, SDL_SCANCODE_K});
    CHECK(changes.at("solo.keys.turn") == std::vector<std::string>{"K", "X"});
    remove_binding(changes, turn, {Gear::keyboard, SDL_SCANCODE_K});
    CHECK(changes.at("solo.keys.turn") == std::vector<std::string>{"X"});
    put_binding(changes, turn, 2, {Gear::keyboard, SDL_SCANCODE_K});
    CHECK(changes == foreign);
}

TEST_CASE("the default controls have no clash, and two players clash on keys but not on pads") {
    const Bindings defaults = Bindings::defaults();
    for (const Hands hands : all_hands) {
        for (const Action action : actions_of(hands)) {
            for (const Gear gear : {Gear::keyboard, Gear::pad}) {
                for (const int code : defaults[hands][action].on(gear)) {
                    CHECK_FALSE(clash_with(defaults, {hands, action}, {gear, code}));
                }
            }
        }
    }
    const Duty fire{Hands::player1, Action::fire};
    CHECK(clash_with(defaults, fire, {Gear::keyboard, SDL_SCANCODE_K}) == Duty{Hands::player2, Action::turn});
    CHECK(clash_with(defaults, fire, {Gear::keyboard, SDL_SCANCODE_P}) == Duty{Hands::solo, Action::pause});
    CHECK(clash_with(defaults, fire, {Gear::pad, SDL_CONTROLLER_BUTTON_X}) == Duty{Hands::player1, Action::turn});
}

}  // namespace
}  // namespace turncoat

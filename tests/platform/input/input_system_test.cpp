#include <utility>
#include <vector>

#include "platform/sdl.hpp"
#include "profile/options.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(FakeInput, "every default key does what the manual says") {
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

TEST_CASE_FIXTURE(FakeInput, "a tap shorter than a tick counts for one tick") {
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_A);
    const PlayerInput first = controls();
    CHECK(first.holds(Button::turn));
    CHECK(first.stick() == Vec2{-1, 0});
    CHECK(controls() == PlayerInput{});
}

TEST_CASE_FIXTURE(FakeInput, "a release and a tap between two ticks still make a new press") {
    press(SDL_SCANCODE_X);
    REQUIRE(controls().holds(Button::turn));
    release(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_X);
    CHECK_FALSE(controls().holds(Button::turn));
    CHECK(controls().holds(Button::turn));
    CHECK_FALSE(controls().holds(Button::turn));
}

TEST_CASE_FIXTURE(FakeInput, "a second fire key does not interrupt the first") {
    press(SDL_SCANCODE_Z);
    tick();
    tap(SDL_SCANCODE_SPACE);
    CHECK(controls().holds(Button::fire));
    CHECK(controls().holds(Button::fire));
}

TEST_CASE_FIXTURE(FakeInput, "of two opposite keys the later wins, until it is released") {
    press(SDL_SCANCODE_RIGHT);
    press(SDL_SCANCODE_A);
    CHECK(controls().stick() == Vec2{-1, 0});
    release(SDL_SCANCODE_A);
    CHECK(controls().stick() == Vec2{1, 0});
}

TEST_CASE_FIXTURE(FakeInput, "a diagonal is no faster") {
    press(SDL_SCANCODE_W);
    press(SDL_SCANCODE_D);
    const Vec2 way = controls().stick();
    CHECK(length(way) == about(1));
    CHECK(bearing(way) == about(45));
}

TEST_CASE_FIXTURE(FakeInput, "in menus a held direction repeats and a held confirm does not") {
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

TEST_CASE_FIXTURE(FakeInput, "losing focus lets go of everything") {
    press(SDL_SCANCODE_Z);
    press(SDL_SCANCODE_LEFT);
    tick();
    send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    CHECK(devices.poll().focus_lost);
    CHECK(devices.take() == TickInput{});
}

TEST_CASE_FIXTURE(FakeInput, "the key that closed a menu does nothing until it is pressed again") {
    press(SDL_SCANCODE_X);
    REQUIRE(tick().menu.back);
    devices.suppress_held();
    CHECK(tick() == TickInput{});
    release(SDL_SCANCODE_X);
    press(SDL_SCANCODE_X);
    CHECK(controls().holds(Button::turn));
}

TEST_CASE_FIXTURE(FakeInput, "Alt+Enter and F11 ask for fullscreen, and confirm nothing") {
    press(SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK(devices.poll().toggle_fullscreen);
    CHECK_FALSE(devices.take().menu.confirm);
    press(SDL_SCANCODE_F11);
    CHECK(devices.poll().toggle_fullscreen);
    CHECK_FALSE(devices.poll().toggle_fullscreen);
}

TEST_CASE_FIXTURE(FakeInput, "closing the window and losing the graphics device are reported") {
    send({.type = SDL_QUIT});
    CHECK(devices.poll().quit);
    send({.type = SDL_RENDER_DEVICE_RESET});
    CHECK(devices.poll().device_reset);
}

TEST_CASE_FIXTURE(FakeInput, "two players share the keyboard, and one has all of it") {
    press(SDL_SCANCODE_A);
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_J);
    CHECK(tick().play.seats[1] == PlayerInput{});

    devices.set_players(2);
    const auto [first, second] = tick().play.seats;
    CHECK(first.stick() == Vec2{-1, 0});
    CHECK(second.stick() == Vec2{0, -1});
    CHECK_FALSE(first.holds(Button::fire));
    CHECK(second.holds(Button::fire));
    CHECK(devices.label(Action::turn, 1) == "K");
}

TEST_CASE_FIXTURE(FakeInput, "prompts follow the device last used") {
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

TEST_CASE_FIXTURE(FakeInput, "a key that is bound to nothing still counts as any key, for one tick") {
    press(SDL_SCANCODE_F5);
    CHECK(tick().menu == MenuInput{.any = true});
    CHECK(tick().menu == MenuInput{});
}

TEST_CASE_FIXTURE(FakeInput, "an input method's unfinished word is shown, and keeps Enter and Backspace for itself") {
    devices.set_typing(true);
    send({.edit = {.type = SDL_TEXTEDITING, .text = "たろう"}});
    tap(SDL_SCANCODE_BACKSPACE);
    tap(SDL_SCANCODE_RETURN);
    CHECK(tick().menu == MenuInput{.composing = "たろう"});
    send({.text = {.type = SDL_TEXTINPUT, .text = "太郎"}});
    CHECK(tick().menu == MenuInput{.typed = "太郎"});
}

TEST_CASE_FIXTURE(FakeInput, "while a name is typed, letters and Backspace write and do nothing else") {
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

TEST_CASE_FIXTURE(FakeInput, "F2 and a pad's Back ask for a restart, and nothing else") {
    VirtualPad pad;
    tap(SDL_SCANCODE_F2);
    CHECK(tick() == TickInput{.menu = {.any = true, .restart = true}});
    pad.press(SDL_CONTROLLER_BUTTON_BACK);
    CHECK(tick() == TickInput{.menu = {.any = true, .restart = true}});
}

TEST_CASE_FIXTURE(FakeInput, "the device in use is the one last pressed, and a finger's prompts name no key") {
    const Subsystem video{SDL_INIT_VIDEO};  // SDL asks it about touch screens.
    REQUIRE(video.running());
    devices.set_surface({640, 480}, 0);
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    CHECK(devices.in_use() == InputSystem::Kind::pad);

    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    tick();
    CHECK(devices.in_use() == InputSystem::Kind::mouse);
    CHECK(devices.label(Action::back) == "Esc");

    send({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = 0.5f, .y = 0.5f}});
    tick();
    CHECK(devices.in_use() == InputSystem::Kind::touch);
    CHECK(devices.label(Action::back) == "•");
    devices.suppress_held();
    CHECK_FALSE(tick().menu.pointer.held);

    tap(SDL_SCANCODE_Z);
    tick();
    CHECK(devices.in_use() == InputSystem::Kind::keyboard);
}

TEST_CASE_FIXTURE(FakeInput, "auto-fire fires for each player until their fire key is held") {
    devices.configure({.auto_fire = true});
    CHECK(controls().holds(Button::fire));
    CHECK(tick().play.seats[1] == PlayerInput{});
    devices.set_players(2);
    press(SDL_SCANCODE_Z);
    const auto [first, second] = tick().play.seats;
    CHECK_FALSE(first.holds(Button::fire));
    CHECK(second.holds(Button::fire));
}

TEST_CASE_FIXTURE(FakeInput, "a toggle stays on from one press to the next, and goes off with a pause or the focus") {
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

TEST_CASE_FIXTURE(FakeInput, "a key that was released in another window works at its next press") {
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

}  // namespace
}  // namespace turncoat

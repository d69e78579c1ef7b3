#include <array>
#include <optional>

#include "platform/sdl.hpp"
#include "profile/options.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(FakeInput, "a pad works when plugged in late, pauses the game when pulled, and works when put back") {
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

TEST_CASE_FIXTURE(FakeInput, "a pad that was put down can be pulled without a pause") {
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

TEST_CASE_FIXTURE(FakeInput, "a stick's drift is ignored, and its tilt sets the speed") {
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

TEST_CASE_FIXTURE(FakeInput, "a second pad drives the second seat only when two play") {
    const VirtualPad first;
    VirtualPad second;
    tick();
    second.press(SDL_CONTROLLER_BUTTON_B);
    CHECK(controls().holds(Button::sacrifice));

    devices.set_players(2);
    const Input input = tick().play;
    CHECK(input.seats[0] == PlayerInput{});
    CHECK(input.seats[1].holds(Button::sacrifice));
}

TEST_CASE_FIXTURE(FakeInput, "a pad has a button for a screen's second choice, which is not the one that goes back") {
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_Y);
    CHECK(tick().menu == MenuInput{.extra = true, .any = true});
}

TEST_CASE_FIXTURE(FakeInput, "a trigger is a button") {
    VirtualPad pad;
    CHECK(tick() == TickInput{});
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    CHECK(controls().holds(Button::fire));
    CHECK(devices.label(devices.pressed().value_or(KeyOrButton{})) == "RT");
    pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    CHECK_FALSE(controls().holds(Button::fire));
}

TEST_CASE_FIXTURE(FakeInput, "a wider dead zone stills a worn stick, in play and in menus") {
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
    for (int i = 0; i <= InputSystem::repeat_delay; ++i) {
        pad.tilt({i % 2 == 0 ? 0.64f : 0.66f, 0});
        CHECK(tick() == TickInput{});
    }
    CHECK(devices.in_use() == InputSystem::Kind::keyboard);
}

TEST_CASE_FIXTURE(FakeInput, "rumble reaches only a pad that is played on, as strongly as the option allows") {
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

TEST_CASE_FIXTURE(FakeInput, "of two players, one whose pad is pulled pauses the game and gets their seat back") {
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
    CHECK(tick().play.seats == std::array{PlayerInput{.buttons = 1}, PlayerInput{.buttons = 2}});
}

TEST_CASE_FIXTURE(FakeInput, "a third pad takes the seat of one that lies idle") {
    devices.set_players(2);
    VirtualPad first;
    const VirtualPad idle;
    VirtualPad third;
    tick();
    first.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    third.press(SDL_CONTROLLER_BUTTON_X);
    CHECK(tick().play.seats == std::array{PlayerInput{.buttons = 1}, PlayerInput{.buttons = 2}});
}

}  // namespace
}  // namespace turncoat

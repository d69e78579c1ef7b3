// Joysticks that SDL has no mapping for, and the binding of axes.
#include <array>
#include <optional>

#include "platform/input/rebinding.hpp"
#include "profile/options.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(FakeInput, "a stick with no mapping steers by its first axes, in play and in menus") {
    VirtualStick stick(2, 0);
    tick();
    stick.push(0, -1);
    const TickInput input = tick();
    CHECK(input.play.seats[0].stick() == Vec2{-1, 0});
    CHECK(input.menu == MenuInput{.left = true, .any = true});
    CHECK(devices.steering() == InputSystem::Steering::pad);

    stick.push(0, 0);
    stick.push(1, 0.55f);
    CHECK(controls().stick() == Vec2{0, 0.5f});
}

TEST_CASE_FIXTURE(FakeInput, "a stick with no mapping steers by its hat, in play and in menus") {
    VirtualStick stick(0, 1);
    tick();
    stick.point(0, SDL_HAT_UP);
    CHECK(tick().menu == MenuInput{.up = true, .any = true});
    stick.point(0, SDL_HAT_RIGHTUP);
    const TickInput input = tick();
    CHECK(bearing(input.play.seats[0].stick()) == about(45));
    CHECK(input.menu == MenuInput{.right = true, .any = true});
    stick.point(0, SDL_HAT_CENTERED);
    CHECK(tick() == TickInput{});
}

TEST_CASE_FIXTURE(FakeInput, "the buttons of a stick with no mapping play, go by number, and never restart a run") {
    VirtualStick stick(2, 1, 200);
    tick();
    const auto effect_of = [&](int button) {
        stick.press(button);
        TickInput input = tick();
        stick.release(button);
        tick();
        return input;
    };
    CHECK(effect_of(0).menu.confirm);
    CHECK(effect_of(0).play.seats[0].holds(Button::fire));
    CHECK(effect_of(1).menu.back);
    CHECK(effect_of(1).play.seats[0].holds(Button::sacrifice));
    CHECK(effect_of(2).play.seats[0].holds(Button::turn));
    CHECK(effect_of(5).play.seats[0].holds(Button::focus));
    CHECK(effect_of(9).menu.pause);
    for (int button = 0; button < 200; ++button) CHECK_FALSE(effect_of(button).menu.restart);

    CHECK(devices.label(Action::fire) == "Button 1");
    CHECK(devices.label(Action::turn) == "Button 3");
    CHECK(devices.label(Action::restart) == "F2");
}

TEST_CASE_FIXTURE(FakeInput, "pulling a stick with no mapping pauses the game and lets go") {
    std::optional<VirtualStick> stick{std::in_place};
    tick();
    stick->push(0, 1);
    REQUIRE(controls().throttle > 0);
    stick.reset();
    CHECK(devices.poll().pad_lost);
    CHECK(devices.take() == TickInput{});
}

TEST_CASE_FIXTURE(FakeInput,
                  "any button, hat or half of an axis can be bound, and is stored by a name that leads back") {
    VirtualStick stick(6, 2, 40);
    tick();
    std::string name;
    SUBCASE("an axis") {
        stick.push(4, -1);
        name = "Axis 5-";
    }
    SUBCASE("an axis that would steer") {
        stick.push(0, 1);
        name = "Axis 1+";
    }
    SUBCASE("a second hat") {
        stick.point(1, SDL_HAT_LEFT);
        name = "Hat 2 Left";
    }
    SUBCASE("a far button") {
        stick.press(39);
        name = "Joystick 40";
    }
    tick();
    REQUIRE(devices.pressed().has_value());
    Options options;
    put_binding(options.controls, {BindingProfile::solo, Action::turn}, 0, devices.pressed().value_or(KeyOrButton{}));
    CHECK(options.controls.at("solo.buttons.turn") == std::vector{name});
    CHECK(mistakes_in(options.controls).empty());
    devices.configure(options);
    CHECK(controls() == PlayerInput{.buttons = static_cast<std::uint8_t>(Button::turn)});
}

TEST_CASE_FIXTURE(FakeInput, "axes that are bound to the directions steer by degrees, and work the menus") {
    devices.configure({.controls = {{"solo.buttons.up", {"Axis 1+"}},
                                    {"solo.buttons.down", {"Axis 1-"}},
                                    {"solo.buttons.right", {"Axis 4+"}}}});
    VirtualStick stick(4, 0);
    tick();
    stick.push(0, 1);
    const TickInput input = tick();
    CHECK(input.play.seats[0].stick() == Vec2{0, -1});
    CHECK(input.menu == MenuInput{.up = true, .any = true});

    stick.push(0, 0);
    stick.push(3, 0.7f);
    const TickInput aside = tick();
    CHECK(aside.play.seats[0].stick() == Vec2{0.75f, 0});
    CHECK(aside.menu == MenuInput{.right = true, .any = true});
}

TEST_CASE_FIXTURE(FakeInput, "a pad's right stick can be bound too") {
    devices.configure({.controls = {{"solo.buttons.turn", {"Axis 3+"}}}});
    VirtualPad pad;
    tick();
    pad.pull(SDL_CONTROLLER_AXIS_RIGHTX);
    CHECK(controls().holds(Button::turn));
    CHECK(devices.label(Action::turn) == "RS Right");
}

TEST_CASE_FIXTURE(FakeInput, "pedals that rest at one end do not steer, though a stick that was held there soon does") {
    // SDL takes it that a stick with just two axes rests in the middle.
    VirtualStick stick(3);
    stick.push(0, -0.98f);
    stick.reopen();
    CHECK(tick() == TickInput{});
    for (const float tilt : {-0.9f, -0.5f, 0.0f, -0.5f, -0.98f}) {
        stick.push(0, tilt);
        CHECK(tick() == TickInput{});
    }
    CHECK(devices.in_use() == InputSystem::Kind::keyboard);

    stick.push(0, 0);
    for (int i = 0; i < ticks_per_second; ++i) tick();
    stick.push(0, -1);
    CHECK(controls().stick() == Vec2{-1, 0});
}

TEST_CASE_FIXTURE(FakeInput, "a throttle that trembles where it was left does not take the prompts from the keyboard") {
    VirtualStick stick(3);
    tick();
    stick.push(2, 0.9f);
    tick();
    REQUIRE(devices.in_use() == InputSystem::Kind::pad);
    tap(SDL_SCANCODE_Z);
    tick();
    stick.push(2, 0.92f);
    tick();
    CHECK(devices.in_use() == InputSystem::Kind::keyboard);
}

TEST_CASE_FIXTURE(FakeInput, "a joystick with no mapping takes a seat only once it is used") {
    devices.set_players(2);
    VirtualStick stick;
    VirtualPad pad;
    tick();
    pad.press(SDL_CONTROLLER_BUTTON_A);
    tick();
    CHECK(devices.pad_name(1).empty());
    stick.press(2);
    CHECK(tick().play.seats == std::array{PlayerInput{.buttons = 1}, PlayerInput{.buttons = 2}});
    CHECK(devices.pad_name(1) == "Home-made stick");
}

}  // namespace
}  // namespace turncoat

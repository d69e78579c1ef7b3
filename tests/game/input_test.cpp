// The players' controls, and the beat that gathers ticks into steps.
#include "game/input_latch.hpp"
#include "support/printers.hpp"

#include <string>
#include <string_view>

namespace turncoat {
namespace {

PlayerInput steered(Vec2 stick) {
    PlayerInput controls;
    controls.steer(stick);
    return controls;
}

// One letter a tick goes in, and one a step comes out: f fires, a and d steer, and a dot does nothing.
std::string steps_of(std::string_view ticks, int pace) {
    InputLatch beat(pace);
    std::string steps;
    for (const char key : ticks) {
        Input input;
        if (key == 'f') input.seats[0].hold(Button::fire);
        if (key == 'a' || key == 'd') input.seats[0].steer({key == 'a' ? -1.0f : 1.0f, 0});
        const std::optional<Input> step = beat.listen(input);
        if (!step) continue;
        const PlayerInput& hands = step->seats[0];
        if (hands.throttle > 0) {
            steps += hands.stick().x < 0 ? 'a' : 'd';
        } else {
            steps += hands.holds(Button::fire) ? 'f' : '.';
        }
    }
    return steps;
}

}  // namespace

TEST_CASE("a stick becomes one of 32 directions at one of 4 speeds") {
    CHECK(steered({0, -1}) == PlayerInput{0, 0, 4});
    CHECK(steered({0.5f, 0}) == PlayerInput{0, 8, 2});
    CHECK(steered({-1, 1}) == PlayerInput{0, 20, 4});
    CHECK(steered({-0.01f, -1}) == PlayerInput{0, 0, 4});
    CHECK(steered({0.1f, 0}) == PlayerInput{});
}

TEST_CASE("every direction and speed survives the trip to a step and back") {
    for (std::uint8_t direction = 0; direction < 32; ++direction) {
        for (std::uint8_t throttle = 1; throttle <= 4; ++throttle) {
            const PlayerInput controls{0, direction, throttle};
            CHECK(steered(controls.stick()) == controls);
        }
    }
}

TEST_CASE("no input, however made, is faster than full speed") {
    CHECK(length(PlayerInput{0, 200, 255}.stick()) == about(1));
}

TEST_CASE("at a pace of one, each tick is a step") {
    CHECK(steps_of("f.ad.", 1) == "f.ad.");
}

TEST_CASE("a tap between steps counts once") {
    CHECK(steps_of(".f......", 4) == "f.");
    CHECK(steps_of(".a......", 4) == "a.");
}

TEST_CASE("the tail of a press does not act in a second step") {
    CHECK(steps_of("..ffff..", 4) == "f.");
    CHECK(steps_of("..aaaa..", 4) == "a.");
}

TEST_CASE("a held key acts in every step, and of two taps the later wins") {
    CHECK(steps_of("dddddddd", 4) == "dd");
    CHECK(steps_of("ad..", 4) == "d");
}

TEST_CASE("a button is pressed only in the step in which it goes down") {
    InputLatch beat(1);
    Input input;
    input.seats[1].hold(Button::turn);
    beat.listen(input);
    CHECK(beat.pressed(1, Button::turn));
    CHECK_FALSE(beat.pressed(0, Button::turn));
    beat.listen(input);
    CHECK_FALSE(beat.pressed(1, Button::turn));
}

TEST_CASE("drawing advances evenly through a step") {
    InputLatch beat(4);
    beat.listen({});
    CHECK(beat.progress(0.5f) == 0.375f);
    for (int i = 0; i < 3; ++i) beat.listen({});
    CHECK(beat.progress(0) == 0);
}

}  // namespace turncoat

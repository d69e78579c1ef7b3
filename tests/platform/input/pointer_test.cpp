// The mouse and the fingers, from SDL's events to what a scene is given.
#include "platform/sdl.hpp"
#include "support/fake_input.hpp"

using namespace turncoat;

namespace {

constexpr SDL_TouchID glass = 7;

struct Mat : FakeInput {
    Mat() { devices.set_surface({800, 400}, 0); }

    static void move(int x, int y, Uint32 window = 0) {
        send({.motion = {.type = SDL_MOUSEMOTION, .windowID = window, .x = x, .y = y}});
    }
    static void button(Uint32 type, int x, int y, Uint8 which_button = SDL_BUTTON_LEFT, Uint32 mouse = 0) {
        send({.button = {.type = type, .which = mouse, .button = which_button, .x = x, .y = y}});
    }
    static void finger(Uint32 type, SDL_FingerID id, Vec2 share, SDL_TouchID device = glass) {
        send({.tfinger = {.type = type, .touchId = device, .fingerId = id, .x = share.x, .y = share.y}});
    }

    Pointer pointer() { return tick().menu.pointer; }
};

}  // namespace

TEST_CASE_FIXTURE(Mat, "a click is taken once, where it was made, and a mouse at rest says nothing") {
    button(SDL_MOUSEBUTTONDOWN, 100, 50);
    button(SDL_MOUSEBUTTONUP, 100, 50);
    move(400, 300);
    const Pointer click = pointer();
    CHECK(click.clicked);
    CHECK(click.fingers[0].landed);
    CHECK(click.position == Vec2{100, 50});
    CHECK(click.frame == Vec2{800, 400});
    CHECK_FALSE(click.touch);
    CHECK(pointer() == Pointer{});
}

TEST_CASE_FIXTURE(Mat, "a drag is no click, even if it comes back") {
    button(SDL_MOUSEBUTTONDOWN, 100, 50);
    move(200, 50);
    CHECK(pointer().pressed);
    const Pointer held = pointer();
    CHECK(held.held);
    CHECK(held.origin == Vec2{100, 50});
    CHECK(held.position == Vec2{200, 50});

    button(SDL_MOUSEBUTTONUP, 100, 50);
    const Pointer end = pointer();
    CHECK(end.released);
    CHECK_FALSE(end.clicked);
}

TEST_CASE_FIXTURE(Mat, "the briefest right click is held for a tick, and the wheel counts down the list") {
    button(SDL_MOUSEBUTTONDOWN, 0, 0, SDL_BUTTON_RIGHT);
    button(SDL_MOUSEBUTTONUP, 0, 0, SDL_BUTTON_RIGHT);
    send({.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    CHECK(pointer() == Pointer{.frame = {800, 400}, .right_pressed = true, .right_held = true, .wheel = 2});
    CHECK(pointer() == Pointer{});
}

TEST_CASE_FIXTURE(Mat, "what SDL makes up from a touch or from the mouse is not counted again") {
    finger(SDL_FINGERDOWN, 1, {0.5f, 0.5f});
    button(SDL_MOUSEBUTTONDOWN, 400, 200, SDL_BUTTON_LEFT, SDL_TOUCH_MOUSEID);
    finger(SDL_FINGERDOWN, 0, {0.5f, 0.5f}, SDL_MOUSE_TOUCHID);
    const Pointer touch = pointer();
    CHECK(touch.touch);
    CHECK(touch.position == Vec2{400, 200});
    CHECK(std::ranges::count(touch.fingers, true, &Finger::down) == 1);
}

TEST_CASE_FIXTURE(Mat, "each finger keeps its place, and only the first points") {
    for (int id = 0; id < 6; ++id) finger(SDL_FINGERDOWN, 10 + id, {0.125f * static_cast<float>(id), 0.5f});
    finger(SDL_FINGERUP, 11, {0.125f, 0.5f});
    finger(SDL_FINGERMOTION, 12, {0.25f, 1});
    CHECK_FALSE(pointer().clicked);
    const Pointer later = pointer();
    CHECK(later.position == Vec2{0, 200});
    CHECK(later.fingers[1] == Finger{});
    CHECK(later.fingers[2] == Finger{{200, 400}, {200, 200}, true});
}

TEST_CASE_FIXTURE(Mat, "a finger that drags upwards scrolls down a list, and one that drags across does not") {
    finger(SDL_FINGERDOWN, 1, {0.5f, 0.75f});
    finger(SDL_FINGERUP, 1, {0.5f, 0.5f});
    CHECK(pointer().wheel == 4);
    finger(SDL_FINGERDOWN, 1, {0.5f, 0.75f});
    finger(SDL_FINGERUP, 1, {1, 0.5f});
    CHECK(pointer().wheel == 0);
}

TEST_CASE_FIXTURE(Mat, "on a screen that is turned, a corner of the glass is the corner of the frame that it shows") {
    const std::array<std::pair<int, Vec2>, 3> top_right{{{90, {0, 0}}, {180, {0, 400}}, {270, {800, 400}}}};
    for (const auto& [degrees, corner] : top_right) {
        devices.set_surface({800, 400}, degrees);
        move(degrees == 180 ? 800 : 400, 0);
        CHECK(pointer().position == corner);
        finger(SDL_FINGERDOWN, 1, {1, 0});
        finger(SDL_FINGERUP, 1, {1, 0});
        CHECK(pointer().position == corner);
    }
}

TEST_CASE_FIXTURE(Mat, "on a dense screen, the mouse is in the frame's pixels and not the window's units") {
    const Subsystem video(SDL_INIT_VIDEO);
    const Owned<SDL_Window, SDL_DestroyWindow> window(SDL_CreateWindow("", 0, 0, 400, 200, SDL_WINDOW_HIDDEN));
    REQUIRE(window != nullptr);
    tick();
    move(100, 50, SDL_GetWindowID(window.get()));
    CHECK(pointer().position == Vec2{200, 100});
}

TEST_CASE_FIXTURE(Mat, "what was down when the focus went, or when the scene changed, neither holds nor clicks") {
    finger(SDL_FINGERDOWN, 1, {0.5f, 0.5f});
    button(SDL_MOUSEBUTTONDOWN, 0, 0, SDL_BUTTON_RIGHT);
    REQUIRE(pointer().held);
    SUBCASE("focus") {
        send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    }
    SUBCASE("scene") {
        devices.suppress_held();
    }
    CHECK(pointer() == Pointer{});
    finger(SDL_FINGERUP, 1, {0.5f, 0.5f});
    CHECK(pointer() == Pointer{});
}

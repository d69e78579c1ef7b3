// Keyboards as systems change them: keys made into others, and input methods.
#include "platform/sdl.hpp"
#include "profile/options.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

void send_caps_lock_as(SDL_Keycode meaning, Uint32 type) {
    FakeInput::send({.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_CAPSLOCK, .sym = meaning}}});
}

TEST_CASE_FIXTURE(FakeInput,
                  "a Caps Lock that the system has made into Esc pauses, and one made into Backspace rewinds") {
    send_caps_lock_as(SDLK_ESCAPE, SDL_KEYDOWN);
    send_caps_lock_as(SDLK_ESCAPE, SDL_KEYUP);
    CHECK(tick().menu == MenuInput{.back = true, .pause = true, .any = true});

    send_caps_lock_as(SDLK_BACKSPACE, SDL_KEYDOWN);
    CHECK(tick().menu.rewind_held);
    send_caps_lock_as(SDLK_BACKSPACE, SDL_KEYUP);
    CHECK(tick() == TickInput{});
}

TEST_CASE_FIXTURE(FakeInput, "a Caps Lock that the player has bound keeps its job, whatever the system makes of it") {
    devices.configure({.controls = {{"solo.keys.focus", {"CapsLock"}}}});
    send_caps_lock_as(SDLK_ESCAPE, SDL_KEYDOWN);
    const TickInput input = tick();
    CHECK(input.play.seats[0].holds(Button::focus));
    CHECK_FALSE(input.menu.pause);
}

TEST_CASE_FIXTURE(FakeInput,
                  "the input method is turned off when the window gains the focus, unless a name is being typed") {
    const SDL_Event focus{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};
    SDL_StartTextInput();
    send(focus);
    tick();
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);

    devices.set_typing(true);
    send(focus);
    tick();
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
}

}  // namespace
}  // namespace turncoat

// Plays the messages that Windows sends for Shift and the keypad, with Num Lock on.
#include "platform/input/keypad_shift.hpp"

#include "profile/options.hpp"
#include "support/fake_input.hpp"

namespace turncoat {
namespace {

struct WindowsDesk : FakeInput {
    static constexpr unsigned key_down_message = 0x100;
    static constexpr unsigned key_up_message = 0x101;
    static constexpr std::uint64_t as_end = 0x23;
    static constexpr std::uint64_t as_digit = 0x61;

    WindowsDesk() { devices.set_players(2); }

    static void key(SDL_Scancode code, bool down, Uint16 locks = KMOD_NUM) {
        send({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = code, .mod = locks}}});
    }

    static void keypad_1(bool down, std::uint64_t meaning, Uint16 locks = KMOD_NUM) {
        KeypadShift::note_windows_message(down ? key_down_message : key_up_message, meaning, 0x4f0001);
        key(SDL_SCANCODE_KP_1, down, locks);
    }

    bool first_player_focuses() { return controls().holds(Button::focus); }
};

TEST_CASE_FIXTURE(WindowsDesk, "the keypad does not let go of a Shift that is held") {
    SUBCASE("held for focus") {}
    SUBCASE("as a toggle") {
        devices.configure({.toggle_focus = true});
    }
    key(SDL_SCANCODE_LSHIFT, true);
    REQUIRE(first_player_focuses());
    key(SDL_SCANCODE_LSHIFT, false);
    keypad_1(true, as_end);
    const auto [first, second] = tick().play.seats;
    CHECK(first.holds(Button::focus));
    CHECK(second.holds(Button::fire));
    CHECK(first_player_focuses());

    keypad_1(false, as_end);
    key(SDL_SCANCODE_LSHIFT, true);
    CHECK(first_player_focuses());
    CHECK(first_player_focuses());
}

TEST_CASE_FIXTURE(WindowsDesk, "a Shift that the player lets go is let go, whatever the keypad does") {
    key(SDL_SCANCODE_LSHIFT, true);
    REQUIRE(first_player_focuses());
    SUBCASE("by itself") {
        key(SDL_SCANCODE_LSHIFT, false);
    }
    SUBCASE("just before a digit") {
        key(SDL_SCANCODE_LSHIFT, false);
        keypad_1(true, as_digit);
    }
    SUBCASE("with Num Lock off") {
        key(SDL_SCANCODE_LSHIFT, false, KMOD_NONE);
        keypad_1(true, as_end, KMOD_NONE);
    }
    SUBCASE("just before the End that is not on the keypad") {
        key(SDL_SCANCODE_KP_2, true);
        key(SDL_SCANCODE_LSHIFT, false);
        KeypadShift::note_windows_message(key_down_message, as_end, 0x14f0001);
        key(SDL_SCANCODE_END, true);
    }
    SUBCASE("while the keypad's key is down") {
        key(SDL_SCANCODE_LSHIFT, false);
        keypad_1(true, as_end);
        tick();
        key(SDL_SCANCODE_LSHIFT, true);
        key(SDL_SCANCODE_LSHIFT, false);
    }
    SUBCASE("with no word from Windows") {
        key(SDL_SCANCODE_LSHIFT, false);
        keypad_1(true, as_end);
        tick();
        keypad_1(false, as_digit);
    }
    CHECK_FALSE(first_player_focuses());
}

}  // namespace
}  // namespace turncoat

// Keeps Shift held while Windows pretends that it is not, which it does for a keypad key when Num Lock is on.
#pragma once

#include <bitset>
#include <cstdint>

#include "platform/input/button_states.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

/// Shift turns a keypad digit into a cursor key. So that programs see a plain cursor key, Windows sends a release of
/// Shift just before it, and a press just after. Only the cursor key tells that release from a real one.
class KeypadShift {
public:
    /// On Windows, has SDL pass its messages to `note_windows_message`.
    KeypadShift();

    /// For a keypad key that comes as a cursor key, queues an event of `cursor_key_event` ahead of the key's own.
    static void note_windows_message(unsigned message, std::uint64_t virtual_key, std::int64_t details);
    static constexpr Uint32 cursor_key_event = SDL_USEREVENT;

    /// Call it for each key's event. Returns true for a release of Shift that it holds back, to make later if at all.
    bool holds_back(const SDL_KeyboardEvent& key, ButtonStates& keyboard);
    void on_cursor_key();
    /// Call it when the event queue is empty.
    void settle(ButtonStates& keyboard);
    void forget();

private:
    using Shifts = std::bitset<2>;  ///< Left and right.

    static void release(Shifts& shifts, ButtonStates& keyboard);

    Shifts in_doubt_;  ///< Released, with no other key's event since.
    Shifts lifted_;    ///< Released by Windows alone.
    std::bitset<SDL_SCANCODE_KP_PERIOD - SDL_SCANCODE_KP_1 + 1> keypad_down_;
};

}  // namespace turncoat

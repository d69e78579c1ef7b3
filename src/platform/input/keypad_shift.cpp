#include "platform/input/keypad_shift.hpp"

#include <algorithm>
#include <array>

namespace turncoat {

KeypadShift::KeypadShift() {
#ifdef _WIN32
    SDL_SetWindowsMessageHook([](void* /*data*/, void* /*window*/, unsigned message, Uint64 virtual_key,
                                 Sint64 details) { note_windows_message(message, virtual_key, details); },
                              nullptr);
#endif
}

void KeypadShift::note_windows_message(unsigned message, std::uint64_t virtual_key, std::int64_t details) {
    // WM_KEYDOWN, WM_KEYUP, and the two that take their place while Alt is held.
    constexpr std::array<unsigned, 4> key_messages{0x100, 0x101, 0x104, 0x105};
    // VK_CLEAR, VK_PRIOR to VK_DOWN, VK_INSERT and VK_DELETE.
    constexpr std::array<std::uint64_t, 11> cursor_keys{0x0c, 0x21, 0x22, 0x23, 0x24, 0x25,
                                                        0x26, 0x27, 0x28, 0x2d, 0x2e};
    // The cursor keys that are not on the keypad have this bit.
    constexpr std::int64_t extended = 1 << 24;
    if (std::ranges::count(key_messages, message) == 0 || std::ranges::count(cursor_keys, virtual_key) == 0) return;
    if ((details & extended) != 0) return;
    SDL_Event event{.type = cursor_key_event};
    SDL_PushEvent(&event);
}

bool KeypadShift::holds_back(const SDL_KeyboardEvent& key, ButtonStates& keyboard) {
    const SDL_Scancode code = key.keysym.scancode;
    const bool down = key.type == SDL_KEYDOWN;
    const bool shift = code == SDL_SCANCODE_LSHIFT || code == SDL_SCANCODE_RSHIFT;
    const std::size_t side = code == SDL_SCANCODE_RSHIFT ? 1 : 0;
    if (shift && !down && (key.keysym.mod & KMOD_NUM) != 0) {
        in_doubt_.set(side);
        return true;
    }
    release(in_doubt_, keyboard);
    if (shift) lifted_.reset(side);
    if (code >= SDL_SCANCODE_KP_1 && code <= SDL_SCANCODE_KP_PERIOD) {
        keypad_down_.set(static_cast<std::size_t>(code - SDL_SCANCODE_KP_1), down);
    }
    return false;
}

void KeypadShift::on_cursor_key() {
    lifted_ |= in_doubt_;
    in_doubt_.reset();
}

void KeypadShift::settle(ButtonStates& keyboard) {
    release(in_doubt_, keyboard);
    // Windows has not pressed it again, so the player let it go meanwhile.
    if (keypad_down_.none()) release(lifted_, keyboard);
}

void KeypadShift::forget() {
    in_doubt_.reset();
    lifted_.reset();
    keypad_down_.reset();
}

void KeypadShift::release(Shifts& shifts, ButtonStates& keyboard) {
    if (shifts[0]) keyboard.release(SDL_SCANCODE_LSHIFT);
    if (shifts[1]) keyboard.release(SDL_SCANCODE_RSHIFT);
    shifts.reset();
}

}  // namespace turncoat

#include "ui/button_mash_guard.hpp"

namespace turncoat {

bool ButtonMashGuard::update(bool pressed) {
    if (open_) return true;
    open_ = age_ >= most_ticks || (age_ >= least_ticks && ticks_since_press_ >= quiet_ticks);
    ++age_;
    ticks_since_press_ = pressed ? 0 : ticks_since_press_ + 1;
    return open_;
}

Input ButtonMashGuard::filter(Input input) {
    bool pressed = false;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        pressed = pressed || (input.seats[seat].buttons & ~blocked_.seats[seat].buttons) != 0;
    }
    const bool open = update(pressed);
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        std::uint8_t& held = input.seats[seat].buttons;
        std::uint8_t& blocked = blocked_.seats[seat].buttons;
        blocked = open ? blocked & held : held;
        held ^= blocked;
    }
    return input;
}

}  // namespace turncoat

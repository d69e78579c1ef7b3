#include "platform/input/button_states.hpp"

#include <algorithm>

namespace turncoat {

ButtonReading& ButtonReading::operator|=(const ButtonReading& other) {
    pressed = pressed || other.pressed;
    steady = steady || other.steady;
    latest = std::max(latest, other.latest);
    return *this;
}

void ButtonStates::press(int code, std::uint64_t moment) {
    Switch& state = switches_[code];
    if (!state.down) state = {.down = true, .pressed = true, .moment = moment};
}

void ButtonStates::release(int code) {
    switches_[code].down = false;
}

ButtonReading ButtonStates::read(std::span<const int> codes) const {
    ButtonReading all;
    for (const int code : codes) {
        const auto found = switches_.find(code);
        if (found == switches_.end()) continue;
        const Switch& state = found->second;
        if (!state.suppressed && (state.down || state.pressed)) all |= {state.pressed, !state.pressed, state.moment};
    }
    return all;
}

ButtonReading ButtonStates::read_with_held(std::span<const int> codes) const {
    ButtonReading all = read(codes);
    for (const int code : codes) {
        const auto found = switches_.find(code);
        if (found == switches_.end()) continue;
        const Switch& state = found->second;
        if (state.suppressed && state.down) all |= {.steady = true, .latest = state.moment};
    }
    return all;
}

std::optional<int> ButtonStates::latest_press() const {
    std::optional<int> latest;
    std::uint64_t when = 0;
    for (const auto& [code, state] : switches_) {
        if (!state.pressed || state.suppressed || state.moment < when) continue;
        latest = code;
        when = state.moment;
    }
    return latest;
}

void ButtonStates::end_tick() {
    for (auto& entry : switches_) entry.second.pressed = false;
}

void ButtonStates::suppress() {
    for (auto& entry : switches_) entry.second.suppressed = true;
}

}  // namespace turncoat

#include "scenes/play/hit_stop.hpp"

#include <utility>

namespace turncoat {

std::optional<Input> HitStop::pass(Input input) {
    const Input before = std::exchange(seen_, input);
    if (ticks_left_ > 0) {
        --ticks_left_;
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
            const int pressed = input.seats[seat].buttons & ~before.seats[seat].buttons;
            tapped_.seats[seat].buttons |= static_cast<std::uint8_t>(pressed);
        }
        return std::nullopt;
    }
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        // A button that the World last saw held must be let go for a tick, or its tap would be no new press.
        std::uint8_t& taps = tapped_.seats[seat].buttons;
        const auto waiting = static_cast<std::uint8_t>(taps & played_.seats[seat].buttons);
        input.seats[seat].buttons = static_cast<std::uint8_t>((input.seats[seat].buttons | taps) & ~waiting);
        taps = waiting;
    }
    played_ = input;
    return input;
}

}  // namespace turncoat

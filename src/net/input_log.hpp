// Both seats' inputs, as far as they are known, and a guess at those that are not.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "game/input.hpp"

namespace turncoat::net {

/// A player's own input is never put off by more ticks than this.
inline constexpr int longest_delay = 2;

struct InputLog {
    std::int64_t length(PlayerIndex seat) const { return std::ssize(seats[seat]); }

    /// The ticks before this one need no guess.
    std::int64_t confirmed() const { return std::min(length(0), length(1)); }

    /// A player is taken to go on as they last did, though not to answer a Choice again.
    Input guess(std::int64_t tick) const {
        Input input;
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
            if (tick < length(seat)) {
                input.seats[seat] = seats[seat][static_cast<std::size_t>(tick)];
            } else if (length(seat) > 0 && !seats[seat].back().holds(Button::choose)) {
                input.seats[seat] = seats[seat].back();
            }
        }
        return input;
    }

    std::array<std::vector<PlayerInput>, seat_count> seats;
};

}  // namespace turncoat::net

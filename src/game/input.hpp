// Everything that the players tell the game in one tick, whether it comes from a keyboard, a replay or the autopilot.
#pragma once

#include <array>
#include <cstdint>

#include "core/angle.hpp"
#include "core/hash.hpp"
#include "core/vec2.hpp"

namespace turncoat {

inline constexpr int ticks_per_second = 60;

/// Which of the players: 0 or 1.
using PlayerIndex = std::uint8_t;
inline constexpr PlayerIndex seat_count = 2;

constexpr PlayerIndex partner_of(PlayerIndex seat) {
    return seat == 0 ? 1 : 0;
}

/// `skip` ends a lesson, `choose` answers a Choice, and `away` gives up the seat for good.
enum class Button : std::uint8_t { fire = 1, turn = 2, sacrifice = 4, focus = 8, skip = 16, choose = 32, away = 64 };

/// One player's hands.
struct PlayerInput {
    static constexpr int directions = 32;
    static constexpr int full_throttle = 4;

    std::uint8_t buttons = 0;
    std::uint8_t direction = 0;  ///< Clockwise from up: 8 is right.
    std::uint8_t throttle = 0;   ///< Quarters of full speed. At 0 the direction is 0 too.

    friend constexpr bool operator==(PlayerInput, PlayerInput) = default;

    /// The input that takes one of a Choice's options. Its number is carried as the direction.
    static constexpr PlayerInput choosing(std::size_t option) {
        return {static_cast<std::uint8_t>(Button::choose), static_cast<std::uint8_t>(option), 1};
    }

    static constexpr PlayerInput of_empty_seat() { return {static_cast<std::uint8_t>(Button::away)}; }

    constexpr bool holds(Button button) const { return (buttons & static_cast<unsigned>(button)) != 0; }
    constexpr void hold(Button button) { buttons |= static_cast<std::uint8_t>(button); }
    constexpr void release(Button button) { buttons &= static_cast<std::uint8_t>(~static_cast<unsigned>(button)); }

    /// Takes the nearest direction and speed to a stick's position, where a length of 1 or more is full speed.
    void steer(Vec2 stick) {
        const long speed = std::lround(std::min(length(stick), 1.0f) * full_throttle);
        const long slice = std::lround(bearing(stick) * directions / 360) % directions;
        throttle = static_cast<std::uint8_t>(speed);
        direction = static_cast<std::uint8_t>(speed == 0 ? 0 : slice);
    }

    /// The step asked for, at most 1 long.
    Vec2 stick() const {
        const float share = static_cast<float>(std::min<int>(throttle, full_throttle)) / full_throttle;
        return heading(static_cast<float>(direction) * 360 / directions) * share;
    }

    constexpr void hash(Hasher& hasher) const { hasher.add(buttons, direction, throttle); }
};

struct Input {
    std::array<PlayerInput, seat_count> seats{};

    friend constexpr bool operator==(const Input&, const Input&) = default;
};

}  // namespace turncoat

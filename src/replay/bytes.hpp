// Numbers and inputs as little-endian bytes, the same on every platform.
#pragma once

#include <cassert>
#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/input.hpp"

namespace turncoat {

template <std::unsigned_integral Number>
void append(std::string& bytes, Number value) {
    for (std::size_t i = 0; i < sizeof(Number); ++i) bytes += static_cast<char>(value >> (8 * i) & 0xffU);
}

/// Removes it from the front of `bytes`, which must be long enough.
template <std::unsigned_integral Number>
Number take(std::string_view& bytes) {
    assert(bytes.size() >= sizeof(Number));
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < sizeof(Number); ++i)
        value |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    bytes.remove_prefix(sizeof(Number));
    return static_cast<Number>(value);
}

/// The throttle times 32, plus the direction.
constexpr std::uint8_t stick_byte(PlayerInput controls) {
    return static_cast<std::uint8_t>(controls.throttle * PlayerInput::directions + controls.direction);
}

constexpr void set_stick(PlayerInput& controls, std::uint8_t byte) {
    controls.throttle = static_cast<std::uint8_t>(byte / PlayerInput::directions);
    controls.direction = static_cast<std::uint8_t>(byte % PlayerInput::directions);
}

inline constexpr std::uint8_t largest_stick_byte =
    stick_byte({.direction = PlayerInput::directions - 1, .throttle = PlayerInput::full_throttle});

/// For each seat: the buttons, and then the stick.
inline constexpr std::size_t bytes_per_input = std::size_t{2} * seat_count;

void append_inputs(std::string& bytes, std::span<const Input> inputs);

/// Nothing if the bytes are not whole inputs that a controller could give.
std::optional<std::vector<Input>> read_inputs(std::string_view bytes);

}  // namespace turncoat

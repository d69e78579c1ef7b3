// Folds values into 64 bits, field by field, so that padding, pointers and byte order never reach the result.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "core/vec2.hpp"

namespace turncoat {

/// SplitMix64's finaliser: a one-to-one mapping in which each input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

class Hasher {
public:
    /// Takes numbers, enums, vectors, optionals, containers, and anything with `void hash(Hasher&) const`.
    template <class... Values>
    constexpr void add(const Values&... values) {
        (add_one(values), ...);
    }

    constexpr std::uint64_t value() const { return state_; }

private:
    template <class T>
    constexpr void add_one(const std::optional<T>& maybe) {
        add(maybe.has_value());
        if (maybe) add(*maybe);
    }

    template <class T>
    constexpr void add_one(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            state_ = scramble(state_ + 0x9e3779b97f4a7c15U + static_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<T, float>) {
            add(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_same_v<T, double>) {
            add(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<T, Vec2>) {
            add(value.x, value.y);
        } else if constexpr (requires { value.hash(*this); }) {
            value.hash(*this);
        } else {
            add(value.size());
            for (const auto& element : value) add(element);
        }
    }

    std::uint64_t state_ = 0;
};

}  // namespace turncoat

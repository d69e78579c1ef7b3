// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstdint>

#include "core/hash.hpp"

namespace turncoat {

/// SplitMix64. Draw once per statement: C++ leaves the order of two draws in one expression open.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed = 0) : state_(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// In [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    constexpr float between(float low, float high) { return mix(low, high, static_cast<float>(unit())); }

    /// One of 0 to `count` - 1.
    constexpr int below(int count) { return static_cast<int>(unit() * count); }

    /// Takes one item out of a vector, which must not be empty.
    template <class Vector>
    constexpr auto draw_from(Vector& bag) {
        const auto place = bag.begin() + below(static_cast<int>(bag.size()));
        const auto item = *place;
        bag.erase(place);
        return item;
    }

    constexpr void hash(Hasher& hasher) const { hasher.add(state_); }

private:
    std::uint64_t state_;
};

}  // namespace turncoat

// A colour with straight alpha.
#pragma once

#include <cstdint>

#include "core/vec2.hpp"

namespace turncoat {

struct Colour {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Colour, Colour) = default;

    /// From 0xRRGGBB.
    static constexpr Colour rgb(std::uint32_t bits) {
        return {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                static_cast<std::uint8_t>(bits)};
    }
};

inline Colour mix(Colour from, Colour to, float share) {
    const auto channel = [share](float a, float b) {
        return static_cast<std::uint8_t>(std::lround(mix(a, b, std::clamp(share, 0.0f, 1.0f))));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

}  // namespace turncoat

// Pixels in memory, and the arithmetic on them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/colour.hpp"

namespace turncoat {

/// 0xAARRGGBB, with the colour already multiplied by the alpha. Filtering such pixels cannot darken an edge, because
/// a transparent one weighs nothing.
using Pixel = std::uint32_t;

constexpr std::uint32_t alpha_of(Pixel pixel) {
    return pixel >> 24U;
}

/// `share` is out of 256. Two channels fit in each multiplication.
constexpr Pixel mix_pixels(Pixel from, Pixel to, std::uint32_t share) {
    constexpr Pixel lanes = 0x00ff00ffU;
    const Pixel red_blue = (from & lanes) * (256 - share) + (to & lanes) * share;
    const Pixel alpha_green = (from >> 8U & lanes) * (256 - share) + (to >> 8U & lanes) * share;
    return (red_blue >> 8U & lanes) | (alpha_green & ~lanes);
}

constexpr Pixel premultiplied(Colour colour) {
    const Pixel alpha = colour.alpha;
    const auto weighted = [alpha](Pixel channel) { return (channel * alpha + 127) / 255; };
    return alpha << 24U | weighted(colour.red) << 16U | weighted(colour.green) << 8U | weighted(colour.blue);
}

/// The four bytes as they stand.
constexpr Colour channels_of(Pixel pixel) {
    Colour colour = Colour::rgb(pixel);
    colour.alpha = static_cast<std::uint8_t>(alpha_of(pixel));
    return colour;
}

/// The reverse of `channels_of`.
constexpr Pixel pixel_of(Colour colour) {
    return Pixel{colour.alpha} << 24U | Pixel{colour.red} << 16U | Pixel{colour.green} << 8U | colour.blue;
}

/// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    friend constexpr bool operator==(const Area&, const Area&) = default;

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool empty() const { return width() <= 0 || height() <= 0; }
    /// The part that the two have in common, which may be empty.
    constexpr Area within(const Area& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
};

class Bitmap {
public:
    Bitmap() = default;
    Bitmap(int width, int height) : width_(width), height_(height), pixels_(offset_of(height)) {}

    int width() const { return width_; }
    int height() const { return height_; }
    Vec2 size() const { return {static_cast<float>(width_), static_cast<float>(height_)}; }
    Area area() const { return {0, 0, width_, height_}; }

    Pixel* row(int y) { return pixels_.data() + offset_of(y); }
    const Pixel* row(int y) const { return pixels_.data() + offset_of(y); }
    std::span<Pixel> pixels() { return pixels_; }

    bool opaque() const;
    /// The least area that holds every pixel that shows.
    Area ink() const;

    /// A copy of `part`, with its last column and row repeated as far as `width` and `height`.
    Bitmap cut(const Area& part, int width, int height) const;
    /// Each pixel is the mean of four.
    Bitmap halved() const;

private:
    std::size_t offset_of(int y) const { return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_); }

    int width_ = 0;
    int height_ = 0;
    std::vector<Pixel> pixels_;
};

}  // namespace turncoat

// The rasterizer's inner loops, each of which does one thing to a row of pixels.
//
// They go four pixels at a time, so every row that they are given has room for three more than its `count`.
#pragma once

#include <array>
#include <cstdint>

#include "object/sprite.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat::rows {

inline constexpr int slack = 3;

/// A coordinate that changes evenly along a row and stays within 0 to `limit`. It has sixteen bits of fraction, so a
/// step is one addition, and a row is the same wherever it is entered.
struct TexelStep {
    std::int64_t at = 0;
    std::int64_t step = 0;
    std::int64_t limit = 0;

    TexelStep(float start, float stride, int last)
        : at(fixed(start) + 128), step(fixed(stride)), limit(std::int64_t{last} << 16U) {}

    TexelStep after(int steps) const {
        TexelStep later = *this;
        later.at += step * steps;
        return later;
    }

    /// In 256ths.
    Pixel take() {
        const std::int64_t here = at < 0 ? 0 : at;
        at += step;
        return static_cast<Pixel>((here < limit ? here : limit) >> 8U);
    }

private:
    static std::int64_t fixed(float value) { return static_cast<std::int64_t>(value * 65536); }
};

/// Filters along one row of texels. One more texel can be read past its last.
void stretch(Pixel* out, int count, const Pixel* texels, TexelStep x);
/// Filters along any line through texels. One more row and texel can be read past their last.
/// `out` has room for `count` rounded up to eight.
void sample(Pixel* out, int count, const Pixel* texels, int pitch, TexelStep x, TexelStep y);
/// `share` is out of 256.
void mix(Pixel* out, int count, const Pixel* from, const Pixel* to, Pixel share);
/// Multiplies by a tint that differs between corners. The walks go from 0 to 1.
void shade(Pixel* out, int count, const Pixel* from, const std::array<Pixel, 4>& tint, TexelStep across,
           TexelStep down);
/// Lays tinted pixels on the target, and changes none beyond `count`.
void blend(Pixel* target, int count, const Pixel* from, Pixel tint, Blend mode);
/// The same for every row of a small area, from rows that are `pitch` apart.
void blend_block(Bitmap& target, const Area& area, const Pixel* from, int pitch, Pixel tint, Blend mode);

}  // namespace turncoat::rows

#include "platform/painter.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace turncoat {
namespace {

constexpr Pixel white = 0xffffffffU;

/// A quantity that changes evenly across the display.
struct Ramp {
    Vec2 origin;
    Vec2 slope;

    float at(Vec2 point) const { return (point.x - origin.x) * slope.x + (point.y - origin.y) * slope.y; }
};

/// Tells how far across and down a quad each point lies, from 0 to 1.
struct Placement {
    Ramp across;
    Ramp down;
    Vec2 size;

    explicit Placement(const Quad& quad) {
        const Vec2 top = quad.corners[1] - quad.corners[0];
        const Vec2 side = quad.corners[3] - quad.corners[0];
        across = {quad.corners[0], top / length_squared(top)};
        down = {quad.corners[0], side / length_squared(side)};
        size = {length(top), length(side)};
    }
};

/// One row of pixels, as a walk through the quad.
struct Walk {
    Vec2 start;
    Vec2 step;

    Vec2 at(int pixel) const { return start + step * static_cast<float>(pixel); }
};

int clamped(float coordinate, int low, int high) {
    return static_cast<int>(std::clamp(coordinate, static_cast<float>(low), static_cast<float>(high)));
}

/// Narrows a row's columns to those where the ramp is within `margin` of 0 to 1.
void narrow(int& left, int& right, const Ramp& ramp, float y, float margin) {
    if (std::abs(ramp.slope.x) < 1e-9f) return;
    const float at_zero = ramp.at({0.5f, y});
    const float enters = (-margin - at_zero) / ramp.slope.x;
    const float leaves = (1 + margin - at_zero) / ramp.slope.x;
    left = clamped(std::ceil(std::min(enters, leaves)), left, right);
    right = clamped(std::ceil(std::max(enters, leaves)), left, right);
}

void sample(std::span<Pixel> row, const Bitmap& texels, const Walk& walk) {
    const int last_x = texels.width() - 1;
    const int last_y = texels.height() - 1;
    // With sixteen bits of fraction, so that a step is one addition.
    const auto fixed = [](float value) { return static_cast<std::int64_t>(value * 65536); };
    std::int64_t u = fixed(walk.start.x - 0.5f);
    std::int64_t v = fixed(walk.start.y - 0.5f);
    const std::int64_t u_step = fixed(walk.step.x);
    const std::int64_t v_step = fixed(walk.step.y);
    const std::int64_t u_limit = std::int64_t{last_x} << 16U;
    const std::int64_t v_limit = std::int64_t{last_y} << 16U;
    const Pixel* first = texels.row(0);
    const std::int64_t pitch = texels.width();

    for (Pixel& pixel : row) {
        const std::int64_t x = std::clamp<std::int64_t>(u, 0, u_limit);
        const std::int64_t y = std::clamp<std::int64_t>(v, 0, v_limit);
        const Pixel* upper = first + (y >> 16U) * pitch + (x >> 16U);
        const Pixel* lower = y < v_limit ? upper + pitch : upper;
        const int next = x < u_limit ? 1 : 0;
        const auto across = static_cast<std::uint32_t>(x >> 8U & 255);
        const auto down = static_cast<std::uint32_t>(y >> 8U & 255);
        pixel = upper[0];
        // Margins and flat colour, which are much of any sprite, need no mixing.
        if (((upper[next] ^ pixel) | (lower[0] ^ pixel) | (lower[next] ^ pixel)) != 0) {
            pixel = mix_pixels(mix_pixels(pixel, upper[next], across), mix_pixels(lower[0], lower[next], across), down);
        }
        u += u_step;
        v += v_step;
    }
}

/// Fades the pixels that a slanting edge passes through. They lie at the row's two ends.
void soften_edges(std::span<Pixel> row, const Walk& walk, Vec2 size) {
    const auto fade = [&](int i) {
        const Vec2 at = walk.at(i);
        const auto inside = [](float share, float side) {
            return std::clamp(std::min(share, 1 - share) * side + 0.5f, 0.0f, 1.0f);
        };
        const float cover = inside(at.x, size.x) * inside(at.y, size.y);
        row[i] = mix_pixels(0, row[i], static_cast<std::uint32_t>(cover * 256));
        return cover < 1;
    };
    int left = 0;
    int right = static_cast<int>(row.size()) - 1;
    while (left <= right && fade(left)) ++left;
    while (right > left && fade(right)) --right;
}

constexpr Pixel product(Pixel a, Pixel b) {
    const auto channel = [a, b](unsigned shift) {
        return ((a >> shift & 255U) * ((b >> shift & 255U) + 1) >> 8U) << shift;
    };
    return channel(0) | channel(8) | channel(16) | channel(24);
}

constexpr Pixel saturated_sum(Pixel a, Pixel b) {
    const auto pair = [a, b](unsigned shift) {
        const Pixel sum = (a >> shift & 0x00ff00ffU) + (b >> shift & 0x00ff00ffU);
        const Pixel carries = sum & 0x01000100U;
        return ((sum | (carries - (carries >> 8U))) & 0x00ff00ffU) << shift;
    };
    return pair(0) | pair(8);
}

/// What is left of `under` where `over` covers it.
constexpr Pixel hidden_by(Pixel under, Pixel over) {
    return mix_pixels(under, 0, alpha_of(over));
}

void shade(std::span<Pixel> row, const std::array<Pixel, 4>& tint, const Walk& walk) {
    if (const Pixel even = tint[0]; std::ranges::count(tint, even) == 4) {
        for (Pixel& pixel : row) pixel = product(pixel, even);
        return;
    }
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Vec2 at = walk.at(static_cast<int>(i)) * 256;
        const auto across = static_cast<std::uint32_t>(clamped(at.x, 0, 256));
        const auto down = static_cast<std::uint32_t>(clamped(at.y, 0, 256));
        const Pixel top = mix_pixels(tint[0], tint[1], across);
        const Pixel bottom = mix_pixels(tint[3], tint[2], across);
        row[i] = product(row[i], mix_pixels(top, bottom, down));
    }
}

void blend(Pixel* target, std::span<const Pixel> row, Blend mode) {
    const auto apply = [&](auto combine) { std::transform(row.begin(), row.end(), target, target, combine); };
    switch (mode) {
        case Blend::alpha: apply([](Pixel over, Pixel under) { return over + hidden_by(under, over); }); break;
        case Blend::add: apply([](Pixel over, Pixel under) { return saturated_sum(over, under); }); break;
        case Blend::multiply:
            apply([](Pixel over, Pixel under) { return product(over, under) + hidden_by(under, over); });
            break;
    }
}

/// Whether the quad is upright or mirrored, with one whole texel for each pixel.
bool texel_for_pixel(const Quad& quad) {
    const Vec2 size = quad.corners[2] - quad.corners[0];
    const Vec2 span = quad.source.size();
    const Vec2 start = quad.source.min;
    return quad.on_grid && quad.corners[0].y == quad.corners[1].y && size * size == span * span &&
           start == Vec2{std::floor(start.x), std::floor(start.y)};
}

void copy(std::span<Pixel> row, const Bitmap& texels, const Walk& walk) {
    const Pixel* first = texels.row(static_cast<int>(walk.start.y)) + static_cast<int>(walk.start.x);
    if (walk.step.x > 0) {
        std::copy_n(first, row.size(), row.begin());
    } else {
        std::reverse_copy(first + 1 - row.size(), first + 1, row.begin());
    }
}

}  // namespace

void Painter::paint(Bitmap& target, const Area& clip, const Bitmap& texels, bool opaque, const Quad& quad) {
    const Placement placement(quad);
    if (std::min(placement.size.x, placement.size.y) < 0.01f) return;

    const float fringe = quad.on_grid ? 0 : 0.5f;
    const Rect bounds = quad.bounds().grown(fringe);
    const Area area{clamped(std::floor(bounds.min.x), clip.left, clip.right),
                    clamped(std::floor(bounds.min.y), clip.top, clip.bottom),
                    clamped(std::ceil(bounds.max.x), clip.left, clip.right),
                    clamped(std::ceil(bounds.max.y), clip.top, clip.bottom)};
    row_.resize(static_cast<std::size_t>(target.width()));

    const bool plain = std::ranges::count(quad.tint, white) == 4;
    const auto fetch = texel_for_pixel(quad) ? copy : sample;
    const bool covers = opaque && plain && quad.on_grid && quad.blend == Blend::alpha;

    for (int y = area.top; y < area.bottom; ++y) {
        const float middle = static_cast<float>(y) + 0.5f;
        int left = area.left;
        int right = area.right;
        if (!quad.on_grid) {
            narrow(left, right, placement.across, middle, fringe / placement.size.x);
            narrow(left, right, placement.down, middle, fringe / placement.size.y);
        }
        if (left == right) continue;

        const Vec2 first{static_cast<float>(left) + 0.5f, middle};
        const Walk walk{{placement.across.at(first), placement.down.at(first)},
                        {placement.across.slope.x, placement.down.slope.x}};
        Pixel* out = target.row(y) + left;
        // What hides the frame altogether can skip the blending and go straight to it.
        const std::span<Pixel> row(covers ? out : row_.data(), static_cast<std::size_t>(right - left));

        const Walk through_texels{quad.source.min + walk.start * quad.source.size(), walk.step * quad.source.size()};
        fetch(row, texels, through_texels);
        if (covers) continue;

        if (!quad.on_grid) soften_edges(row, walk, placement.size);
        if (!plain) shade(row, quad.tint, walk);
        blend(out, row, quad.blend);
    }
}

}  // namespace turncoat

#include "platform/render/software/rasterizer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/render/software/scanline.hpp"

namespace turncoat {
namespace {

using rows::TexelStep;

constexpr Pixel untinted = 0xffffffffU;

/// Rounds up, within bounds that are not negative. With baseline instructions `std::ceil` is a call.
int ceiling(float coordinate, int low, int high) {
    const float within = std::min(std::max(coordinate, static_cast<float>(low)), static_cast<float>(high));
    const auto whole = static_cast<int>(within);
    return static_cast<float>(whole) < within ? whole + 1 : whole;
}

Vec2 middle_of(int x, int y) {
    return {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f};
}

struct Columns {
    int left;
    int right;
};

/// Tells how far along one side of a quad each point lies, from 0 to 1.
struct Ramp {
    Vec2 origin;
    Vec2 slope;
    float side;   ///< In pixels.
    float width;  ///< The columns that it takes to rise by 1, or 0 if it is level along a row.

    Ramp(Vec2 from, Vec2 to)
        : origin(from),
          slope((to - from) / length_squared(to - from)),
          side(distance(from, to)),
          width(std::abs(slope.x) < 1e-9f ? 0 : 1 / slope.x) {}

    float at(Vec2 point) const { return (point.x - origin.x) * slope.x + (point.y - origin.y) * slope.y; }

    /// How much of the pixel at that point lies between the two ends.
    float cover(Vec2 point) const {
        const float share = at(point);
        return std::min(std::max(std::min(share, 1 - share) * side + 0.5f, 0.0f), 1.0f);
    }

    /// Those of a row's columns that are no more than `pixels` beyond either end.
    Columns narrow(Columns columns, int y, float pixels) const {
        const float margin = pixels / side;
        const float at_zero = at(middle_of(0, y));
        if (margin < -0.5f) return {columns.left, columns.left};
        if (width == 0) return {columns.left, at_zero < -margin || at_zero > 1 + margin ? columns.left : columns.right};
        const float enters = (-margin - at_zero) * width;
        const float leaves = (1 + margin - at_zero) * width;
        const int left = ceiling(std::min(enters, leaves), columns.left, columns.right);
        return {left, ceiling(std::max(enters, leaves), left, columns.right)};
    }
};

bool upright(const Quad& quad) {
    return quad.on_grid && quad.corners[0].y == quad.corners[1].y;
}

/// Whether an upright quad has one whole texel for each pixel.
bool texel_for_pixel(const Quad& quad) {
    const Vec2 size = quad.corners[2] - quad.corners[0];
    const Vec2 span = quad.source.size();
    const Vec2 start = quad.source.min;
    return size * size == span * span && start == Vec2{std::floor(start.x), std::floor(start.y)};
}

}  // namespace

struct Rasterizer::Job {
    Bitmap& target;
    const Texels& texels;
    const Quad& quad;
    Area part;
    int first_column;  ///< Every walk starts here, so that it does not matter where the part does.
    Ramp across{quad.corners[0], quad.corners[1]};
    Ramp down{quad.corners[0], quad.corners[3]};
    bool even = quad.evenly_tinted();
    bool covers = texels.opaque && even && quad.tint[0] == untinted && quad.on_grid && quad.blend == Blend::alpha;

    /// Along a row from (x, y), through a quantity that is `from` at one end of the ramp and `to` at the other.
    TexelStep walk(const Ramp& ramp, int x, int y, float from, float to, int last) const {
        const float start = mix(from, to, ramp.at(middle_of(first_column, y)));
        return TexelStep(start, ramp.slope.x * (to - from), last).after(x - first_column);
    }

    // A texel's colour lies at its middle.
    TexelStep texel_x(int x, int y) const {
        return walk(across, x, y, quad.source.min.x - 0.5f, quad.source.max.x - 0.5f, texels.width - 1);
    }
    TexelStep texel_y(int x, int y) const {
        return walk(down, x, y, quad.source.min.y - 0.5f, quad.source.max.y - 0.5f, texels.height - 1);
    }
};

Area reach_of(const Quad& quad, const Area& clip) {
    const Rect bounds = quad.bounds().grown(quad.on_grid ? 0 : 0.5f);
    // A pixel is touched if its middle is.
    return {ceiling(bounds.min.x - 0.5f, clip.left, clip.right), ceiling(bounds.min.y - 0.5f, clip.top, clip.bottom),
            ceiling(bounds.max.x - 0.5f, clip.left, clip.right), ceiling(bounds.max.y - 0.5f, clip.top, clip.bottom)};
}

void Rasterizer::paint(Bitmap& target, const Area& reach, const Area& part, const Texels& texels, const Quad& quad) {
    if (within(quad.corners[0], quad.corners[1], 0.01f) || within(quad.corners[0], quad.corners[3], 0.01f)) return;
    const auto width = static_cast<std::size_t>(target.width());
    row_.resize(width + 8);
    for (std::vector<Pixel>& row : stretched_) row.resize(width);

    const Job job{target, texels, quad, part, reach.left};
    if (!upright(quad)) {
        paint_turned(job);
    } else if (texel_for_pixel(quad)) {
        paint_texel_for_pixel(job);
    } else {
        paint_upright(job);
    }
}

void Rasterizer::paint_texel_for_pixel(const Job& job) {
    const Area& part = job.part;
    const Vec2 direction{std::copysign(1.0f, job.across.slope.x * job.quad.source.size().x),
                         std::copysign(1.0f, job.down.slope.y * job.quad.source.size().y)};
    const Vec2 first = job.quad.source.min + (middle_of(part.left, part.top) - job.quad.corners[0]) * direction;
    for (int y = 0; y < part.height(); ++y) {
        const Pixel* pixels = job.texels.row(static_cast<int>(first.y) + (direction.y > 0 ? y : -y));
        pixels += static_cast<int>(first.x);
        if (direction.x < 0) {
            std::reverse_copy(pixels + 1 - part.width(), pixels + 1, row_.begin());
            pixels = row_.data();
        }
        lay(job, part.top + y, part.left, part.right, pixels);
    }
}

// Each row of texels is stretched once, however many rows of pixels are then mixed from it.
void Rasterizer::paint_upright(const Job& job) {
    const Area& part = job.part;
    const TexelStep x = job.texel_x(part.left, part.top);
    std::array held{-1, -1};
    const auto stretched = [&](int texel_row) {
        const auto slot = static_cast<std::size_t>(texel_row % 2);
        if (std::exchange(held[slot], texel_row) != texel_row) {
            rows::stretch(stretched_[slot].data(), part.width(), job.texels.row(texel_row), x);
        }
        return stretched_[slot].data();
    };
    for (int y = part.top; y < part.bottom; ++y) {
        const Pixel depth = job.texel_y(part.left, y).take();
        const auto upper = static_cast<int>(depth >> 8U);
        const Pixel* pixels = stretched(upper);
        if (const Pixel share = depth & 255U; share != 0) {
            rows::mix(row_.data(), part.width(), pixels, stretched(upper + 1), share);
            pixels = row_.data();
        }
        lay(job, y, part.left, part.right, pixels);
    }
}

void Rasterizer::paint_turned(const Job& job) {
    for (int y = job.part.top; y < job.part.bottom; ++y) {
        const auto narrow = [&](Columns columns, float pixels) {
            return job.quad.on_grid ? columns : job.down.narrow(job.across.narrow(columns, y, pixels), y, pixels);
        };
        const Columns touched = narrow({job.part.left, job.part.right}, 0.5f);
        if (touched.left == touched.right) continue;
        rows::sample(row_.data(), touched.right - touched.left, job.texels.row(0), job.texels.width,
                     job.texel_x(touched.left, y), job.texel_y(touched.left, y));

        // The pixels that a slanting edge passes through lie at the row's two ends.
        const auto soften = [&](int x) {
            Pixel& pixel = row_[static_cast<std::size_t>(x - touched.left)];
            if (pixel == 0) return;
            const float cover = job.across.cover(middle_of(x, y)) * job.down.cover(middle_of(x, y));
            pixel = mix_pixels(0, pixel, static_cast<std::uint32_t>(cover * 256));
        };
        const Columns whole = narrow(touched, -0.5f);
        for (int x = touched.left; x < whole.left; ++x) soften(x);
        for (int x = whole.right; x < touched.right; ++x) soften(x);
        lay(job, y, touched.left, touched.right, row_.data());
    }
}

void Rasterizer::lay(const Job& job, int y, int left, int right, const Pixel* pixels) {
    Pixel* out = job.target.row(y) + left;
    const int count = right - left;
    if (job.covers) {
        std::copy_n(pixels, count, out);
    } else if (job.even) {
        rows::blend(out, count, pixels, job.quad.tint[0], job.quad.blend);
    } else {
        rows::shade(row_.data(), count, pixels, job.quad.tint, job.walk(job.across, left, y, 0, 1, 1),
                    job.walk(job.down, left, y, 0, 1, 1));
        rows::blend(out, count, row_.data(), untinted, job.quad.blend);
    }
}

}  // namespace turncoat

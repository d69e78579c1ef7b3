#include "platform/render/quad.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angle.hpp"

namespace turncoat {
namespace {

constexpr std::array<Vec2, 4> unit_square{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

// Layouts often put an edge exactly on a half, where the least rounding error would send two neighbours opposite
// ways. So the tie is broken a little off the half.
float snapped(float coordinate) {
    return std::floor(coordinate + 0.513f);
}

void snap(Quad& quad) {
    const Rect exact = quad.bounds();
    const Vec2 middle = exact.centre();
    const Vec2 min{snapped(exact.min.x), snapped(exact.min.y)};
    // A hairline keeps one pixel wherever it falls.
    const Vec2 max{std::max(snapped(exact.max.x), min.x + 1), std::max(snapped(exact.max.y), min.y + 1)};
    for (Vec2& corner : quad.corners) {
        corner = {corner.x < middle.x ? min.x : max.x, corner.y < middle.y ? min.y : max.y};
    }
}

/// The texels to show along one side that is `pixels` long, for a frame that lies `from` and `to` shares of the way
/// across `texels`. Texels that two frames share are left out, or a tile's neighbour in the sheet would show.
std::pair<float, float> fit(float from, float to, float texels, float pixels) {
    constexpr float slack = 0.01f;
    const bool first = from == 0;
    const bool last = to > 0.9999f;
    const float start = std::ceil(from * texels - slack);
    const float end = last ? std::ceil(texels - slack) : std::floor(to * texels + slack);
    if (end <= start) return {from * texels, to * texels};

    const float spare = end - start - pixels;
    if (spare == 0 || spare == 1) return {start, start + pixels};

    // Magnified, the filter would reach beyond the frame. So the outermost pixels are centred on its outermost texels.
    const float reach = spare < 0 ? std::min(0.5f * -spare / (pixels - 1) + slack, 0.5f) : 0;
    return {first ? start : start + reach, last ? texels : end - reach};
}

/// Cuts the quad down to those shares of its sides. On the grid it cuts between pixels, so that it stays there.
void crop(Quad& quad, const Rect& shares) {
    const Quad whole = quad;
    const Vec2 top = whole.corners[1] - whole.corners[0];
    const Vec2 side = whole.corners[3] - whole.corners[0];
    const Vec2 size{length(top), length(side)};
    const auto pixels_in = [&](Vec2 share) {
        const Vec2 exact = Rect{{0, 0}, {1, 1}}.clamp(share) * size;
        return whole.on_grid ? Vec2{snapped(exact.x), snapped(exact.y)} : exact;
    };
    const Rect kept{pixels_in(shares.min), pixels_in(shares.max)};
    const Vec2 texels_per_pixel{whole.source.size().x / size.x, whole.source.size().y / size.y};
    quad.source = {whole.source.min + kept.min * texels_per_pixel, whole.source.min + kept.max * texels_per_pixel};
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 at = kept.min + kept.size() * unit_square[i];
        quad.corners[i] = whole.corners[0] + top / size.x * at.x + side / size.y * at.y;
        quad.tint[i] = tint_at(whole.tint, {at.x / size.x, at.y / size.y});
    }
}

}  // namespace

Pixel tint_at(const std::array<Pixel, 4>& corners, Vec2 shares) {
    const auto steps = [](float share) {
        return static_cast<std::uint32_t>(share > 0 ? std::min(share, 1.0f) * 256 : 0);
    };
    const std::uint32_t across = steps(shares.x);
    return mix_pixels(mix_pixels(corners[0], corners[1], across), mix_pixels(corners[3], corners[2], across),
                      steps(shares.y));
}

Rect Quad::bounds() const {
    Rect all{corners[0], corners[0]};
    for (const Vec2 corner : corners) all = all.joined({corner, corner});
    return all;
}

Pixel tint_of(Colour colour, float alpha) {
    if (alpha < 1) colour.alpha = static_cast<std::uint8_t>(std::lround(static_cast<float>(colour.alpha) * alpha));
    return premultiplied(colour);
}

Quad quad_of(const Sprite& sprite, Vec2 units, Vec2 texels, const View& view) {
    const SpriteDef& look = sprite.look;
    const Vec2 cells{static_cast<float>(look.sheet.columns), static_cast<float>(look.sheet.rows)};
    const Vec2 size = Vec2{units.x / cells.x, units.y / cells.y} * sprite.pose.scale;
    const Vec2 up = heading(sprite.pose.rotation);
    const Vec2 right{-up.y, up.x};

    Quad quad{.blend = look.blend, .on_grid = up.x == 0 || up.y == 0};
    for (std::size_t i = 0; i < 4; ++i) {
        const Vec2 offset = (unit_square[i] - anchor_point(look.anchor)) * size;
        quad.corners[i] = view.to_pixels(sprite.position + right * offset.x - up * offset.y);
        const bool as_before = i > 0 && look.tint.corners[i] == look.tint.corners[i - 1];
        quad.tint[i] = as_before ? quad.tint[i - 1] : tint_of(look.tint.corners[i], sprite.pose.alpha);
    }

    const Rect frame = look.sheet.area_of(look.frame);
    quad.source = {frame.min * texels, frame.max * texels};
    if (quad.on_grid) {
        snap(quad);
        const auto [left, end] = fit(frame.min.x, frame.max.x, texels.x, distance(quad.corners[0], quad.corners[1]));
        const auto [top, bottom] = fit(frame.min.y, frame.max.y, texels.y, distance(quad.corners[0], quad.corners[3]));
        quad.source = {{left, top}, {end, bottom}};
    }

    if (look.flip == Flip::horizontal || look.flip == Flip::both) std::swap(quad.source.min.x, quad.source.max.x);
    if (look.flip == Flip::vertical || look.flip == Flip::both) std::swap(quad.source.min.y, quad.source.max.y);
    if (sprite.crop != Sprite{}.crop) crop(quad, sprite.crop);
    return quad;
}

}  // namespace turncoat

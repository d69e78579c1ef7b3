#include "platform/render/software/rotated_sprite_cache.hpp"

#include <bit>

#include "core/hash.hpp"
#include "platform/render/software/scanline.hpp"

namespace turncoat {
namespace {

// A thinner quad would be visibly changed by the rounding, and a larger one is seldom seen twice.
constexpr float shortest_side = 6;
constexpr float longest_side = 72;
constexpr int sketch_side = 112;
constexpr int sketch_middle = sketch_side / 2;

constexpr std::size_t most_copies = 8192;
constexpr std::size_t most_pixels = std::size_t{1} << 20U;

/// With baseline instructions `std::floor` is a call. A quad's corners are well within an int.
int floor_of(float value) {
    const auto whole = static_cast<int>(value);
    return static_cast<float>(whole) > value ? whole - 1 : whole;
}

Vec2 to_half_pixels(Vec2 exact) {
    return Vec2{static_cast<float>(floor_of(exact.x * 2 + 0.5f)), static_cast<float>(floor_of(exact.y * 2 + 0.5f))} / 2;
}

}  // namespace

std::optional<Quad> RotatedSpriteCache::rounded(const Quad& quad) {
    if (quad.on_grid || !quad.evenly_tinted()) return std::nullopt;
    const auto suits = [](Vec2 side) { return within({}, side, longest_side) && !within({}, side, shortest_side); };
    const auto& corners = quad.corners;
    if (!suits(corners[1] - corners[0]) || !suits(corners[3] - corners[0])) return std::nullopt;

    const Vec2 middle = to_half_pixels((corners[0] + corners[2]) / 2);
    const Vec2 across = to_half_pixels(corners[1] - corners[0]) / 2;
    const Vec2 down = to_half_pixels(corners[3] - corners[0]) / 2;
    Quad near = quad;
    near.corners = {middle - across - down, middle + across - down, middle + across + down, middle - across + down};
    return near;
}

void RotatedSpriteCache::paint(Bitmap& target, const Area& part, const Texels& texels, const Quad& quad) {
    const Vec2 middle = (quad.corners[0] + quad.corners[2]) / 2;
    const int x = floor_of(middle.x);
    const int y = floor_of(middle.y);
    Quad local = quad;
    for (Vec2& corner : local.corners) corner -= {static_cast<float>(x), static_cast<float>(y)};

    std::uint64_t key = scramble(texels.identity);
    for (const Vec2 point : {local.corners[0], local.corners[1], local.corners[2], quad.source.min, quad.source.max})
        key = scramble(key + std::bit_cast<std::uint64_t>(point));

    copies_.resize(most_copies);
    Copy* copy = &copies_[key % most_copies];
    if (Copy* other = &copies_[(key >> 32U) % most_copies]; other->key == key || (copy->key != key && other->key == 0))
        copy = other;
    if (copy->key != key) *copy = make(key, texels, local);

    const Area place{x + copy->area.left, y + copy->area.top, x + copy->area.right, y + copy->area.bottom};
    const Area shown = part.within(place);
    if (shown.empty()) return;
    const Pixel* from =
        &pixels_[copy->start] + std::ptrdiff_t{shown.top - place.top} * place.width() + (shown.left - place.left);
    rows::blend_block(target, shown, from, place.width(), quad.tint[0], quad.blend);
}

RotatedSpriteCache::Copy RotatedSpriteCache::make(std::uint64_t key, const Texels& texels, Quad quad) {
    if (sketch_.width() == 0) sketch_ = Bitmap(sketch_side + rows::slack, sketch_side);
    for (Vec2& corner : quad.corners) corner += {sketch_middle, sketch_middle};
    quad.tint.fill(0xffffffffU);
    quad.blend = Blend::alpha;
    const Area reach = reach_of(quad, {0, 0, sketch_side, sketch_side});
    for (int y = reach.top; y < reach.bottom; ++y) std::fill_n(sketch_.row(y) + reach.left, reach.width(), 0);
    rasterizer_.paint(sketch_, reach, reach, texels, quad);

    // When the room runs out everything is forgotten, and what is still in use is soon made again.
    pixels_.reserve(most_pixels);
    if (pixels_.size() + std::size_t{sketch_side} * sketch_side > most_pixels) {
        pixels_.clear();
        std::ranges::fill(copies_, Copy{});
    }
    const std::size_t start = pixels_.size();
    for (int y = reach.top; y < reach.bottom; ++y)
        pixels_.insert(pixels_.end(), sketch_.row(y) + reach.left, sketch_.row(y) + reach.right);
    pixels_.resize(pixels_.size() + rows::slack);
    return {key,
            {reach.left - sketch_middle, reach.top - sketch_middle, reach.right - sketch_middle,
             reach.bottom - sketch_middle},
            start};
}

}  // namespace turncoat

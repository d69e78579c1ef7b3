#include "content/tiled/tile_placement.hpp"

#include <array>
#include <utility>

namespace turncoat::tiled {
namespace {

// With no finer fraction than this, adding whole pixels to a position is exact. So two neighbours agree on their
// common edge to the last bit, and no rounding can open a seam between them.
Vec2 coarsened(Vec2 position) {
    constexpr float steps = 64;
    return Vec2{std::round(position.x * steps), std::round(position.y * steps)} / steps;
}

/// Where an image lies, from the top left of its cell. Turned or not, its box stands on the cell's bottom left corner.
Rect area_in_cell(const PlacedTile& stamp, const Image& image, Vec2 cell_size) {
    const auto turned = [&](Vec2 size) { return stamp.transposed ? Vec2{size.y, size.x} : size; };
    const Vec2 box = size_in_cell(*stamp.tile, cell_size);
    const Vec2 scale = scale_to_fit(*stamp.tile, image, box);
    const Vec2 centre = Vec2{0, cell_size.y} + turned(box) * Vec2{0.5f, -0.5f} + stamp.tile->offset * scale;
    return Rect::around(centre, turned(image.size * scale) / 2);
}

// A sprite cannot be transposed, but a flip and then a quarter turn come to the same.
Flip flip_before_turning(Flip flip) {
    constexpr std::array flips{Flip::vertical, Flip::none, Flip::both, Flip::horizontal};
    return flips.at(static_cast<std::size_t>(flip));
}

/// The first of `count` cells that reach `from`, and the first that lies past `to`.
std::pair<int, int> cells_between(float from, float to, float side, int count) {
    const auto within = [count](float cell) {
        return static_cast<int>(std::clamp(cell, 0.0f, static_cast<float>(count)));
    };
    return {within(std::floor(from / side)), within(std::ceil(to / side))};
}

/// Where a row of copies starts if it is to cover `from`, and how many it takes to get to `to`.
std::pair<float, int> copies_between(float from, float to, float position, float side) {
    const float first = position - std::ceil((position - from) / side) * side;
    return {first, static_cast<int>(std::ceil((to - first) / side))};
}

}  // namespace

void place_tiles(const Grid& grid, const Sprite& layer, const Rect& view, std::int64_t milliseconds,
                 const DrawSprite& draw) {
    const Vec2 corner = coarsened(layer.position) + grid.corner;
    const Rect near = Rect{view.min - corner, view.max - corner}.grown(grid.overhang);
    const auto [left, right] = cells_between(near.min.x, near.max.x, grid.cell_size.x, grid.columns);
    const auto [top, bottom] = cells_between(near.min.y, near.max.y, grid.cell_size.y, grid.rows);

    Sprite sprite = layer;
    sprite.look.anchor = Anchor::centre;
    for (int i = 0; i < (right - left) * (bottom - top); ++i) {
        const int column = grid.leftwards ? right - 1 - i % (right - left) : left + i % (right - left);
        const int row = grid.upwards ? bottom - 1 - i / (right - left) : top + i / (right - left);
        const int place = row * grid.columns + column;
        const std::uint32_t cell = grid.cells[static_cast<std::size_t>(place)];
        if (cell == 0) continue;

        const PlacedTile& stamp = grid.stamps.at(cell);
        const Image& image = image_at(*stamp.tile, milliseconds);
        const Rect area = area_in_cell(stamp, image, grid.cell_size);
        sprite.position =
            corner + Vec2{static_cast<float>(column), static_cast<float>(row)} * grid.cell_size + area.centre();
        if (!Rect::around(sprite.position, area.size() / 2).overlaps(view)) continue;

        sprite.look.image = image.look.image;
        sprite.look.sheet = image.look.sheet;
        sprite.look.frame = image.look.frame;
        sprite.look.flip = stamp.transposed ? flip_before_turning(stamp.flip) : stamp.flip;
        sprite.pose.rotation = stamp.transposed ? 90 : 0;
        sprite.pose.scale = scale_to_fit(*stamp.tile, image, size_in_cell(*stamp.tile, grid.cell_size));
        draw(sprite);
    }
}

void place_copies(const Sprite& image, Vec2 size, bool repeat_x, bool repeat_y, const Rect& view,
                  const DrawSprite& draw) {
    const Vec2 at = repeat_x || repeat_y ? coarsened(image.position) : image.position;
    const auto [left, columns] = repeat_x ? copies_between(view.min.x, view.max.x, at.x, size.x) : std::pair(at.x, 1);
    const auto [top, rows] = repeat_y ? copies_between(view.min.y, view.max.y, at.y, size.y) : std::pair(at.y, 1);
    Sprite copy = image;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            copy.position = Vec2{left, top} + size * Vec2{static_cast<float>(column), static_cast<float>(row)};
            draw(copy);
        }
    }
}

const Image& image_at(const Tile& tile, std::int64_t milliseconds) {
    if (tile.animation.empty()) return tile.image;
    const std::int64_t length = tile.animation.back().ends_at;
    if (length == 0) return tile.animation.front().image;
    return std::ranges::upper_bound(tile.animation, milliseconds % length, {}, &AnimationFrame::ends_at)->image;
}

Vec2 scale_to_fit(const Tile& tile, const Image& image, Vec2 box) {
    const Vec2 scale{box.x / image.size.x, box.y / image.size.y};
    return tile.keeps_proportions ? Vec2{1, 1} * std::min(scale.x, scale.y) : scale;
}

Vec2 size_in_cell(const Tile& tile, Vec2 cell_size) {
    return tile.fills_cell ? cell_size : tile.image.size;
}

float overhang_of(const PlacedTile& stamp, Vec2 cell_size) {
    Rect all = area_in_cell(stamp, stamp.tile->image, cell_size);
    for (const AnimationFrame& frame : stamp.tile->animation)
        all = all.joined(area_in_cell(stamp, frame.image, cell_size));
    return std::max({0.0f, -all.min.x, -all.min.y, all.max.x - cell_size.x, all.max.y - cell_size.y});
}

}  // namespace turncoat::tiled

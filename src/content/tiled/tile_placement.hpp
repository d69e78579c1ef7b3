// Where the tiles and images of a layer land, by Tiled's rules. The game and the map's picture both draw from here.
#pragma once

#include <cstdint>
#include <functional>

#include "content/tiled/tiled.hpp"

namespace turncoat::tiled {

using DrawSprite = std::function<void(const Sprite&)>;

/// Draws the tiles that reach into `view`, in the map's render order. `layer` lends them its position, alpha, tint,
/// blend and place in the draw order.
void place_tiles(const Grid& grid, const Sprite& layer, const Rect& view, std::int64_t milliseconds,
                 const DrawSprite& draw);

/// Draws an image of `size` once, or as often along each axis that it repeats on as covers `view`.
void place_copies(const Sprite& image, Vec2 size, bool repeat_x, bool repeat_y, const Rect& view,
                  const DrawSprite& draw);

/// The image that a tile shows at that time.
const Image& image_at(const Tile& tile, std::int64_t milliseconds);

/// The scale that fits one of a tile's images to a box.
Vec2 scale_to_fit(const Tile& tile, const Image& image, Vec2 box);

/// The size of a tile's box in a tile layer.
Vec2 size_in_cell(const Tile& tile, Vec2 cell_size);

/// How far a stamp ever reaches beyond its cell.
float overhang_of(const PlacedTile& stamp, Vec2 cell_size);

}  // namespace turncoat::tiled

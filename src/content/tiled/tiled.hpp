// A Tiled map as its file describes it, before it is understood as a stage or a screen.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "content/files/vfs.hpp"
#include "content/parse/config_value.hpp"
#include "object/sheet_slicing.hpp"

namespace turncoat::tiled {

/// A whole file, or one frame that is cut from it.
struct Image {
    std::string path;  ///< From the top of the assets.
    Vec2 size;         ///< Of the part that is shown.
    Location where;
    std::optional<SheetSlicing> slicing;
    SpriteDef look;  ///< Held by its top left corner.
};

struct AnimationFrame {
    Image image;
    std::int64_t ends_at = 0;  ///< In milliseconds from the start of the animation.
};

struct Tile {
    Image image;
    std::vector<AnimationFrame> animation;
    Vec2 offset;
    Anchor anchor = Anchor::bottom_left;  ///< What an object holds it by.
    bool fills_cell = false;              ///< In a tile layer, it is stretched to the grid.
    bool keeps_proportions = false;       ///< However it is stretched.
    std::string type;
    ConfigValue properties;
};

/// A tile as a cell or an object shows it.
struct PlacedTile {
    std::shared_ptr<const Tile> tile;
    Flip flip = Flip::none;
    bool transposed = false;  ///< Its x and y are exchanged, before it is flipped.
};

/// The cells of a tile layer.
struct Grid {
    Vec2 cell_size;
    Vec2 corner;  ///< Of the first cell. Only in an infinite map is it far from the layer's own.
    int columns = 0;
    int rows = 0;
    bool leftwards = false;  ///< The order of drawing, which matters where tiles overlap.
    bool upwards = false;
    std::vector<std::uint32_t> cells;  ///< Row by row. Each is a key of `stamps`, or 0 for nothing.
    std::map<std::uint32_t, PlacedTile> stamps;
    float overhang = 0;  ///< No tile reaches further than this beyond its cell.
};

struct Text {
    std::string words;
    float size = 16;
    bool bold = false;
    Colour colour;
    Anchor alignment = Anchor::top_left;
    bool wraps = false;
};

struct Object {
    enum class Shape : std::uint8_t { box, polyline, polygon };

    int id = 0;
    std::string name;
    std::string type;  ///< Called its class since Tiled 1.9.
    Vec2 position;
    Vec2 size;
    float rotation = 0;
    float opacity = 1;
    bool visible = true;
    Shape shape = Shape::box;
    std::optional<PlacedTile> stamp;
    std::optional<Text> text;
    std::vector<Vec2> polyline;  ///< From its position, with its rotation applied.
    ConfigValue properties;      ///< Located at the object, even if it has none.
};

/// A tile layer, an object layer, an image layer or a group.
struct Layer {
    std::string name;
    Vec2 offset;
    Vec2 parallax{1, 1};
    float opacity = 1;
    bool visible = true;
    bool is_group = false;
    std::optional<Colour> tint;
    std::optional<Blend> blend;  ///< Of all that is in it, if its mode is not the normal one.
    std::string undrawn_mode;
    std::shared_ptr<const Grid> grid;
    std::optional<Image> image;
    bool repeat_x = false;
    bool repeat_y = false;
    std::vector<Object> objects;
    std::vector<Layer> layers;
    ConfigValue properties;
};

struct Map {
    Vec2 size;
    Rect bounds;  ///< Its size, or if it is infinite, the blocks of 16 x 16 cells that have been painted in.
    Vec2 parallax_origin;
    Layer root;  ///< Holds the map's layers and properties.
};

/// Throws an Error that names the line, and what to change in Tiled.
/// Opens tilesets and templates, and measures the images in use, but decodes none.
Map read_map(const Vfs& files, const std::string& path);

}  // namespace turncoat::tiled

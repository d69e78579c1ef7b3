// A Tiled map as its file describes it, before it is understood as a stage or a screen.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "content/files.hpp"
#include "content/value.hpp"
#include "object/sprite.hpp"

namespace turncoat::tiled {

struct Image {
    std::string path;  ///< From the top of the assets.
    Vec2 size;
    Location where;
};

struct Tile {
    Image image;
    Anchor anchor = Anchor::bottom_left;
    Flip flip = Flip::none;
};

struct Text {
    float size = 16;
    bool bold = false;
    Colour colour;
    Anchor alignment = Anchor::top_left;
};

struct Object {
    int id = 0;
    std::string name;
    std::string type;  ///< Called its class since Tiled 1.9.
    Vec2 position;
    Vec2 size;
    float rotation = 0;
    bool visible = true;
    std::optional<Tile> tile;
    std::optional<Text> text;
    std::vector<Vec2> polyline;  ///< From its position, with its rotation applied.
    Value properties;            ///< Located at the object, even if it has none.
};

/// An object layer, an image layer or a group.
struct Layer {
    std::string name;
    Vec2 offset;
    Vec2 parallax{1, 1};
    float opacity = 1;
    bool visible = true;
    std::optional<Colour> tint;
    std::optional<Image> image;
    bool repeat_x = false;
    bool repeat_y = false;
    std::vector<Object> objects;
    std::vector<Layer> layers;
    Value properties;
};

struct Map {
    Vec2 size;
    Layer root;  ///< Holds the map's layers and properties.
};

/// Throws an Error that names the line, and what to change in Tiled. Opens tilesets, but no images.
Map read_map(const Files& files, const std::string& path);

}  // namespace turncoat::tiled

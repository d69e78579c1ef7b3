// The plain records that objects append when they draw.
#pragma once

#include <array>
#include <cstdint>

#include "core/colour.hpp"
#include "core/name.hpp"
#include "core/vec2.hpp"

namespace turncoat {

/// A handle to an image in the texture pool: the Name of its path within the assets, such as "sprites/fx/ring.svg".
using ImageId = Name;

/// A copy of an image in other colours. `turned` is the friendly look, for a hull with no turned sprite of its own,
/// and `silhouette` is the image's shape filled with white. The rest are dyes, which replace every hue and leave
/// white, grey and black alone. `turned_lime` is one after the other.
enum class Recolour : std::uint8_t {
    none,
    turned,
    silhouette,
    turned_lime,
    lime,
    yellow,
    amber,
    red,
    blue,
    grey,
    gold,
    azure,
    flame,
    jade,
    citron,
    white
};

/// Each recoloured copy is an image of its own, which has to be loaded.
constexpr ImageId recoloured(ImageId image, Recolour recolour) {
    if (recolour == Recolour::none || !image) return image;
    std::array<char, 9> key{static_cast<char>(recolour)};
    for (std::size_t i = 0; i < 8; ++i) key[i + 1] = static_cast<char>(image.value() >> (8 * i));
    return Name(std::string_view(key.data(), key.size()));
}

/// Which point of a sprite lies on its position. It is also what the sprite turns and scales about.
enum class Anchor : std::uint8_t {
    top_left,
    top,
    top_right,
    left,
    centre,
    right,
    bottom_left,
    bottom,
    bottom_right,
};

/// The anchor as shares of a box's width and height: 0, 0.5 or 1.
constexpr Vec2 anchor_point(Anchor anchor) {
    const int column = static_cast<int>(anchor) % 3;
    const int row = static_cast<int>(anchor) / 3;
    return {static_cast<float>(column) / 2, static_cast<float>(row) / 2};
}

enum class Blend : std::uint8_t { alpha, add, multiply };

/// Mirrors the picture within its box. The box and the anchor stay where they are.
enum class Flip : std::uint8_t { none, horizontal, vertical, both };

/// An image cut into equal frames, numbered along each row from the top left.
struct Sheet {
    std::uint8_t columns = 1;
    std::uint8_t rows = 1;

    constexpr int frames() const { return columns * rows; }

    /// Where a frame lies, as shares of the image. Frames past the last start again from the first.
    constexpr Rect area_of(int frame) const {
        const int column = frame % columns;
        const int row = frame % frames() / columns;
        const Vec2 corner{static_cast<float>(column), static_cast<float>(row)};
        const Vec2 cell{1.0f / static_cast<float>(columns), 1.0f / static_cast<float>(rows)};
        return {corner * cell, (corner + Vec2{1, 1}) * cell};
    }
};

/// The colours that an image is multiplied by at its corners, clockwise from the top left.
struct Tint {
    std::array<Colour, 4> corners{};

    friend constexpr bool operator==(const Tint&, const Tint&) = default;

    static constexpr Tint all(Colour colour) { return {{colour, colour, colour, colour}}; }
};

/// What a sprite looks like, wherever it is.
struct SpriteDef {
    ImageId image;
    Anchor anchor = Anchor::centre;
    Flip flip = Flip::none;
    Blend blend = Blend::alpha;
    Sheet sheet;
    std::uint16_t frame = 0;
    Tint tint;
    float scale = 1;                ///< Of the size that its file gives, beneath any scale of its pose.
    std::uint16_t frame_ticks = 0;  ///< Above 0 it goes round its frames, showing each for so long.
};

/// What a child inherits from its parent, beside its position.
struct Transform {
    float rotation = 0;  ///< Degrees, clockwise.
    Vec2 scale{1, 1};    ///< 1 draws a frame at the size that its file gives.
    float alpha = 1;
    bool visible = true;
};

/// Higher layers draw over lower ones. Within a layer, what was appended later draws on top.
using Layer = std::int16_t;

struct Sprite {
    SpriteDef look;
    Vec2 position;
    Transform pose;
    Layer layer = 0;
    /// The part of the frame that shows, as shares of its box after any flip. Nothing moves. Text is not cropped.
    Rect crop{{0, 0}, {1, 1}};
};

/// How a line of text is set. Lengths are in the same units as positions.
struct TextStyle {
    float size = 16;     ///< The em, which Tiled calls the pixel size.
    float tracking = 0;  ///< Extra space between letters.
    bool bold = false;
    bool outlined = false;  ///< A dark rim, for text over the field.
};

}  // namespace turncoat

// Works out where a sprite's corners land and which texels fill it. It draws nothing.
#pragma once

#include <array>

#include "object/sprite.hpp"
#include "platform/image/bitmap.hpp"
#include "platform/render/view.hpp"

namespace turncoat {

/// A rectangle of the display, at any angle, and what it shows.
struct Quad {
    std::array<Vec2, 4> corners;  ///< In pixels, clockwise from the sprite's own top left.
    Rect source;                  ///< The texels at corners 0 and 2, so a flip puts `min` beyond `max`.
    std::array<Pixel, 4> tint{};  ///< At each corner, with the sprite's alpha folded in.
    Blend blend = Blend::alpha;
    bool on_grid = false;  ///< Its edges run between whole pixels.

    Rect bounds() const;
    bool evenly_tinted() const { return tint == std::array{tint[0], tint[0], tint[0], tint[0]}; }
};

/// The quad for an image that measures `units` in its file and `texels` in its texture.
///
/// A sprite at a quarter turn is put on the pixel grid, so tiles that touch share an edge. If the texture was made for
/// that size it is also shown texel for pixel, which is both sharp and quick.
Quad quad_of(const Sprite& sprite, Vec2 units, Vec2 texels, const View& view);

Pixel tint_of(Colour colour, float alpha);
/// The tint at those shares of the way across and down a quad.
Pixel tint_at(const std::array<Pixel, 4>& corners, Vec2 shares);

}  // namespace turncoat

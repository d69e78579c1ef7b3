// Where on the display a draw list lands.
#pragma once

#include "core/vec2.hpp"

namespace turncoat {

struct View {
    Vec2 origin;                        ///< In pixels.
    float scale = 1;                    ///< Pixels to a layout unit.
    Rect clip{{0, 0}, {65536, 65536}};  ///< In pixels. Nothing is drawn outside it.

    constexpr Vec2 to_pixels(Vec2 position) const { return origin + position * scale; }
};

}  // namespace turncoat

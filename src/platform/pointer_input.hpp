// What the mouse and the fingers on a touch screen did in one tick.
#pragma once

#include <array>

#include "core/vec2.hpp"

namespace turncoat {

struct Finger {
    Vec2 position{};  ///< In the frame's pixels.
    bool down = false;
    bool landed = false;  ///< In this tick. It may be up again.

    friend bool operator==(const Finger&, const Finger&) = default;
};

/// It is all zero in a tick when nothing moved and nothing is down.
struct Pointer {
    Vec2 frame{};     ///< The size of what is drawn, in pixels.
    Vec2 position{};  ///< Of the mouse or the first finger, in the frame's pixels.
    bool moved = false;
    bool pressed = false;  ///< The left button or a finger went down.
    bool held = false;
    bool clicked = false;  ///< It came up again near where it went down.
    int wheel = 0;         ///< Notches, with down the list positive.
    bool touch = false;
    std::array<Finger, 4> fingers{};  ///< Each keeps its place for as long as it is down.

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

}  // namespace turncoat

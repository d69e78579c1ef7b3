// What the mouse and the fingers on a touch screen did in one tick.
#pragma once

#include <array>
#include <vector>

#include "core/vec2.hpp"

namespace turncoat {

/// A finger, or the mouse while its left button is down.
struct Finger {
    Vec2 position{};  ///< In the frame's pixels.
    Vec2 origin{};    ///< Where it went down.
    bool down = false;
    bool landed = false;  ///< In this tick. It may be up again.

    friend bool operator==(const Finger&, const Finger&) = default;
};

/// It is all zero in a tick when nothing moved and nothing is down.
struct Pointer {
    Vec2 frame{};     ///< The size of what is drawn, in pixels.
    Vec2 position{};  ///< Of the mouse or the first finger, in the frame's pixels.
    Vec2 origin{};    ///< Where it last went down.
    bool moved = false;
    bool pressed = false;  ///< The left button or the first finger went down.
    bool held = false;
    bool released = false;
    bool clicked = false;  ///< It was released without ever having gone far from its origin.
    bool right_pressed = false;
    bool right_held = false;  ///< This and the next are true for at least one tick, however brief the press.
    bool middle_held = false;
    int wheel = 0;  ///< Notches, with down the list positive. A finger that drags up or down makes them too.
    bool touch = false;
    std::array<Finger, 4> fingers{};  ///< Each keeps its place for as long as it is down.

    /// If it is set, each box of the layout that the pointer is tried against is added, for an audit of their sizes.
    std::vector<Rect>* targets = nullptr;

    void note_target(const Rect& box) const {
        if (targets) targets->push_back(box);
    }

    friend bool operator==(const Pointer&, const Pointer&) = default;
};

}  // namespace turncoat

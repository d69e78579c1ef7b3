// Follows the mouse and the fingers on a touch screen.
#pragma once

#include "platform/sdl.hpp"
#include "platform/tick_input.hpp"

namespace turncoat {

class Pointing {
public:
    /// Returns whether it was a click or a touch, which makes that the device in use.
    bool handle(const SDL_Event& /*event*/) { return false; }
    void release_all() {}

    /// `frame` is the size of what is drawn, in pixels, before it is turned `rotation` degrees clockwise.
    void set_surface(Vec2 /*frame*/, int /*rotation*/) {}

    /// What has happened since the last take.
    Pointer take() { return {}; }
};

}  // namespace turncoat

// One game controller: its buttons and its left stick.
#pragma once

#include <cstdint>
#include <string>

#include "platform/bindings.hpp"
#include "platform/sdl.hpp"
#include "platform/switches.hpp"

namespace turncoat {

class Pad {
public:
    using Handle = Owned<SDL_GameController, SDL_GameControllerClose>;

    explicit Pad(Handle handle) : handle_(std::move(handle)) {}

    /// A pad that is plugged in again has a new one.
    SDL_JoystickID id() const;

    /// Returns whether the stick was pushed well over, which drift never does.
    bool move_axis(int axis, int value, std::uint64_t moment);
    /// From nothing at the dead zone's edge to a length of 1 or more near the rim.
    Vec2 stick(float dead_zone) const;
    /// The stick as four more buttons, for menus.
    Reading read_stick(Action direction) const;

    void release_all();

    /// What is printed on that button.
    std::string label(int button) const;

    Switches buttons;

private:
    Handle handle_;
    Vec2 stick_;
};

}  // namespace turncoat

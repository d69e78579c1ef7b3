// One game controller: its buttons, its triggers, its left stick and its motors.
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

    // The triggers count as two more buttons. Beyond them come the stick's directions, which cannot be bound.
    static constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
    static constexpr int right_trigger = left_trigger + 1;
    static constexpr int button_count = right_trigger + 1;

    explicit Pad(Handle handle) : handle_(std::move(handle)) {}

    /// A pad that is plugged in again has a new one.
    SDL_JoystickID id() const;
    std::string name() const;
    bool is_playstation() const;

    /// Returns whether the stick or a trigger was pushed well over, which drift never does.
    bool move_axis(int axis, int value, float dead_zone, std::uint64_t moment);
    /// From nothing at the dead zone's edge to a length of 1 or more near the rim.
    Vec2 stick(float dead_zone) const;
    /// The stick as four more buttons, for menus.
    Reading read_stick(Action direction) const;

    void release_all();

    /// Strength runs to 1. It takes the place of any shaking that is under way.
    void rumble(float strength, int ticks) const;

    Switches buttons;

private:
    Handle handle_;
    Vec2 stick_;
};

}  // namespace turncoat

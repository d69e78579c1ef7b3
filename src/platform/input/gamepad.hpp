// One game controller, or a joystick that SDL has no mapping for: its buttons, hats, axes and motors.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <string_view>
#include <vector>
#include "platform/input/bindings.hpp"
#include "platform/input/button_states.hpp"
#include "platform/input/key_names.hpp"
#include "platform/input/pad_codes.hpp"
#include "platform/sdl.hpp"

namespace turncoat {

class Gamepad {
public:
    /// An axis that was found off centre counts as a stick once it has stood in the middle for this long.
    static constexpr int ticks_to_settle = 15;

    /// Nothing if the system refuses.
    static std::optional<Gamepad> open(int device_index);

    /// A pad that is plugged in again has a new one.
    SDL_JoystickID id() const;
    std::string name() const;
    bool is_mapped() const { return controller_ != nullptr; }
    ButtonLabelStyle markings() const;
    /// Whether it has something with that code.
    bool has(int code) const;

    /// Takes one of its own events. Returns whether something was pressed or pushed well over, which drift never does.
    bool handle(const SDL_Event& event, float dead_zone, std::uint64_t moment);
    /// Where the axes that steer point: from nothing at the dead zone's edge to a length of 1 or more near the rim.
    Vec2 stick(const BindingScheme& scheme, float dead_zone) const;

    void end_tick(float dead_zone);
    void release_all();

    /// Strength runs to 1. It takes the place of any shaking that is under way.
    void rumble(float strength, int ticks) const;

    ButtonStates buttons;

private:
    struct Axis {
        float tilt = 0;
        float tilt_when_used = 0;
        /// Where it first stood. A pedal or a throttle rests at one end, and must not count as held there.
        std::optional<float> rest;
        int ticks_centred = 0;
    };

    Gamepad() = default;

    bool handle_mapped(const SDL_Event& event, float dead_zone, std::uint64_t moment);
    bool handle_unmapped(const SDL_Event& event, float dead_zone, std::uint64_t moment);
    bool set_button(int code, bool down, std::uint64_t moment);
    bool move_hat(int hat, int position, std::uint64_t moment);
    bool move_axis(int index, float tilt, float dead_zone, std::uint64_t moment);
    bool follow(int code, float share, float dead_zone, std::uint64_t moment);
    float share_of(int axis_code, float dead_zone) const;

    Owned<SDL_Joystick, SDL_JoystickClose> joystick_;
    Owned<SDL_GameController, SDL_GameControllerClose> controller_;
    std::array<Axis, pad_codes::most_axes> axes_{};
};

/// Returns a message for each line that is not a mapping. They last for as long as SDL's pads are running.
std::vector<std::string> add_pad_mappings(std::string_view text, const std::string& file);

}  // namespace turncoat

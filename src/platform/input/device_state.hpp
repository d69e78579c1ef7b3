// Follows SDL's events, to know what the keyboard and each pad are doing.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "platform/input/button_states.hpp"
#include "platform/input/gamepad.hpp"
#include "platform/input/input_system.hpp"
#include "platform/input/keypad_shift.hpp"
#include "platform/input/pointer_tracker.hpp"
#include "platform/input/tick_input.hpp"

namespace turncoat {

class DeviceState {
public:
    /// A pad keeps its port while others come and go, and a new one takes the first that is free.
    /// The first ports are the seats'. A spare pad that is picked up takes a seat that no pad is played in.
    struct Port {
        std::optional<Gamepad> pad;
        std::uint64_t last_used = 0;  ///< A moment, or 0 for never.
    };

    DeviceState();

    /// With one player, only the device last used counts as in use. With two, every seated pad that was touched does.
    WindowEvents poll(int players);

    /// Calls `visit(ButtonStates&)` for every device.
    void for_each(auto visit) {
        visit(keyboard_);
        for (Port& port : ports_) {
            if (port.pad) visit(port.pad->buttons);
        }
    }

    void end_tick();

    /// Opens the pads that are not yet open, and opens again those that now have a mapping.
    void plug_all();

    /// A key that the system has made into Esc, Enter, Backspace, Tab or Delete acts as that, unless it is bound.
    void set_bound_keys(const Bindings& bindings);

    void set_typing(bool typing);
    bool is_bound(SDL_Scancode key) const { return bound_keys_[key]; }
    void expect_touch() { other_ = InputSystem::Kind::touch; }
    /// Whether that key now writes or erases, and so does nothing else.
    bool types(int scancode) const;
    std::string take_typed() { return std::exchange(typed_, {}); }
    const std::string& composing() const { return composing_; }

    /// The share of a stick's travel that counts as rest.
    void set_dead_zone(float share) { dead_zone_ = share; }
    float dead_zone() const { return dead_zone_; }

    PointerTracker& pointing() { return pointing_; }
    const ButtonStates& keyboard() const { return keyboard_; }
    std::span<const Port> ports() const { return ports_; }
    /// Null if something else was used after every pad.
    const Gamepad* pad_last_used() const;
    /// What was last used of the devices that are not pads.
    InputSystem::Kind other_last_used() const { return other_; }

private:
    void on_key(const SDL_KeyboardEvent& key, WindowEvents& events);
    void on_window(const SDL_WindowEvent& window, WindowEvents& events);
    void on_pad(SDL_JoystickID id, const SDL_Event& event);
    void use(InputSystem::Kind other);
    void use(Port& port);
    void plug(int device_index);
    bool unplug(SDL_JoystickID id, int players);
    void release_all();
    Port* port_of(SDL_JoystickID id);

    Subsystem events_{SDL_INIT_EVENTS};
    // Apart from the events, so that the keyboard still works where pads cannot.
    Subsystem controllers_{SDL_INIT_GAMECONTROLLER};
    ButtonStates keyboard_;
    std::bitset<SDL_NUM_SCANCODES> bound_keys_;
    KeypadShift keypad_shift_;
    PointerTracker pointing_;
    std::array<Port, 16> ports_;
    std::uint64_t moment_ = 0;
    InputSystem::Kind other_ = InputSystem::Kind::keyboard;
    std::uint64_t other_last_used_ = 0;
    float dead_zone_ = 0;
    bool typing_ = false;
    std::string typed_;
    std::string composing_;
};

}  // namespace turncoat

// Which keys and pad buttons do what, as plain data.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/input.hpp"

namespace turncoat {

enum class Action : std::uint8_t {
    up,
    down,
    left,
    right,
    fire,
    turn,
    sacrifice,
    focus,
    rewind,
    pause,
    confirm,
    back,
    extra,
    restart
};
inline constexpr std::size_t action_count = 14;

enum class DeviceType : std::uint8_t { keyboard, pad };

struct KeyOrButton {
    DeviceType device_type = DeviceType::keyboard;
    int code = 0;

    friend bool operator==(KeyOrButton, KeyOrButton) = default;
};

/// Any one of them does the action. The first of each list is the one that prompts show.
struct Binding {
    std::vector<int> keys;     ///< SDL scancodes: places on the keyboard, whatever its layout.
    std::vector<int> buttons;  ///< Those of `pad_codes`.

    std::vector<int>& on(DeviceType device_type) { return device_type == DeviceType::pad ? buttons : keys; }
    const std::vector<int>& on(DeviceType device_type) const { return device_type == DeviceType::pad ? buttons : keys; }
    bool has(KeyOrButton control) const;
};

struct BindingScheme {
    std::array<Binding, action_count> actions;

    Binding& operator[](Action action) { return actions[static_cast<std::size_t>(action)]; }
    const Binding& operator[](Action action) const { return actions[static_cast<std::size_t>(action)]; }
    /// Whether any action has it.
    bool uses(KeyOrButton control) const;
};

/// Whose controls: those of someone alone, or of either of two who share the keyboard.
enum class BindingProfile : std::uint8_t { solo, player1, player2 };
inline constexpr std::array all_hands{BindingProfile::solo, BindingProfile::player1, BindingProfile::player2};

/// Pause, rewind and restart are for everyone at once, so they are always those of `BindingProfile::solo`.
constexpr bool is_shared(Action action) {
    return action == Action::pause || action == Action::rewind || action == Action::restart;
}

struct Bindings {
    std::array<BindingScheme, all_hands.size()> schemes;

    BindingScheme& operator[](BindingProfile hands) { return schemes[static_cast<std::size_t>(hands)]; }
    const BindingScheme& operator[](BindingProfile hands) const { return schemes[static_cast<std::size_t>(hands)]; }

    static Bindings defaults();
};

/// What works the menus whatever has been rebound, so that nobody can be locked out of them.
bool works_menus(KeyOrButton control);

/// Those, and with them whichever of the player's own keys are free: fire also confirms, and turn goes back.
/// An axis, or anything else that only a joystick has, moves in menus as it is bound to in play.
BindingScheme menu_scheme(const BindingScheme& solo);

}  // namespace turncoat

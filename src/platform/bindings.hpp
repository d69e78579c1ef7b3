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

/// Any one of them does the action. The first of each list is the one that prompts show.
struct Binding {
    std::vector<int> keys;     ///< SDL scancodes: places on the keyboard, whatever its layout.
    std::vector<int> buttons;  ///< SDL game controller buttons.
};

struct Scheme {
    std::array<Binding, action_count> actions;

    Binding& operator[](Action action) { return actions[static_cast<std::size_t>(action)]; }
    const Binding& operator[](Action action) const { return actions[static_cast<std::size_t>(action)]; }
};

struct Bindings {
    Scheme solo;                          ///< For one player, and for menus however many play.
    std::array<Scheme, seat_count> duet;  ///< For two, who share the keyboard.
    float dead_zone = 0.25f;              ///< The share of a stick's travel that counts as rest.

    static Bindings defaults();
};

}  // namespace turncoat

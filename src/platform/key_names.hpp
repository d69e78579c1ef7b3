// What keys and pad buttons are called: on screen, and in the player's settings.
#pragma once

#include <optional>
#include <string>

#include "platform/bindings.hpp"

namespace turncoat {

/// Gives the SDL keycode that a keyboard layout has at a scancode.
using Keymap = int (*)(int scancode);

/// The layout that is in use now.
int system_keymap(int scancode);

/// What is printed on it.
std::string key_label(int scancode, Keymap keymap);
std::string button_label(int button, bool playstation);

/// The same on every machine: a key's name on a US keyboard, and a button's on an Xbox pad.
std::string stored_name(KeyOrButton control);
/// Capitals make no difference.
std::optional<KeyOrButton> find_stored(Gear gear, const std::string& name);

}  // namespace turncoat

// What keys and pad buttons are called: on screen, and in the player's settings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "platform/input/bindings.hpp"
#include "platform/text/font_metrics.hpp"

namespace turncoat {

/// Gives the SDL keycode that a keyboard layout has at a scancode.
using Keymap = int (*)(int scancode);

/// The layout that is in use now.
int system_keymap(int scancode);

/// What a pad has on its buttons. Those of a joystick with no mapping can only be counted.
enum class ButtonLabelStyle : std::uint8_t { xbox, playstation, numbers };

/// What is printed on it. Where the fonts cannot draw that, it is what a US keyboard has there.
std::string key_label(int scancode, Keymap keymap, const FontMetrics& fonts);
std::string button_label(int button, ButtonLabelStyle markings);

/// The same on every machine: a key's name on a US keyboard, and a button's on an Xbox pad.
std::string stored_name(KeyOrButton control);
/// Capitals make no difference.
std::optional<KeyOrButton> find_stored(DeviceType device_type, const std::string& name);

}  // namespace turncoat

// What each player will fly with, in words.
#pragma once

#include <string>

#include "content/text/strings.hpp"
#include "platform/input/input_system.hpp"

namespace turncoat {

/// On one line: the seat's pad or its direction keys, and then its buttons.
std::string controls_of(const Strings& strings, const InputSystem& devices, PlayerIndex seat);

}  // namespace turncoat

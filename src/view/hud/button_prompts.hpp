// Tells a player what to press, on the device that they are using.
#pragma once

#include <string>

#include "game/input.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// The four directions together: "Arrows", "Stick", "W A S D" or "Drag".
std::string steering_label(const Services& services, PlayerIndex seat = 0);

/// Fills the key caps under `panel`. Classic has only those for moving and firing.
void show_keys(const WidgetRef& panel, const Services& services, PlayerIndex seat, bool with_fleet);

}  // namespace turncoat

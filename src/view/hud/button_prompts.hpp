// Tells a player what to press, on the device that they are using.
#pragma once

#include <string>

#include "game/input.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// The four direction keys together: "Arrows" or "W A S D".
std::string direction_keys_label(const Services& services, PlayerIndex seat);

/// The same, or "Stick" or "Drag" if that is what the player steers with.
std::string steering_label(const Services& services, PlayerIndex seat = 0);

/// Fills the key caps under `panel`. Classic has only those for moving and firing.
void show_keys(const WidgetRef& panel, const Services& services, PlayerIndex seat, bool with_fleet);

}  // namespace turncoat

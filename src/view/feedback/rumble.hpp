// Which of the World's events a player feels through the pad.
#pragma once

#include <span>

#include "game/world.hpp"

namespace turncoat {

class InputSystem;

/// A player feels their own death, sacrifice, turning and promotion, and both feel a boss's end.
void rumble_for(std::span<const Event> events, const World& world, InputSystem& devices);

}  // namespace turncoat

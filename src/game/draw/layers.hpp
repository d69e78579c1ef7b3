// The draw order of the field, from the back.
#pragma once

#include "object/sprite.hpp"

namespace turncoat::layers {

inline constexpr Layer wakes = -40;
inline constexpr Layer ground = -30;
inline constexpr Layer shadows = -20;
inline constexpr Layer exhaust = -10;
inline constexpr Layer shots = -8;  ///< Under the ships, or a fleet would be lost in its own fire.
inline constexpr Layer consorts = -6;
inline constexpr Layer ships = 0;
inline constexpr Layer scars = 6;  ///< Over a boss's highest part.
inline constexpr Layer smoke = 8;
inline constexpr Layer pickups = 20;
inline constexpr Layer flagship = 30;
inline constexpr Layer fireballs = 38;  ///< Together, since their sheet is too large to share a GPU call with sparks.
inline constexpr Layer effects = 40;
inline constexpr Layer cues = 50;
inline constexpr Layer hostile_bullets = 60;  ///< Nothing may hide what can kill you.

}  // namespace turncoat::layers

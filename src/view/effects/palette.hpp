// The colours of effects. Pink, red and violet are missing because they belong to hostile bullets alone.
#pragma once

#include "game/draw/player_colours.hpp"

namespace turncoat {

/// A white image as coloured light.
constexpr SpriteDef glowing(ImageId image, Colour colour) {
    return {.image = image, .blend = Blend::add, .tint = Tint::all(colour)};
}

}  // namespace turncoat

namespace turncoat::palette {

inline constexpr Colour white = Colour::rgb(0xffffff);
inline constexpr Colour cyan = Colour::rgb(0x62e6f7);
inline constexpr Colour ice = Colour::rgb(0xcfffff);
inline constexpr Colour fire = Colour::rgb(0xfba336);
inline constexpr Colour gold = Colour::rgb(0xffd45c);
inline constexpr Colour shadow = Colour::rgb(0x000818);

/// A player's own.
constexpr Colour of(PlayerIndex seat) {
    return seat == 0 ? cyan : second_colour;
}

}  // namespace turncoat::palette

// How the second player's ships and signs differ from the first's.
#pragma once

#include "game/definitions/kinds.hpp"
#include "game/input.hpp"

namespace turncoat {

/// Of the second player's tethers, marks and gauges.
inline constexpr Colour second_colour = Colour::rgb(0xb8f25a);

/// A hull as it flies for that side, and if it is friendly, for that player.
inline SpriteDef look_of(const HullKind& hull, Side side, PlayerIndex seat) {
    SpriteDef look = hull.look(side);
    if (side == Side::hostile || seat == 0) return look;
    const ImageId hostile = hull.look(Side::hostile).image;
    const bool a_copy = look.image == recoloured(hostile, Recolour::turned);
    look.image = a_copy ? recoloured(hostile, Recolour::turned_lime) : recoloured(look.image, Recolour::lime);
    return look;
}

/// A boss's copy of an ally: your own ship in brass, facing you.
inline SpriteDef counterfeit_look(const HullKind& hull) {
    const SpriteDef own = hull.look(Side::friendly);
    if (own.image == recoloured(hull.look(Side::hostile).image, Recolour::turned)) return hull.look(Side::hostile);
    SpriteDef copy = turned_copy(own);
    copy.image = recoloured(own.image, Recolour::amber);
    return copy;
}

/// A sign in that player's colour.
constexpr SpriteDef coloured_for(PlayerIndex seat, SpriteDef sign) {
    if (seat != 0) sign.tint = Tint::all(second_colour);
    return sign;
}

}  // namespace turncoat

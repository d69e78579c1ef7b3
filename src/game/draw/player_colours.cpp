#include "game/draw/player_colours.hpp"

namespace turncoat {

SpriteDef look_of(const HullKind& hull, Side side, PlayerIndex seat) {
    SpriteDef look = hull.look(side);
    if (side == Side::hostile || seat == 0) return look;
    const ImageId hostile = hull.look(Side::hostile).image;
    const bool a_copy = look.image == recoloured(hostile, Recolour::turned);
    look.image = a_copy ? recoloured(hostile, Recolour::turned_lime) : recoloured(look.image, Recolour::lime);
    return look;
}

}  // namespace turncoat

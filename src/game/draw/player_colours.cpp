#include "game/draw/player_colours.hpp"

namespace turncoat {

Look look_of(const HullKind& hull, Side side, Seat seat) {
    Look look = hull.look(side);
    if (side == Side::hostile || seat == 0) return look;
    const ImageId hostile = hull.look(Side::hostile).image;
    const bool a_copy = look.image == repainted(hostile, Repaint::turned);
    look.image = a_copy ? repainted(hostile, Repaint::turned_lime) : repainted(look.image, Repaint::lime);
    return look;
}

}  // namespace turncoat

#include "game/definitions/kinds.hpp"

namespace turncoat {

Look turned_copy(Look hostile) {
    // Flipping it both ways points it up the screen. Flips and anchors are each listed so that opposites are mirrored.
    hostile.image = repainted(hostile.image, Repaint::turned);
    hostile.flip = static_cast<Flip>(static_cast<int>(Flip::both) - static_cast<int>(hostile.flip));
    hostile.anchor = static_cast<Anchor>(static_cast<int>(Anchor::bottom_right) - static_cast<int>(hostile.anchor));
    hostile.tint = {};
    return hostile;
}

Look HullKind::look(Side side) const {
    if (side == Side::friendly && friendly) return friendly->look;
    if (!hostile) return friendly ? friendly->look : Look{};
    return side == Side::hostile ? hostile->look : turned_copy(hostile->look);
}

}  // namespace turncoat

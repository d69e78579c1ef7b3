#include "game/definitions/kinds.hpp"

namespace turncoat {

SpriteDef turned_copy(SpriteDef hostile) {
    // Flipping it both ways points it up the screen. Flips and anchors are each listed so that opposites are mirrored.
    hostile.image = recoloured(hostile.image, Recolour::turned);
    hostile.flip = static_cast<Flip>(static_cast<int>(Flip::both) - static_cast<int>(hostile.flip));
    hostile.anchor = static_cast<Anchor>(static_cast<int>(Anchor::bottom_right) - static_cast<int>(hostile.anchor));
    hostile.tint = {};
    return hostile;
}

SpriteDef HullKind::look(Side side) const {
    if (side == Side::friendly && friendly) return friendly->look;
    if (!hostile) return friendly ? friendly->look : SpriteDef{};
    return side == Side::hostile ? hostile->look : turned_copy(hostile->look);
}

}  // namespace turncoat

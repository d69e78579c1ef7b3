// Makes the recoloured copies of an image.
#pragma once

#include "object/sprite.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

/// Changes the colours, and leaves every pixel its alpha.
void recolour(Bitmap& bitmap, Recolour how);

/// What a dye makes of one colour. Any other repaint leaves it as it is.
Colour dyed(Colour colour, Recolour dye);

/// Whether it must see the whole image at once, as the turned look does to judge its brightness.
constexpr bool needs_whole_image(Recolour how) {
    return how == Recolour::turned || how == Recolour::turned_lime;
}

}  // namespace turncoat

// Makes the repainted copies of an image.
#pragma once

#include "object/sprite.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

/// Changes the colours, and leaves every pixel its alpha.
void repaint(Bitmap& bitmap, Repaint how);

/// What a dye makes of one colour. Any other repaint leaves it as it is.
Colour dyed(Colour colour, Repaint dye);

/// Whether it must see the whole image at once, as the turned livery does to judge its brightness.
constexpr bool needs_whole_image(Repaint how) {
    return how == Repaint::turned || how == Repaint::turned_lime;
}

}  // namespace turncoat

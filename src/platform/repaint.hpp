// Makes the repainted copies of an image.
#pragma once

#include "object/sprite.hpp"
#include "platform/bitmap.hpp"

namespace turncoat {

/// Changes the colours, and leaves every pixel its alpha.
void repaint(Bitmap& bitmap, Repaint how);

}  // namespace turncoat

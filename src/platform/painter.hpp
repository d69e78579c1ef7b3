// Fills a quad on the processor, as a GPU would.
//
// SDL has a software renderer, but it cannot filter a tinted triangle, place a turned sprite between pixels, or blend
// premultiplied alpha. Screenshots and players with no GPU need all three.
#pragma once

#include <vector>

#include "platform/bitmap.hpp"
#include "platform/quad.hpp"

namespace turncoat {

class Painter {
public:
    /// `opaque` promises that every texel is, which can turn blending into copying.
    void paint(Bitmap& target, const Area& clip, const Bitmap& texels, bool opaque, const Quad& quad);

private:
    // Each row is sampled, tinted and blended in separate loops, which are plain enough for a compiler to vectorise.
    std::vector<Pixel> row_;
};

}  // namespace turncoat

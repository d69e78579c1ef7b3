// Small sprites that have been painted at an angle, kept so that the next one like them need only be blended.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "platform/render/software/rasterizer.hpp"

namespace turncoat {

class RotatedSpriteCache {
public:
    /// A small, evenly tinted quad at an angle, with its middle and its sides rounded to half pixels so that others
    /// come out the same. That moves it less than the pixel grid moves an upright one. Nothing for any other quad.
    static std::optional<Quad> rounded(const Quad& quad);

    /// Paints `part` of a quad that came from `rounded`. The pixels are the same whether or not it had a copy.
    void paint(Bitmap& target, const Area& part, const Texels& texels, const Quad& quad);

private:
    struct Copy {
        std::uint64_t key = 0;
        Area area;              ///< From the pixel that holds the quad's middle.
        std::size_t start = 0;  ///< In `pixels_`.
    };

    Copy make(std::uint64_t key, const Texels& texels, Quad quad);

    std::vector<Copy> copies_;  ///< A key has two places that it may be in, and a newcomer takes one of them.
    std::vector<Pixel> pixels_;
    Bitmap sketch_;
    Rasterizer rasterizer_;
};

}  // namespace turncoat

// Fills a quad on the processor, as a GPU would.
//
// SDL has a software renderer, but it cannot filter a tinted triangle, place a turned sprite between pixels, or blend
// premultiplied alpha. Screenshots and players with no GPU need all three.
#pragma once

#include <array>
#include <vector>

#include "platform/image/bitmap.hpp"
#include "platform/render/quad.hpp"

namespace turncoat {

/// A texture as the rasterizer reads it.
struct Texels {
    int width = 0;
    int height = 0;
    std::uint64_t identity = 0;   ///< Differs between any two textures that there have ever been.
    std::vector<Pixel> pixels{};  ///< Followed by `spare()` more, which are read and given no weight.
    bool opaque = true;           ///< Every texel is, which can turn blending into copying.

    std::size_t spare() const { return static_cast<std::size_t>(width) + 4; }
    const Pixel* row(int y) const { return pixels.data() + std::ptrdiff_t{y} * width; }
};

/// The pixels within `clip` that a quad may touch.
Area reach_of(const Quad& quad, const Area& clip);

class Rasterizer {
public:
    /// Paints the `part` of the quad's `reach`. Parts join without a seam. The target has `rows::slack` columns to
    /// spare on the right.
    void paint(Bitmap& target, const Area& reach, const Area& part, const Texels& texels, const Quad& quad);

private:
    struct Job;

    void paint_texel_for_pixel(const Job& job);
    void paint_upright(const Job& job);
    void paint_turned(const Job& job);
    void lay(const Job& job, int y, int left, int right, const Pixel* pixels);

    std::vector<Pixel> row_;
    std::array<std::vector<Pixel>, 2> stretched_;
};

}  // namespace turncoat

#include "platform/image/bitmap.hpp"

#include <cassert>

namespace turncoat {

bool Bitmap::opaque() const {
    return std::ranges::all_of(pixels_, [](Pixel pixel) { return alpha_of(pixel) == 255; });
}

Area Bitmap::ink() const {
    Area ink{width_, height_, 0, 0};
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) {
            if (row(y)[x] == 0) continue;
            ink = {std::min(ink.left, x), std::min(ink.top, y), std::max(ink.right, x + 1), y + 1};
        }
    }
    return ink.empty() ? Area{} : ink;
}

Bitmap Bitmap::cut(const Area& part, int width, int height) const {
    assert(!part.empty() && part.right <= width_ && part.bottom <= height_);
    Bitmap copy(width, height);
    const int kept = std::min(width, part.width());
    for (int y = 0; y < height; ++y) {
        const Pixel* from = row(std::min(part.top + y, part.bottom - 1)) + part.left;
        Pixel* rest = std::copy_n(from, kept, copy.row(y));
        std::fill_n(rest, width - kept, from[kept - 1]);
    }
    return copy;
}

Bitmap Bitmap::halved() const {
    Bitmap half((width_ + 1) / 2, (height_ + 1) / 2);
    for (int y = 0; y < half.height_; ++y) {
        const Pixel* upper = row(2 * y);
        const Pixel* lower = row(std::min(2 * y + 1, height_ - 1));
        for (int x = 0; x < half.width_; ++x) {
            const int left = 2 * x;
            const int right = std::min(left + 1, width_ - 1);
            half.row(y)[x] =
                mix_pixels(mix_pixels(upper[left], upper[right], 128), mix_pixels(lower[left], lower[right], 128), 128);
        }
    }
    return half;
}

}  // namespace turncoat

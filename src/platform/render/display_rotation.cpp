#include "platform/render/display_rotation.hpp"

namespace turncoat {

Area DisplayRotation::turn(const Area& part, const Area& whole) const {
    const auto [left, top, right, bottom] = part;
    switch (quarters_) {
        case 1: return {whole.bottom - bottom, left, whole.bottom - top, right};
        case 2: return {whole.right - right, whole.bottom - bottom, whole.right - left, whole.bottom - top};
        case 3: return {top, whole.right - right, bottom, whole.right - left};
        default: return part;
    }
}

Bitmap DisplayRotation::turn(const Bitmap& picture, const Area& part) const {
    const Area whole{0, 0, part.width(), part.height()};
    Bitmap turned(turn(whole).width(), turn(whole).height());
    const auto place_of = [&](int x, int y) {
        const Area pixel = turn({x, y, x + 1, y + 1}, whole);
        return std::ptrdiff_t{pixel.top} * turned.width() + pixel.left;
    };
    const std::ptrdiff_t step = place_of(1, 0) - place_of(0, 0);
    Pixel* to = turned.row(0);
    for (int y = 0; y < whole.bottom; ++y) {
        const Pixel* from = picture.row(part.top + y) + part.left;
        const std::ptrdiff_t first = place_of(0, y);
        for (int x = 0; x < whole.right; ++x) to[first + x * step] = from[x];
    }
    return turned;
}

}  // namespace turncoat

#include "platform/sdl.hpp"

#include <algorithm>

namespace turncoat {

Bitmap bitmap_of(SDL_Surface& surface) {
    const OwnedSurface plain(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0));
    if (!plain) throw Error(with_sdl_reason("cannot convert a picture"));
    Bitmap bitmap(surface.w, surface.h);
    for (int y = 0; y < surface.h; ++y) {
        const Pixel* from = static_cast<const Pixel*>(plain->pixels) + std::ptrdiff_t{y} * plain->pitch / 4;
        std::transform(from, from + surface.w, bitmap.row(y), [](Pixel straight) {
            return alpha_of(straight) == 255 ? straight : premultiplied(channels_of(straight));
        });
    }
    return bitmap;
}

}  // namespace turncoat

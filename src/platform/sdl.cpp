#include "platform/sdl.hpp"

#include <SDL_image.h>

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

std::string png_of(Bitmap& bitmap, SDL_PixelFormatEnum format) {
    const OwnedSurface surface(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.row(0), bitmap.width(), bitmap.height(), 32,
                                                                  bitmap.width() * 4, format));
    // Pixels that would not compress at all take four bytes each, and PNG adds a little to every row and block.
    const auto rows = static_cast<std::size_t>(bitmap.height());
    std::string bytes(bitmap.pixels().size() * 4 + bitmap.pixels().size() / 8 + rows + 65536, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (!surface || !stream || IMG_SavePNG_RW(surface.get(), stream.get(), 0) != 0) {
        throw Error(with_sdl_reason("cannot encode a PNG"));
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

}  // namespace turncoat

#include "platform/image/pixel_decoder.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <optional>

#include "core/image_header.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

/// The one colour that a PNG with no palette and no alpha may declare transparent. SDL2_image misreads it in grey and
/// in 16 bits, so the chunk is kept from it.
struct ColourKey {
    std::string_view chunk;
    Pixel colour = 0;
};

std::optional<ColourKey> colour_key_of(std::string_view bytes) {
    constexpr std::uint32_t grey = 0;
    constexpr std::uint32_t true_colour = 2;
    const std::vector<std::string_view> chunks = png_chunks(bytes);
    const auto key = std::ranges::find(chunks, "tRNS", [](std::string_view chunk) { return chunk.substr(4, 4); });
    if (key == chunks.end() || chunks.front().size() < 25) return std::nullopt;
    const std::uint32_t depth = std::clamp(big_endian(chunks.front().substr(16, 1)), 1U, 16U);
    const std::uint32_t kind = big_endian(chunks.front().substr(17, 1));
    const bool well_formed = (kind == grey && key->size() == 14) || (kind == true_colour && key->size() == 18);
    if (!well_formed) return std::nullopt;
    const auto channel = [&](std::size_t which) {
        const std::uint32_t sample = big_endian(key->substr(8 + (kind == grey ? 0 : 2 * which), 2));
        return (depth == 16 ? sample >> 8U : sample * 255 / ((1U << depth) - 1)) & 255U;
    };
    return ColourKey{*key, 0xff000000U | channel(0) << 16U | channel(1) << 8U | channel(2)};
}

// With libjpeg, SDL2_image hands over a CMYK file's four inks as they are stored, which is inverted.
Bitmap from_inks(const SDL_Surface& surface) {
    Bitmap bitmap(surface.w, surface.h);
    for (int y = 0; y < surface.h; ++y) {
        const auto* inks = static_cast<const std::uint8_t*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
        for (int x = 0; x < surface.w; ++x, inks += 4)
            bitmap.row(y)[x] = premultiplied({inks[0], inks[1], inks[2], inks[3]}) | 0xff000000U;
    }
    return bitmap;
}

Bitmap decode_whole(const std::string& path, std::string_view bytes) {
    const OwnedSurface surface(IMG_Load_RW(stream_over(bytes), 1));
    if (!surface || surface->w < 1 || surface->h < 1) throw Error({path}, with_sdl_reason("cannot decode the image"));
    const bool inks = jpeg_frame(bytes).value_or(JpegFrame{}).components == 4 && surface->format->BytesPerPixel == 4;
    return inks ? from_inks(*surface) : bitmap_of(*surface);
}

}  // namespace

Bitmap decode_pixels(const std::string& path, std::string_view bytes) {
    const std::optional<ColourKey> key = colour_key_of(bytes);
    if (!key) return decode_whole(path, bytes);
    const auto start = static_cast<std::size_t>(key->chunk.data() - bytes.data());
    Bitmap bitmap = decode_whole(path, std::string(bytes).erase(start, key->chunk.size()));
    std::ranges::replace(bitmap.pixels(), key->colour, Pixel{});
    return bitmap;
}

}  // namespace turncoat

#include "platform/image/svg_compositor.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <cmath>

#include "platform/sdl.hpp"

namespace turncoat {
namespace {

/// `share` is out of 255.
Pixel faded(Pixel pixel, std::uint32_t share) {
    return mix_pixels(0, pixel, share + share / 128);
}

Pixel combined(Pixel under, Pixel over, svg::Layer::Role role) {
    if (role == svg::Layer::Role::paint) return over + faded(under, 255 - alpha_of(over));
    const Colour light = channels_of(over);
    const std::uint32_t luminance = (54U * light.red + 183U * light.green + 19U * light.blue) / 256;
    return faded(under, role == svg::Layer::Role::alpha_mask ? alpha_of(over) : luminance);
}

Bitmap draw_plain_svg(const std::string& path, std::string_view file, int width, int height) {
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_over(file));
    const OwnedSurface surface(stream ? IMG_LoadSizedSVG_RW(stream.get(), width, height) : nullptr);
    if (!surface || surface->w < 1 || surface->h < 1) throw Error({path}, with_sdl_reason("cannot decode the image"));
    return bitmap_of(*surface);
}

}  // namespace

// A layer with nothing in it gives a bitmap with no pixels, and any other has the size that all the files share.
Bitmap draw_svg(const std::string& path, const svg::Layer& layer, int width, int height) {
    Bitmap picture = layer.file.empty() ? Bitmap() : draw_plain_svg(path, layer.file, width, height);
    for (const svg::Layer& child : layer.children) {
        Bitmap drawn = draw_svg(path, child, width, height);
        if (picture.area().empty()) picture = Bitmap(drawn.width(), drawn.height());
        if (drawn.area().empty()) drawn = Bitmap(picture.width(), picture.height());
        std::ranges::transform(picture.pixels(), drawn.pixels(), picture.pixels().begin(),
                               [&](Pixel under, Pixel over) { return combined(under, over, child.role); });
    }
    if (layer.opacity < 1) {
        const auto share = static_cast<std::uint32_t>(std::lround(layer.opacity * 255));
        for (Pixel& pixel : picture.pixels()) pixel = faded(pixel, share);
    }
    return picture;
}

}  // namespace turncoat

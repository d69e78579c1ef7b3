#include "platform/image/image_compositor.hpp"

#include <cassert>
#include <cmath>
#include <utility>

#include "core/file.hpp"
#include "platform/image/image_file.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

float share_of(Pixel pixel, unsigned shift) {
    return static_cast<float>(pixel >> shift & 255U) / 255;
}

/// `under` and the result have straight alpha, and so has `tint`.
Pixel laid_over(Pixel under, Pixel over, Pixel tint, float opacity, Blend blend) {
    const bool tinted = tint != 0xffffffffU;
    if (blend == Blend::alpha && !tinted && opacity == 1 && alpha_of(over) == 255) return over;

    const float own = share_of(over, 24);
    const float strength = opacity * share_of(tint, 24);
    const float behind = share_of(under, 24) * (blend == Blend::add ? 1 : 1 - own * strength);
    const float alpha = std::min(own * strength + behind, 1.0f);
    if (alpha <= 0) return under;

    const auto byte = [](float share) { return static_cast<Pixel>(std::lround(std::min(share, 1.0f) * 255)); };
    Pixel result = byte(alpha) << 24U;
    for (const unsigned shift : {0U, 8U, 16U}) {
        float colour = share_of(over, shift);
        // Tiled tints a translucent pixel as if it lay on white, and then gives it its alpha back.
        if (tinted) colour = (colour + 1 - own) * share_of(tint, shift) * own;
        if (blend == Blend::multiply) colour *= mix(1, share_of(under, shift), share_of(under, 24));
        result |= byte((colour * strength + share_of(under, shift) * behind) / alpha) << shift;
    }
    return result;
}

/// The nearest edge between two pixels.
int edge_at(float coordinate) {
    return static_cast<int>(std::floor(std::clamp(coordinate, -1e8f, 1e8f) + 0.5f));
}

/// Which of `texels` lies under the middle of one of `pixels`.
int nearest(int pixel, int pixels, int texels, bool reversed) {
    const auto texel = static_cast<int>((std::int64_t{pixel} * 2 + 1) * texels / (std::int64_t{pixels} * 2));
    return reversed ? texels - 1 - texel : texel;
}

}  // namespace

void ImageCompositor::load(ImageId image, const std::string& described, std::string_view bytes,
                           const std::optional<SheetSlicing>& slicing) {
    const SheetSlicing whole{.frame_size = measure_image(described, bytes)};
    images_[image] = rasterise_sheet(described, bytes, slicing.value_or(whole), 1, 16384).bitmap;
}

void ImageCompositor::draw(const Sprite& sprite) {
    assert(sprite.pose.rotation == 0 || sprite.pose.rotation == 90);
    const SpriteDef& look = sprite.look;
    const Bitmap& image = images_.at(look.image);
    const int width = image.width() / look.sheet.columns;
    const int height = image.height() / look.sheet.rows;
    const int frame_left = look.frame % look.sheet.columns * width;
    const int frame_top = look.frame / look.sheet.columns * height;

    const bool turned = sprite.pose.rotation != 0;
    Vec2 size = Vec2{static_cast<float>(width), static_cast<float>(height)} * sprite.pose.scale;
    if (turned) std::swap(size.x, size.y);
    const Vec2 corner = sprite.position - anchor_point(look.anchor) * size;
    const Area area{edge_at(corner.x), edge_at(corner.y), edge_at(corner.x + size.x), edge_at(corner.y + size.y)};

    const bool mirrored = look.flip == Flip::horizontal || look.flip == Flip::both;
    const bool inverted = look.flip == Flip::vertical || look.flip == Flip::both;
    const Pixel tint = pixel_of(look.tint.corners[0]);
    for (int y = std::max(area.top, 0); y < std::min(area.bottom, picture_.height()); ++y) {
        const int down = nearest(y - area.top, area.height(), turned ? width : height, turned ? mirrored : inverted);
        for (int x = std::max(area.left, 0); x < std::min(area.right, picture_.width()); ++x) {
            const int across =
                nearest(x - area.left, area.width(), turned ? height : width, turned ? !inverted : mirrored);
            const Pixel texel = image.row(frame_top + (turned ? across : down))[frame_left + (turned ? down : across)];
            if (texel != 0)
                picture_.row(y)[x] = laid_over(picture_.row(y)[x], texel, tint, sprite.pose.alpha, look.blend);
        }
    }
}

void ImageCompositor::save_png(const std::filesystem::path& path) {
    write_file(path, png_of(picture_, SDL_PIXELFORMAT_ARGB8888));
}

}  // namespace turncoat

#include "platform/image/image_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <pugixml.hpp>
#include <utility>

#include "core/error.hpp"
#include "core/image_header.hpp"
#include "platform/image/pixel_decoder.hpp"
#include "platform/image/svg_strip_rasterizer.hpp"
#include "svg/geometry.hpp"

namespace turncoat {
namespace {

constexpr float longest_image_side = 16384;
constexpr float most_texels = 32e6f;

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

// SDL2_image draws as much of a broken SVG as it can and reports success, so a strict parser reads it first.
Vec2 measure_svg(const std::string& path, std::string_view bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (result.status == pugi::status_no_document_element) throw Error({path}, "this is not an SVG or PNG image");
    if (result.status != pugi::status_ok) {
        const auto line = std::ranges::count(bytes.substr(0, static_cast<std::size_t>(result.offset)), '\n') + 1;
        throw Error({path, static_cast<int>(line)},
                    fmt::format("the image is not a whole SVG or PNG: {}", result.description()));
    }
    const pugi::xml_node svg = document.child("svg");
    if (svg.empty()) throw Error({path}, "this is not an SVG or PNG image");

    return svg::size_of(svg);
}

RasterizedImage shrunk(Bitmap bitmap, float density, float greatest_density) {
    RasterizedImage raster{std::move(bitmap)};
    raster.picture = raster.bitmap.size();
    // Linear filtering skips texels, and so shimmers, below half size.
    float reached = 1;
    while (reached >= 2 * density || reached > greatest_density) {
        raster = {raster.bitmap.halved(), raster.picture / 2};
        reached /= 2;
    }
    return raster;
}

/// `whole` has `density` texels to each of the cutting's pixels. What the image lacks is left transparent.
Bitmap frames_of(const Bitmap& whole, const SheetSlicing& slicing, int density) {
    const auto texels = [density](float pixels) { return static_cast<int>(pixels) * density; };
    const int width = texels(slicing.frame_size.x);
    const int height = texels(slicing.frame_size.y);
    Bitmap sheet(width * slicing.sheet.columns, height * slicing.sheet.rows);
    for (int y = 0; y < sheet.height(); ++y) {
        const int from_y = texels(slicing.corner.y) + y + y / height * texels(slicing.gap);
        for (int column = 0; column < slicing.sheet.columns && from_y < whole.height(); ++column) {
            const int from_x =
                std::min(texels(slicing.corner.x) + column * (width + texels(slicing.gap)), whole.width());
            std::copy_n(whole.row(from_y) + from_x, std::min(width, whole.width() - from_x),
                        sheet.row(y) + std::ptrdiff_t{column} * width);
        }
    }
    if (slicing.transparent) std::ranges::replace(sheet.pixels(), premultiplied(*slicing.transparent), Pixel{});
    return sheet;
}

}  // namespace

float greatest_density_of(Vec2 units, int longest_side) {
    return std::min(static_cast<float>(longest_side) / std::max(units.x, units.y),
                    std::sqrt(most_texels / (units.x * units.y)));
}

Vec2 measure_image(const std::string& path, std::string_view bytes) {
    const std::optional<Vec2> in_header = size_in_header(bytes);
    if (is_png(bytes) && (!in_header || bytes.rfind("IEND") == std::string_view::npos)) {
        throw Error({path}, "the PNG is cut short");
    }
    const Vec2 size = in_header ? *in_header : measure_svg(path, bytes);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest_image_side) {
        throw Error({path}, fmt::format("the image measures {}x{}, but its width and height must be 1 to {}", size.x,
                                        size.y, longest_image_side));
    }
    return size;
}

RasterizedImage rasterise_image(const std::string& path, std::string_view bytes, Vec2 units, float density,
                                int longest_side) {
    const float greatest = greatest_density_of(units, longest_side);
    if (!size_in_header(bytes)) {
        SvgStripRasterizer bands(path, bytes, units, std::min(density, greatest), false);
        return {bands.next(std::numeric_limits<int>::max()), bands.picture()};
    }
    return shrunk(decode_pixels(path, bytes), density, greatest);
}

RasterizedImage rasterise_sheet(const std::string& path, std::string_view bytes, const SheetSlicing& slicing,
                                float density, int longest_side) {
    const Vec2 units = measure_image(path, bytes);
    // Frames can be cut exactly only if each of the image's pixels is a whole number of texels.
    const float greatest = std::floor(greatest_density_of(units, static_cast<int>(longest_image_side)));
    if (greatest < 1) {
        throw Error({path}, fmt::format("an image that is cut into tiles may have {:.0f} pixels", most_texels));
    }
    const float exact = size_in_header(bytes) ? 1 : std::clamp(std::ceil(density), 1.0f, greatest);
    const RasterizedImage whole = rasterise_image(path, bytes, units, exact, static_cast<int>(longest_image_side));
    Bitmap sheet = frames_of(whole.bitmap, slicing, static_cast<int>(exact));
    const float room = greatest_density_of(sheet.size(), longest_side);
    // Halving a frame with an odd side would mix it with its neighbour.
    const int sides = static_cast<int>(slicing.frame_size.x * exact) | static_cast<int>(slicing.frame_size.y * exact);
    return shrunk(std::move(sheet), std::max(density / exact, 1 / static_cast<float>(sides & -sides)), room);
}

}  // namespace turncoat

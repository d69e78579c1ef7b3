#include "platform/image_file.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <pugixml.hpp>
#include <utility>
#include <vector>

#include "core/number.hpp"
#include "platform/sdl.hpp"

namespace turncoat {
namespace {

constexpr float longest_image_side = 16384;
constexpr float most_texels = 32e6f;

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Vec2 measure_png(const std::string& path, std::string_view bytes) {
    constexpr std::size_t width_at = 16;
    if (bytes.size() < width_at + 8 || bytes.rfind("IEND") == std::string_view::npos) {
        throw Error({path}, "the PNG is cut short");
    }
    const auto big_endian = [bytes](std::size_t at) {
        std::uint32_t value = 0;
        for (const char byte : bytes.substr(at, 4)) value = value << 8U | static_cast<unsigned char>(byte);
        return static_cast<float>(value);
    };
    return {big_endian(width_at), big_endian(width_at + 4)};
}

/// In pixels, at the 96 to the inch that SVG assumes. A percentage has no length.
std::optional<double> parse_length(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, double>, 6> units{
        {{"px", 1}, {"pt", 96 / 72.0}, {"pc", 16}, {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}}};
    for (const auto& [suffix, pixels] : units) {
        if (text.ends_with(suffix)) return parse_number(text.substr(0, text.size() - 2)).value_or(0) * pixels;
    }
    return parse_number(text);
}

std::vector<double> parse_list(std::string_view text) {
    std::vector<double> numbers;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(" ,\t\r\n"), text.size());
        if (end > 0) numbers.push_back(parse_number(text.substr(0, end)).value_or(0));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return numbers;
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

    std::vector<double> box = parse_list(svg.attribute("viewBox").value());
    box.resize(4);
    const auto side = [&svg](const char* name, double otherwise) {
        return static_cast<float>(std::clamp(parse_length(svg.attribute(name).value()).value_or(otherwise), 0.0, 1e9));
    };
    return {side("width", box[2]), side("height", box[3])};
}

int whole_texels(float extent) {
    return std::max(1, static_cast<int>(std::ceil(extent - 0.01f)));
}

Raster rasterise_svg(SDL_RWops& stream, Vec2 units, float density) {
    const int width = whole_texels(units.x * density);
    const int height = whole_texels(units.y * density);
    const OwnedSurface surface(IMG_LoadSizedSVG_RW(&stream, width, height));
    if (!surface || surface->w < 1 || surface->h < 1) return {};

    // The loader keeps the proportions, so one side may end within a texel and leave it half transparent. Between
    // tiles that would be a seam, so the last whole texel is repeated over it.
    const Vec2 picture = units * std::min(static_cast<float>(width) / units.x, static_cast<float>(height) / units.y);
    const Area whole{0, 0, std::clamp(static_cast<int>(picture.x + 0.001f), 1, surface->w),
                     std::clamp(static_cast<int>(picture.y + 0.001f), 1, surface->h)};
    return {bitmap_of(*surface).cut(whole, width, height), picture};
}

Raster rasterise_png(SDL_RWops& stream, float density, float greatest_density) {
    const OwnedSurface surface(IMG_LoadPNG_RW(&stream));
    if (!surface) return {};
    Raster raster{bitmap_of(*surface)};
    raster.picture = raster.bitmap.size();
    // Linear filtering skips texels, and so shimmers, below half size.
    float reached = 1;
    while (reached >= 2 * density || reached > greatest_density) {
        raster = {raster.bitmap.halved(), raster.picture / 2};
        reached /= 2;
    }
    return raster;
}

}  // namespace

Vec2 measure_image(const std::string& path, std::string_view bytes) {
    const Vec2 size = is_png(bytes) ? measure_png(path, bytes) : measure_svg(path, bytes);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest_image_side) {
        throw Error({path}, fmt::format("the image measures {}x{}, but its width and height must be 1 to {}", size.x,
                                        size.y, longest_image_side));
    }
    return size;
}

Raster rasterise_image(const std::string& path, std::string_view bytes, Vec2 units, float density, int longest_side) {
    const float greatest = std::min(static_cast<float>(longest_side) / std::max(units.x, units.y),
                                    std::sqrt(most_texels / (units.x * units.y)));
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_over(bytes));
    Raster raster;
    if (stream && is_png(bytes)) {
        raster = rasterise_png(*stream, density, greatest);
    } else if (stream) {
        raster = rasterise_svg(*stream, units, std::min(density, greatest));
    }
    if (raster.bitmap.area().empty()) throw Error({path}, with_sdl_reason("cannot decode the image"));
    return raster;
}

}  // namespace turncoat

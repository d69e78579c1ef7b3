#include "scenes/services.hpp"

namespace turncoat {

ReadAsset reader_of(const Content& content) {
    return [&content](std::string_view path) { return content.files.read(path); };
}

View fit_layout(Vec2 pixels) {
    const float scale = std::min(pixels.x / layout_size.x, pixels.y / layout_size.y);
    const Vec2 margin = (pixels - layout_size * scale) / 2;
    const Vec2 origin{std::floor(margin.x), std::floor(margin.y)};
    return {origin, scale, {origin, origin + layout_size * scale}};
}

}  // namespace turncoat

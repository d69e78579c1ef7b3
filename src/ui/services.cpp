#include "ui/services.hpp"

namespace turncoat {
namespace {

/// What each form keeps in sight, about the middle of the layout.
constexpr std::array<Vec2, form_names.size()> form_sizes{layout_size, {900, 720}, {540, 840}};

View fit(Vec2 size, Vec2 pixels) {
    const float scale = std::min(pixels.x / size.x, pixels.y / size.y);
    const Vec2 margin = (pixels - layout_size * scale) / 2;
    return {{std::floor(margin.x), std::floor(margin.y)}, scale, {{}, pixels}};
}

}  // namespace

ReadAsset reader_of(const Content& content) {
    return [&content](std::string_view path) { return read_asset(content.files, content.language, path); };
}

// A form gives way once its panels would cost the field more than about an eighth of its height.
LayoutMode form_for(Vec2 pixels) {
    if (pixels.x >= 1.55f * pixels.y) return LayoutMode::wide;
    return pixels.x >= 1.1f * pixels.y ? LayoutMode::narrow : LayoutMode::tall;
}

View fit_layout(Vec2 pixels) {
    return fit(form_sizes.at(static_cast<std::size_t>(form_for(pixels))), pixels);
}

Viewport viewport_of(Vec2 pixels) {
    const LayoutMode form = form_for(pixels);
    if (pixels.x <= 0 || pixels.y <= 0) return form;
    const Vec2 size = pixels / fit_layout(pixels).scale;
    return {form, size, (size - form_sizes.at(static_cast<std::size_t>(form))) / 2};
}

DrawContext DrawContext::letterboxed() const {
    DrawContext boxed = *this;
    boxed.view = fit(layout_size, view.clip.size());
    boxed.view.origin += view.clip.min;
    boxed.view.clip = {boxed.view.origin, boxed.view.to_pixels(layout_size)};
    return boxed;
}

}  // namespace turncoat

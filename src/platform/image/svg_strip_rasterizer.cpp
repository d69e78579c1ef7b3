#include "platform/image/svg_strip_rasterizer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "platform/image/svg_compositor.hpp"
#include "platform/image/svg_culler.hpp"
#include "svg/geometry.hpp"

namespace turncoat {
namespace {

// Supersampling is for the fine lines of ships and bullets. On scenery it would only slow the loading.
constexpr int most_texels_supersampled = 160 * 160;

int whole_texels(float extent) {
    return std::max(1, static_cast<int>(std::ceil(extent - 0.01f)));
}

void set(pugi::xml_node element, const char* name, const std::string& value) {
    element.remove_attribute(name);
    element.append_attribute(name).set_value(value.c_str());
}

std::unique_ptr<svg::Layer> simplified(std::string_view bytes) {
    pugi::xml_document document;
    document.load_buffer(bytes.data(), bytes.size());
    return std::make_unique<svg::Layer>(svg::simplify(document.child("svg")).picture);
}

}  // namespace

SvgStripRasterizer::SvgStripRasterizer(std::string path, std::string_view bytes, Vec2 units, float density,
                                       bool supersample)
    : path_(std::move(path)),
      simplified_(simplified(bytes)),
      width_(whole_texels(units.x * density)),
      height_(whole_texels(units.y * density)),
      picture_(units * std::min(static_cast<float>(width_) / units.x, static_cast<float>(height_) / units.y)),
      samples_across_(supersample && width_ * height_ <= most_texels_supersampled ? 2 : 1) {}

SvgStripRasterizer::~SvgStripRasterizer() = default;

Bitmap SvgStripRasterizer::next(int samples) {
    // The loader keeps the proportions, so one side may end within a texel and leave it half transparent. Between
    // tiles that would be a seam, so the last whole texel is repeated over it.
    const int whole_columns = std::max(static_cast<int>(picture_.x + 0.001f), 1);
    const int whole_rows_left = std::max(static_cast<int>(picture_.y + 0.001f), 1) - rows_done_;
    int rows = std::clamp(samples / (width_ * samples_across_ * samples_across_), 1, whole_rows_left);
    if (rows_done_ == 0 && (rows > whole_rows_left / 2 || !prepare_to_divide())) rows = whole_rows_left;

    const bool at_once = rows_done_ == 0 && rows == whole_rows_left;
    const int height = (at_once ? height_ : rows) * samples_across_;
    Bitmap drawn = draw_svg(path_, at_once ? std::move(*simplified_) : svg::Layer{band_of(rows)},
                            width_ * samples_across_, height);
    if (drawn.area().empty()) drawn = Bitmap(1, 1);
    if (samples_across_ == 2) drawn = drawn.halved();
    const int given = rows == whole_rows_left ? height_ - rows_done_ : rows;
    rows_done_ += given;
    return drawn.cut(drawn.area().within({0, 0, whole_columns, rows}), width_, given);
}

// A band is the same plain file with another view box.
bool SvgStripRasterizer::prepare_to_divide() {
    if (simplified_->file.empty()) return false;
    document_ = std::make_unique<pugi::xml_document>();
    document_->load_buffer_inplace(simplified_->file.data(), simplified_->file.size());
    const svg::Box box = svg::view_box_of(document_->child("svg")).value_or(svg::Box{});
    view_corner_ = {box.x, box.y};
    view_width_ = box.width;
    culler_ = std::make_unique<SvgCuller>(document_->child("svg"));
    return true;
}

std::string SvgStripRasterizer::band_of(int rows) {
    const double texel = view_width_ / static_cast<double>(picture_.x);
    const double top = view_corner_.second + texel * rows_done_;
    culler_->keep(top - texel, top + texel * (rows + 1));
    const pugi::xml_node svg = document_->child("svg");
    set(svg, "width", std::to_string(width_ * samples_across_));
    set(svg, "height", std::to_string(rows * samples_across_));
    set(svg, "viewBox",
        fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", view_corner_.first, top, texel * width_, texel * rows));
    std::ostringstream text;
    document_->save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str();
}

}  // namespace turncoat

#include "platform/image/svg_strip_rasterizer.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "platform/image/image_file.hpp"
#include "platform/image/svg_culler.hpp"
#include "platform/sdl.hpp"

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

}  // namespace

SvgStripRasterizer::SvgStripRasterizer(std::string path, std::string_view bytes, Vec2 units, float density,
                                       bool supersample)
    : path_(std::move(path)),
      bytes_(bytes),
      units_(units),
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
    const std::string band = at_once ? "" : band_of(rows);
    const Owned<SDL_RWops, SDL_RWclose> stream(stream_over(at_once ? bytes_ : band));
    const int height = (at_once ? height_ : rows) * samples_across_;
    const OwnedSurface surface(stream ? IMG_LoadSizedSVG_RW(stream.get(), width_ * samples_across_, height) : nullptr);
    if (!surface || surface->w < 1 || surface->h < 1) throw Error({path_}, with_sdl_reason("cannot decode the image"));

    const Bitmap drawn = samples_across_ == 2 ? bitmap_of(*surface).halved() : bitmap_of(*surface);
    const int given = rows == whole_rows_left ? height_ - rows_done_ : rows;
    rows_done_ += given;
    return drawn.cut(drawn.area().within({0, 0, whole_columns, rows}), width_, given);
}

// A band is the same document with another view box. That would change the meaning of a percentage, and of a view
// box that has other proportions than the image.
bool SvgStripRasterizer::prepare_to_divide() {
    if (bytes_.find('%') != std::string_view::npos) return false;
    document_ = std::make_unique<pugi::xml_document>();
    document_->load_buffer(bytes_.data(), bytes_.size());
    view_box_ = view_box_of(document_->child("svg").attribute("viewBox").value()).value_or(Rect{{}, units_});
    culler_ = std::make_unique<SvgCuller>(document_->child("svg"));
    const Vec2 box = view_box_.size();
    return box.x > 0 && std::abs(box.y / box.x * picture_.x - picture_.y) < 0.05f;
}

std::string SvgStripRasterizer::band_of(int rows) {
    const double texel = static_cast<double>(view_box_.size().x) / static_cast<double>(picture_.x);
    const double top = static_cast<double>(view_box_.min.y) + texel * rows_done_;
    culler_->keep(top - texel, top + texel * (rows + 1));
    const pugi::xml_node svg = document_->child("svg");
    set(svg, "width", std::to_string(width_ * samples_across_));
    set(svg, "height", std::to_string(rows * samples_across_));
    set(svg, "viewBox", fmt::format("{:.6f} {:.6f} {:.6f} {:.6f}", view_box_.min.x, top, texel * width_, texel * rows));
    std::ostringstream text;
    document_->save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str();
}

}  // namespace turncoat

// Rasterises an SVG from the top down, as many rows at a time as its caller has time for.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "platform/image/bitmap.hpp"

namespace pugi {
class xml_document;  // NOLINT(readability-identifier-naming): it is pugixml's
}

namespace turncoat {

namespace svg {
struct Layer;
}
class SvgCuller;

class SvgStripRasterizer {
public:
    /// For an image that measures `units`, at about `density` texels to each.
    /// `supersample` asks for each texel to be the mean of four, which is done if the image is small.
    SvgStripRasterizer(std::string path, std::string_view bytes, Vec2 units, float density, bool supersample);
    ~SvgStripRasterizer();

    int width() const { return width_; }
    int height() const { return height_; }
    /// The image's exact size in texels. The width and height are that rounded up.
    Vec2 picture() const { return picture_; }
    int rows_done() const { return rows_done_; }

    /// The next rows: about so many samples' worth, or all of an image that cannot be divided.
    /// Throws an Error that names the file.
    Bitmap next(int samples);

private:
    bool prepare_to_divide();
    std::string band_of(int rows);

    std::string path_;
    std::unique_ptr<svg::Layer> simplified_;
    int width_;
    int height_;
    Vec2 picture_;
    int samples_across_;  ///< For each texel.
    int rows_done_ = 0;
    std::unique_ptr<pugi::xml_document> document_;
    std::unique_ptr<SvgCuller> culler_;
    std::pair<double, double> view_corner_;
    double view_width_ = 0;
};

}  // namespace turncoat

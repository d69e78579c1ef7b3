// Writes the little of SVG that every version of SDL2_image draws rightly: a flat list of paths.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "svg/geometry.hpp"
#include "svg/paint.hpp"

namespace turncoat::svg {

class PlainWriter {
public:
    bool empty() const { return paths_.empty(); }
    std::size_t size() const { return paths_.size() + gradients_.size(); }

    /// Either paint may be one that does not show.
    void add(const Shape& shape, const Matrix& transform, const Paint& fill, const Paint& stroke, double opacity);
    /// A shape that only says what is inside it.
    void add_stencil(std::string_view path, const Matrix& transform, std::string_view rule);

    /// A whole file, with that start tag. It leaves the writer empty.
    std::string take(std::string_view start_tag);

private:
    void begin_path(std::string_view path, const Matrix& transform, std::string_view rule);
    void write_paint(std::string_view property, const Paint& paint);
    void write_stroke(const Shape& shape);

    std::string paths_;
    std::string gradients_;
    std::map<std::string, std::size_t> gradient_numbers_;
};

double stroke_width_of(const Shape& shape);

}  // namespace turncoat::svg

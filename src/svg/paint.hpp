// What a fill or a stroke is painted with, in the form that SDL2_image draws rightly.
#pragma once

#include <string>
#include <string_view>

#include "svg/document.hpp"
#include "svg/geometry.hpp"

namespace turncoat::svg {

struct Paint {
    bool shows() const { return !gradient.empty() || opacity > 0; }

    std::string colour;  ///< As #rrggbb.
    double opacity = 0;
    /// Or else the gradient's name, attributes and stops, as XML. It is placed in the shape's own space.
    std::string_view gradient;
    std::string attributes;
    std::string stops;
};

/// A shape as it is about to be drawn.
struct Shape {
    pugi::xml_node element;
    const Style& style;
    std::string_view path;
    Box viewport;
};

/// `property` is "fill" or "stroke".
Paint paint_of(Document& document, const Shape& shape, std::string_view property);

}  // namespace turncoat::svg

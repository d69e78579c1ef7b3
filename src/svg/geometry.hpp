// An SVG's lengths, transforms and view boxes.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "core/vec2.hpp"

namespace turncoat::svg {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    /// What a percentage is of, if it is neither across nor down.
    double diagonal() const;
};

/// An affine transform, with its fields as in `matrix(a b c d e f)`.
struct Matrix {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    friend bool operator==(const Matrix&, const Matrix&) = default;

    /// Takes the unit square to the box.
    static Matrix onto(const Box& box) { return {box.width, 0, 0, box.height, box.x, box.y}; }

    /// `inner` first, and then this.
    Matrix operator*(const Matrix& inner) const;
    /// How many times more it stretches one way than another.
    double distortion() const;
    std::string text() const;
};

/// A list such as "translate(4 2) rotate(30)". One that is malformed changes nothing.
Matrix parse_transform(std::string_view text);

/// In pixels, at 96 to the inch. A percentage is of `whole`.
std::optional<double> parse_length(std::string_view text, double whole);

std::optional<Box> view_box_of(pugi::xml_node element);

/// Lays the element's view box in the viewport, as its `preserveAspectRatio` asks.
Matrix fit_view_box(pugi::xml_node element, const Box& viewport);

/// Of a whole image, in pixels. Zero if its root says nothing of that.
Vec2 size_of(pugi::xml_node root);

}  // namespace turncoat::svg

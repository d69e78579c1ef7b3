// Rectangles, circles, lines and the rest, as paths.
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>

#include "svg/geometry.hpp"

namespace turncoat::svg {

/// The shape's path data, which is empty if it has no size. Nothing if the element is not a shape.
std::optional<std::string> path_of(pugi::xml_node element, const Box& viewport);

std::string path_around(const Box& box);

/// From its `x`, `y`, `width` and `height`. Those that it lacks come from `otherwise`.
Box box_of(pugi::xml_node element, const Box& viewport, const Box& otherwise = {});

}  // namespace turncoat::svg

#include "svg/shapes.hpp"

#include <fmt/format.h>

#include "svg/path_data.hpp"
#include "svg/scanner.hpp"

namespace turncoat::svg {
namespace {

std::optional<double> length_of(pugi::xml_node element, const char* name, double whole) {
    return parse_length(element.attribute(name).value(), whole);
}

Point point_of(pugi::xml_node element, const char* x, const char* y, const Box& viewport) {
    return {length_of(element, x, viewport.width).value_or(0), length_of(element, y, viewport.height).value_or(0)};
}

// Either stands for both.
Point radii_of(pugi::xml_node element, const Box& viewport) {
    const std::optional<double> across = length_of(element, "rx", viewport.width);
    const std::optional<double> down = length_of(element, "ry", viewport.height);
    return {across.value_or(down.value_or(0)), down.value_or(across.value_or(0))};
}

// Each corner is a quarter of an ellipse, as nearly as a cubic curve can be.
std::string rounded(const Box& box, Point radii) {
    constexpr double handle = 0.5522847498;
    if (box.width <= 0 || box.height <= 0) return {};
    if (radii.x <= 0 || radii.y <= 0) return path_around(box);
    const double x = std::min(radii.x, box.width / 2);
    const double y = std::min(radii.y, box.height / 2);
    std::string path = fmt::format("M{} {}", box.x + box.width, box.y + y);
    for (const double sign : {1, -1}) {
        const auto side = [&](char letter, double length) {
            if (length > 0) path += fmt::format("{}{}", letter, letter == 'v' ? sign * length : -sign * length);
        };
        const double across = -sign * x;
        const double down = sign * y;
        side('v', box.height - 2 * y);
        path += fmt::format("c0 {} {} {} {} {}", down * handle, across * (1 - handle), down, across, down);
        side('h', box.width - 2 * x);
        path += fmt::format("c{} 0 {} {} {} {}", across * handle, across, -down * (1 - handle), across, -down);
    }
    return path + 'z';
}

std::string ellipse(Point centre, Point radii) {
    return rounded({centre.x - radii.x, centre.y - radii.y, 2 * radii.x, 2 * radii.y}, radii);
}

std::string polyline(pugi::xml_node element, std::string_view end) {
    const std::vector<double> numbers = Scanner(element.attribute("points").value()).numbers();
    std::string path;
    for (std::size_t i = 1; i < numbers.size(); i += 2)
        path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', numbers[i - 1], numbers[i]);
    return path.empty() ? path : path.append(end);
}

}  // namespace

std::optional<std::string> path_of(pugi::xml_node element, const Box& viewport) {
    const std::string_view name = element.name();
    if (name == "path") return with_spaced_arcs(element.attribute("d").value());
    if (name == "rect") return rounded(box_of(element, viewport), radii_of(element, viewport));
    if (name == "ellipse") return ellipse(point_of(element, "cx", "cy", viewport), radii_of(element, viewport));
    if (name == "polyline") return polyline(element, "");
    if (name == "polygon") return polyline(element, "z");
    if (name == "circle") {
        const double radius = length_of(element, "r", viewport.diagonal()).value_or(0);
        return ellipse(point_of(element, "cx", "cy", viewport), {radius, radius});
    }
    if (name != "line") return std::nullopt;
    const Point from = point_of(element, "x1", "y1", viewport);
    const Point to = point_of(element, "x2", "y2", viewport);
    return fmt::format("M{} {}L{} {}", from.x, from.y, to.x, to.y);
}

std::string path_around(const Box& box) {
    return fmt::format("M{} {}h{}v{}h{}z", box.x, box.y, box.width, box.height, -box.width);
}

Box box_of(pugi::xml_node element, const Box& viewport, const Box& otherwise) {
    return {length_of(element, "x", viewport.width).value_or(otherwise.x),
            length_of(element, "y", viewport.height).value_or(otherwise.y),
            length_of(element, "width", viewport.width).value_or(otherwise.width),
            length_of(element, "height", viewport.height).value_or(otherwise.height)};
}

}  // namespace turncoat::svg

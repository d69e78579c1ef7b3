#include "svg/geometry.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "svg/scanner.hpp"

namespace turncoat::svg {
namespace {

std::optional<Matrix> transform_named(std::string_view name, std::vector<double> given) {
    const std::size_t count = given.size();
    given.resize(6);
    const double angle = given[0] * std::numbers::pi / 180;
    if (name == "matrix" && count == 6) return Matrix{given[0], given[1], given[2], given[3], given[4], given[5]};
    if (name == "translate") return Matrix{.e = given[0], .f = given[1]};
    if (name == "scale") return Matrix{.a = given[0], .d = given[count > 1 ? 1 : 0]};
    if (name == "skewX") return Matrix{.c = std::tan(angle)};
    if (name == "skewY") return Matrix{.b = std::tan(angle)};
    if (name != "rotate") return std::nullopt;
    const Matrix turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), given[1], given[2]};
    return turn * Matrix{.e = -given[1], .f = -given[2]};
}

}  // namespace

double Box::diagonal() const {
    return std::hypot(width, height) / std::numbers::sqrt2;
}

Matrix Matrix::operator*(const Matrix& inner) const {
    return {a * inner.a + c * inner.b, b * inner.a + d * inner.b,     a * inner.c + c * inner.d,
            b * inner.c + d * inner.d, a * inner.e + c * inner.f + e, b * inner.e + d * inner.f + f};
}

// The ratio of its singular values.
double Matrix::distortion() const {
    const double kept = std::hypot(a + d, b - c);
    const double mirrored = std::hypot(a - d, b + c);
    return (kept + mirrored) / std::max(std::abs(kept - mirrored), 1e-12);
}

std::string Matrix::text() const {
    return fmt::format("matrix({:.9g} {:.9g} {:.9g} {:.9g} {:.9g} {:.9g})", a, b, c, d, e, f);
}

Matrix parse_transform(std::string_view text) {
    Matrix all;
    while (!trimmed(text).empty()) {
        Scanner name(take_until(text, "("));
        name.skip_gaps();
        const std::optional<Matrix> one =
            transform_named(trimmed(name.rest()), Scanner(take_until(text, ")")).numbers());
        if (!one) return {};
        all = all * *one;
    }
    return all;
}

std::optional<double> parse_length(std::string_view text, double whole) {
    const auto units = std::to_array<std::pair<std::string_view, double>>({{"", 1},
                                                                           {"px", 1},
                                                                           {"pt", 96 / 72.0},
                                                                           {"pc", 16},
                                                                           {"mm", 96 / 25.4},
                                                                           {"cm", 96 / 2.54},
                                                                           {"in", 96},
                                                                           {"%", whole / 100}});
    Scanner scanner(text);
    const std::optional<double> number = scanner.number();
    for (const auto& [unit, pixels] : units) {
        if (number && trimmed(scanner.rest()) == unit) return *number * pixels;
    }
    return std::nullopt;
}

std::optional<Box> view_box_of(pugi::xml_node element) {
    const std::vector<double> numbers = Scanner(element.attribute("viewBox").value()).numbers();
    if (numbers.size() < 4 || numbers[2] <= 0 || numbers[3] <= 0) return std::nullopt;
    return Box{numbers[0], numbers[1], numbers[2], numbers[3]};
}

Matrix fit_view_box(pugi::xml_node element, const Box& viewport) {
    const Box box = view_box_of(element).value_or(Box{0, 0, viewport.width, viewport.height});
    if (box.width <= 0 || box.height <= 0) return {};
    const std::string_view wish = element.attribute("preserveAspectRatio").value();
    const auto says = [wish](std::string_view word) { return wish.find(word) != std::string_view::npos; };
    const auto share = [&](std::string_view start, std::string_view end) {
        return 0.5 - (says(start) ? 0.5 : 0) + (says(end) ? 0.5 : 0);
    };
    double across = viewport.width / box.width;
    double down = viewport.height / box.height;
    if (!says("none")) across = down = says("slice") ? std::max(across, down) : std::min(across, down);
    return {.a = across,
            .d = down,
            .e = viewport.x + (viewport.width - box.width * across) * share("xMin", "xMax") - box.x * across,
            .f = viewport.y + (viewport.height - box.height * down) * share("YMin", "YMax") - box.y * down};
}

Vec2 size_of(pugi::xml_node root) {
    const auto given = [root](const char* name) {
        const std::string_view text = trimmed(root.attribute(name).value());
        return text.ends_with('%') ? std::nullopt : parse_length(text, 0);
    };
    const std::optional<double> width = given("width");
    const std::optional<double> height = given("height");
    Box box = view_box_of(root).value_or(Box{});
    if (box.width > 0 && width) box = {0, 0, *width, *width * box.height / box.width};
    if (box.height > 0 && height) box = {0, 0, *height * box.width / box.height, *height};
    const auto side = [](double length) { return static_cast<float>(std::clamp(length, 0.0, 1e9)); };
    return {side(width.value_or(box.width)), side(height.value_or(box.height))};
}

}  // namespace turncoat::svg

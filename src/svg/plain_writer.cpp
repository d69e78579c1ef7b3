#include "svg/plain_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <vector>

#include "svg/scanner.hpp"

namespace turncoat::svg {

void PlainWriter::add(const Shape& shape, const Matrix& transform, const Paint& fill, const Paint& stroke,
                      double opacity) {
    begin_path(shape.path, transform, shape.style["fill-rule"]);
    write_paint("fill", fill);
    if (stroke.shows()) {
        write_paint("stroke", stroke);
        write_stroke(shape);
    }
    if (opacity < 1) fmt::format_to(std::back_inserter(paths_), R"( opacity="{:.4g}")", opacity);
    paths_ += "/>";
}

void PlainWriter::add_stencil(std::string_view path, const Matrix& transform, std::string_view rule) {
    begin_path(path, transform, rule);
    paths_ += R"( fill="#ffffff"/>)";
}

std::string PlainWriter::take(std::string_view start_tag) {
    std::string file = fmt::format("{}<defs>{}</defs>{}</svg>", start_tag, gradients_, paths_);
    *this = {};
    return file;
}

void PlainWriter::begin_path(std::string_view path, const Matrix& transform, std::string_view rule) {
    const auto is_markup = [](char sign) { return sign == '"' || sign == '<' || sign == '>' || sign == '&'; };
    paths_.append("<path d=\"").append(path.begin(), std::ranges::find_if(path, is_markup)) += '"';
    if (transform != Matrix{}) paths_.append(" transform=\"").append(transform.text()) += '"';
    if (rule == "evenodd") paths_ += R"( fill-rule="evenodd")";
}

void PlainWriter::write_paint(std::string_view property, const Paint& paint) {
    const auto out = std::back_inserter(paths_);
    if (paint.gradient.empty()) {
        fmt::format_to(out, R"( {}="{}")", property, paint.shows() ? paint.colour : "none");
        if (paint.shows() && paint.opacity < 1) fmt::format_to(out, R"( {}-opacity="{:.4g}")", property, paint.opacity);
        return;
    }
    const auto [entry, is_new] = gradient_numbers_.emplace(paint.attributes + paint.stops, gradient_numbers_.size());
    if (is_new) {
        fmt::format_to(std::back_inserter(gradients_), R"(<{0} id="g{1}" {2}>{3}</{0}>)", paint.gradient, entry->second,
                       paint.attributes, paint.stops);
    }
    fmt::format_to(out, R"x( {}="url(#g{})")x", property, entry->second);
}

void PlainWriter::write_stroke(const Shape& shape) {
    const auto out = std::back_inserter(paths_);
    const double whole = shape.viewport.diagonal();
    fmt::format_to(out, R"( stroke-width="{}")", stroke_width_of(shape));
    for (const std::string_view property : {"stroke-linecap", "stroke-linejoin"}) {
        const std::string_view value = shape.style[property];
        if (value == "round" || value == "square" || value == "bevel")
            fmt::format_to(out, R"( {}="{}")", property, value);
    }
    for (const std::string_view property : {"stroke-miterlimit", "stroke-dashoffset"}) {
        if (const std::optional<double> value = parse_length(shape.style[property], whole))
            fmt::format_to(out, R"( {}="{}")", property, *value);
    }
    std::vector<double> dashes;
    for (std::string_view rest = shape.style["stroke-dasharray"]; !rest.empty();) {
        if (const std::optional<double> dash = parse_length(take_until(rest, ", \t\r\n"), whole))
            dashes.push_back(*dash);
    }
    // Dashes too short to see would take for ever to draw.
    if (!dashes.empty() && std::ranges::min(dashes) >= 0 && std::ranges::max(dashes) > whole / 10'000)
        fmt::format_to(out, R"( stroke-dasharray="{}")", fmt::join(dashes, " "));
}

double stroke_width_of(const Shape& shape) {
    return parse_length(shape.style["stroke-width"], shape.viewport.diagonal()).value_or(1);
}

}  // namespace turncoat::svg

#include "svg/paint.hpp"

#include <fmt/format.h>

#include <vector>

#include "svg/css_colour.hpp"
#include "svg/path_data.hpp"
#include "svg/scanner.hpp"

namespace turncoat::svg {
namespace {

Paint plain(std::string_view written, const Style& style, double opacity) {
    if (written == "none") return {};
    const bool current = written == "currentColor" || written == "currentcolor";
    const Colour colour = parse_colour(current ? style["color"] : written).value_or(Colour::rgb(0));
    return {fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue), opacity * colour.alpha / 255};
}

bool is_gradient(pugi::xml_node element) {
    return std::string_view(element.name()).ends_with("Gradient");
}

/// A gradient, and those from which it takes what it does not say itself.
class Gradient {
public:
    Gradient(Document& document, pugi::xml_node element) : document_(document) {
        constexpr std::size_t longest_chain = 16;
        for (; is_gradient(element) && chain_.size() < longest_chain; element = document.linked_by(element))
            chain_.push_back(element);
    }

    Paint paint(const Shape& shape, double opacity) {
        Paint result = with_stops(opacity);
        if (result.stops.empty()) return result;

        Matrix transform = parse_transform(attribute("gradientTransform"));
        Box whole = shape.viewport;
        if (attribute("gradientUnits") != "userSpaceOnUse") {
            const Box bounds = bounds_of_path(shape.path).value_or(Box{});
            if (bounds.width == 0 || bounds.height == 0) return {};
            transform = Matrix::onto(bounds) * transform;
            whole = {0, 0, 1, 1};
        }
        const std::string_view name = chain_.front().name();
        const std::string place = name == "radialGradient" ? circle(whole) : line(whole);
        if (place.empty()) return {result.colour, result.opacity};
        if (attribute("spreadMethod").starts_with("re"))
            complain("a gradient that repeats or reflects would be drawn once; give it a stop for each band");
        result.gradient = name == "radialGradient" ? "radialGradient" : "linearGradient";
        result.attributes =
            fmt::format(R"(gradientUnits="userSpaceOnUse" gradientTransform="{}" {})", transform.text(), place);
        return result;
    }

private:
    std::string_view attribute(const char* name) const {
        for (const pugi::xml_node link : chain_) {
            if (!link.attribute(name).empty()) return trimmed(link.attribute(name).value());
        }
        return {};
    }

    double length(const char* name, double whole, double otherwise) const {
        return parse_length(attribute(name), whole).value_or(otherwise);
    }

    // Its colour is the last stop's. With fewer than two, that is all there is to it.
    Paint with_stops(double opacity) const {
        const auto owner =
            std::ranges::find_if(chain_, [](pugi::xml_node link) { return !link.child("stop").empty(); });
        if (owner == chain_.end()) return {};
        const Style around = document_.styles.in_place(*owner);
        Paint last;
        std::string stops;
        int count = 0;
        double offset = 0;
        for (const pugi::xml_node stop : owner->children("stop")) {
            const Style style = document_.styles.of(stop, around);
            last = plain(style["stop-color"] == "none" ? "" : style["stop-color"], style,
                         opacity * style.share("stop-opacity"));
            offset = std::clamp(parse_length(stop.attribute("offset").value(), 1).value_or(0), offset, 1.0);
            stops += fmt::format(R"(<stop offset="{:.6g}" stop-color="{}" stop-opacity="{:.4g}"/>)", offset,
                                 last.colour, last.opacity);
            ++count;
        }
        if (count > 1) last.stops = std::move(stops);
        return last;
    }

    std::string line(const Box& whole) const {
        const Point from{length("x1", whole.width, 0), length("y1", whole.height, 0)};
        const Point to{length("x2", whole.width, whole.width), length("y2", whole.height, 0)};
        if (from.x == to.x && from.y == to.y) return {};
        return fmt::format(R"(x1="{}" y1="{}" x2="{}" y2="{}")", from.x, from.y, to.x, to.y);
    }

    std::string circle(const Box& whole) {
        constexpr double unnoticed = 0.03;
        const Point centre{length("cx", whole.width, whole.width / 2), length("cy", whole.height, whole.height / 2)};
        const double radius = length("r", whole.diagonal(), whole.diagonal() / 2);
        if (radius <= 0) return {};
        const Point focus{length("fx", whole.width, centre.x), length("fy", whole.height, centre.y)};
        if (std::hypot(focus.x - centre.x, focus.y - centre.y) + length("fr", whole.diagonal(), 0) > unnoticed * radius)
            complain("a radial gradient's focus would be drawn at its centre; move it there");
        return fmt::format(R"(cx="{}" cy="{}" r="{}")", centre.x, centre.y, radius);
    }

    void complain(const char* problem) { document_.findings.emplace(chain_.front(), problem); }

    Document& document_;
    std::vector<pugi::xml_node> chain_;
};

}  // namespace

Paint paint_of(Document& document, const Shape& shape, std::string_view property) {
    std::string_view written = shape.style[property];
    const double opacity = shape.style.share(property == "fill" ? "fill-opacity" : "stroke-opacity");
    if (written.empty() && property == "stroke") return {};
    if (!written.starts_with("url(")) return plain(written, shape.style, opacity);

    const pugi::xml_node server = document.find(written);
    if (is_gradient(server)) return Gradient(document, server).paint(shape, opacity);
    const std::string_view reference = take_until(written, ")");
    if (!server.empty()) {
        document.findings.emplace(shape.element, "a pattern would not be drawn; expand it to shapes, or use a PNG");
    } else if (trimmed(written).empty()) {
        document.findings.emplace(shape.element, fmt::format("'{})' names nothing in this file", reference));
    }
    return trimmed(written).empty() ? Paint{} : plain(trimmed(written), shape.style, opacity);
}

}  // namespace turncoat::svg

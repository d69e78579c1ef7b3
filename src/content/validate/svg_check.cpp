// What SDL2_image does not draw as an editor would, found by experiment with version 2.6.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <sstream>

#include "content/parse/xml.hpp"
#include "content/validate/media.hpp"
#include "core/number.hpp"

namespace turncoat {
namespace {

using Advice = std::pair<std::string_view, std::string_view>;

constexpr auto dropped_elements = std::to_array<Advice>({
    {"text", "convert it to paths"},
    {"use", "unlink the clone"},
    {"image", "use a PNG file in place of the SVG"},
    {"foreignObject", "draw it with paths"},
});

constexpr auto dropped_properties = std::to_array<Advice>({
    {"filter", "draw the effect with gradients"},
    {"clip-path", "cut the shape itself"},
    {"mask", "cut the shape itself"},
});

constexpr auto known_colours = std::to_array<std::string_view>(
    {"", "none", "red", "green", "blue", "yellow", "cyan", "magenta", "black", "grey", "gray", "white"});

std::string trimmed(const std::string& text) {
    const std::size_t start = text.find_first_not_of(" \t\n");
    return start == std::string::npos ? "" : text.substr(start, text.find_last_not_of(" \t\n") + 1 - start);
}

// Its attributes, and over them whatever its `style` says.
std::map<std::string, std::string> properties_of(pugi::xml_node element) {
    std::map<std::string, std::string> properties;
    for (const pugi::xml_attribute attribute : element.attributes()) {
        properties[attribute.name()] = trimmed(attribute.value());
    }
    std::istringstream style(element.attribute("style").value());
    for (std::string name, value; std::getline(style, name, ':') && std::getline(style, value, ';');) {
        properties[trimmed(name)] = trimmed(value);
    }
    return properties;
}

class SvgChecker {
public:
    SvgChecker(const XmlDocument& xml, Diagnostics& diagnostics) : xml_(xml), diagnostics_(diagnostics) {}

    void check(pugi::xml_node element) {
        const std::string_view name = element.name();
        for (const auto& [dropped, advice] : dropped_elements) {
            if (name != dropped) continue;
            complain(element, fmt::format("<{}> would not be drawn; {}", name, advice));
            return;
        }
        if (name.ends_with("Gradient")) check_gradient(element);
        for (const auto& [property, value] : properties_of(element)) check_property(element, property, value);

        // These are reported where they are used.
        if (name == "filter" || name == "clipPath" || name == "mask" || name == "pattern") return;
        for (const pugi::xml_node child : element.children()) check(child);
    }

private:
    void check_gradient(pugi::xml_node gradient) {
        gradients_.insert(fmt::format("url(#{})", gradient.attribute("id").value()));
        if (std::string_view(gradient.attribute("gradientUnits").value()) == "userSpaceOnUse") return;
        const bool fractional = std::ranges::any_of(std::array{"x1", "y1", "x2", "y2", "cx", "cy", "r"}, [&](auto key) {
            return parse_number(gradient.attribute(key).value()).value_or(0) != 0;
        });
        if (fractional) {
            complain(gradient,
                     "a gradient placed by fractions would be drawn wrong; use gradientUnits=\"userSpaceOnUse\"");
        }
    }

    void check_property(pugi::xml_node element, const std::string& property, const std::string& value) {
        for (const auto& [dropped, advice] : dropped_properties) {
            if (property == dropped && value != "none") {
                complain(element, fmt::format("'{}' would be ignored; {}", property, advice));
            }
        }
        if (property == "opacity" && std::string_view(element.name()) == "g" && parse_number(value).value_or(1) < 1) {
            complain(element, "the opacity of a group would be drawn wrong; give it to each shape");
        }
        if (property == "fill" || property == "stroke" || property == "stop-color") check_paint(element, value);
    }

    void check_paint(pugi::xml_node element, const std::string& paint) {
        if (paint.starts_with("url(")) {
            if (gradients_.contains(paint)) return;
            complain(element,
                     fmt::format("'{}' would not be drawn; it must be a gradient, defined before its use", paint));
            return;
        }
        const bool hex = paint.starts_with('#') && (paint.size() == 4 || paint.size() == 7);
        if (hex || paint.starts_with("rgb(") || std::ranges::find(known_colours, paint) != known_colours.end()) return;
        complain(element, fmt::format("the colour '{}' would be drawn wrong; write it as #rrggbb", paint));
    }

    void complain(pugi::xml_node element, std::string_view problem) { diagnostics_.add(xml_.locate(element), problem); }

    const XmlDocument& xml_;
    Diagnostics& diagnostics_;
    std::set<std::string> gradients_;  ///< Those defined so far, as a paint would name them.
};

}  // namespace

void check_svg(std::string_view bytes, const std::string& file, Diagnostics& diagnostics) {
    const XmlDocument xml(bytes, file);
    if (std::string_view(xml.root().name()) != "svg") {
        xml.fail(xml.root(), fmt::format("the root element is <{}>; expected <svg>", xml.root().name()));
    }
    SvgChecker(xml, diagnostics).check(xml.root());
}

}  // namespace turncoat

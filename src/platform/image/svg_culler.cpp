#include "platform/image/svg_culler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>
#include <utility>

#include "core/number.hpp"
#include "svg/geometry.hpp"
#include "svg/scanner.hpp"

namespace turncoat {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();

/// Whether the attribute leaves a path where its data says, and paints each figure without regard to the others.
bool harmless(pugi::xml_attribute attribute) {
    constexpr std::array names{"d",      "fill",           "fill-opacity",    "fill-rule",      "opacity",
                               "stroke", "stroke-linecap", "stroke-linejoin", "stroke-opacity", "stroke-width"};
    return std::ranges::find(names, std::string_view(attribute.name())) != names.end() &&
           std::string_view(attribute.value()).find("url") == std::string_view::npos;
}

/// Follows path data, and notes the heights between which it stays.
class PathBounds {
public:
    explicit PathBounds(std::string_view data) : scanner_(data) {}

    /// Endless if there is anything in the data that it does not know.
    std::pair<double, double> extent() {
        char command = 0;
        for (scanner_.skip_gaps(); !scanner_.rest().empty(); scanner_.skip_gaps()) {
            const bool letter = scanner_.rest().front() >= 'A';
            if (letter) command = scanner_.take();
            if (!follow(command, letter) || !understood_) return {-endless, endless};
        }
        return {top_, bottom_};
    }

private:
    using Point = svg::Point;

    bool follow(char command, bool first) {
        const bool relative = command >= 'a';
        const Point origin = relative ? at_ : Point{};
        switch (relative ? command - 'a' + 'A' : command) {
            case 'M':
                at_ = point(origin);
                if (first) start_ = at_;
                return true;
            case 'C': point(origin); [[fallthrough]];  // A curve stays among its control points.
            case 'Q': point(origin); [[fallthrough]];
            case 'L': at_ = point(origin); return true;
            case 'H': at_.x = origin.x + number(); return true;
            case 'V': at_.y = reach(origin.y + number()); return true;
            case 'A': return arc(origin);
            case 'Z': at_ = start_; return first;
            default: return false;
        }
    }

    // A circle that is too small to join the two ends grows until it does.
    bool arc(Point origin) {
        const double radius = number();
        const bool circular = number() == radius;
        for (int unneeded = 0; unneeded < 3; ++unneeded) number();
        if (!circular) return false;
        const Point from = std::exchange(at_, point(origin));
        const double diameter = std::max(2 * std::abs(radius), std::abs(at_.x - from.x) + std::abs(at_.y - from.y));
        reach(at_.y - diameter);
        reach(at_.y + diameter);
        return true;
    }

    Point point(Point origin) {
        const double x = origin.x + number();
        return {x, reach(origin.y + number())};
    }

    double reach(double y) {
        top_ = std::min(top_, y);
        bottom_ = std::max(bottom_, y);
        return y;
    }

    double number() {
        const std::optional<double> next = scanner_.number();
        understood_ = understood_ && next;
        return next.value_or(0);
    }

    svg::Scanner scanner_;
    Point at_;
    Point start_;
    double top_ = endless;
    double bottom_ = -endless;
    bool understood_ = true;
};

}  // namespace

SvgCuller::SvgCuller(pugi::xml_node svg) {
    for (const pugi::xml_node path : svg.children("path")) {
        if (!std::all_of(path.attributes_begin(), path.attributes_end(), harmless)) continue;
        // A mitred corner may stick out by twice the stroke's width.
        note_path(path.attribute("d"), 2 * parse_number(path.attribute("stroke-width").value()).value_or(0));
    }
}

void SvgCuller::note_path(pugi::xml_attribute data, double margin) {
    Path& path = paths_.emplace_back(Path{data, data.value(), {}});
    const std::string_view text = path.data;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view figure = text.substr(start, text.find('M', start + 1) - start);
        const auto [top, bottom] = PathBounds(figure).extent();
        path.figures.push_back({start, figure.size(), top - margin, bottom + margin});
        start += figure.size();
    }
}

// A figure is filled as if it were closed, so one that lies wholly above or below a band changes nothing inside it.
void SvgCuller::keep(double top, double bottom) {
    std::string kept;
    for (Path& path : paths_) {
        kept.clear();
        for (const Figure& figure : path.figures) {
            if (figure.bottom >= top && figure.top <= bottom) kept.append(path.data, figure.start, figure.length);
        }
        path.attribute.set_value(kept.c_str());
    }
}

}  // namespace turncoat

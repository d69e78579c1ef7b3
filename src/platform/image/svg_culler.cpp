#include "platform/image/svg_culler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <string_view>
#include <utility>

#include "core/number.hpp"

namespace turncoat {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr int deepest_group = 32;

/// Whether the attribute leaves a path where its data says, and paints each figure without regard to the others.
bool harmless(pugi::xml_attribute attribute) {
    constexpr std::array names{
        "d",       "fill",   "fill-opacity",   "fill-rule",       "height",         "id",
        "opacity", "stroke", "stroke-linecap", "stroke-linejoin", "stroke-opacity", "stroke-width",
        "viewBox", "width",  "xmlns"};
    return std::ranges::find(names, std::string_view(attribute.name())) != names.end() &&
           std::string_view(attribute.value()).find("url") == std::string_view::npos;
}

/// Follows path data, and notes the heights between which it stays.
class PathBounds {
public:
    explicit PathBounds(std::string_view data) : rest_(data) {}

    /// Endless if there is anything in the data that it does not know.
    std::pair<double, double> extent() {
        char command = 0;
        for (skip_gaps(); !rest_.empty(); skip_gaps()) {
            const bool letter = rest_.front() >= 'A';
            if (letter) command = take();
            if (!follow(command, letter) || !understood_) return {-endless, endless};
        }
        return {top_, bottom_};
    }

private:
    struct Point {
        double x = 0;
        double y = 0;
    };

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
        number();
        if (!circular || !flag() || !flag()) return false;
        const Point from = std::exchange(at_, point(origin));
        const double diameter = std::max(2 * std::abs(radius), std::abs(at_.x - from.x) + std::abs(at_.y - from.y));
        reach(at_.y - diameter);
        reach(at_.y + diameter);
        return true;
    }

    bool flag() {
        skip_gaps();
        return (skip('0') || skip('1')) && (skip(' ') || skip(','));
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

    // Numbers in path data need nothing between them, as in "1-2.5.5".
    double number() {
        skip_gaps();
        const double sign = skip('-') ? -1 : 1;
        const std::size_t length = rest_.size();
        double digits = 0;
        double scale = 1;
        while (at_digit()) digits = digits * 10 + (take() - '0');
        for (const bool fraction = skip('.'); fraction && at_digit(); scale *= 10)
            digits = digits * 10 + (take() - '0');
        if (rest_.size() == length || length - rest_.size() > 30) understood_ = false;
        return sign * digits / scale;
    }

    bool at_digit() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

    char take() {
        const char next = rest_.front();
        rest_.remove_prefix(1);
        return next;
    }

    bool skip(char wanted) { return rest_.starts_with(wanted) && take() == wanted; }

    void skip_gaps() {
        while (rest_.starts_with(' ') || rest_.starts_with(',')) take();
    }

    std::string_view rest_;
    Point at_;
    Point start_;
    double top_ = endless;
    double bottom_ = -endless;
    bool understood_ = true;
};

}  // namespace

void SvgCuller::note(pugi::xml_node element, double stroke_width, int depth) {
    if (depth > deepest_group || !std::all_of(element.attributes_begin(), element.attributes_end(), harmless)) return;
    if (const pugi::xml_attribute width = element.attribute("stroke-width"); !width.empty()) {
        stroke_width = parse_number(width.value()).value_or(endless);
    }
    const std::string_view name = element.name();
    // A mitred corner may stick out by twice the stroke's width.
    if (name == "path") note_path(element.attribute("d"), 2 * std::abs(stroke_width));
    if (name != "g" && depth > 0) return;
    for (const pugi::xml_node child : element.children()) note(child, stroke_width, depth + 1);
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

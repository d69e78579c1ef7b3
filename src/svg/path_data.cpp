#include "svg/path_data.hpp"

#include <array>
#include <limits>
#include <numbers>
#include <utility>

#include "svg/scanner.hpp"

namespace turncoat::svg {
namespace {

struct Segment {
    bool is_flag(std::size_t index) const { return kind == 'A' && (index == 3 || index == 4); }

    char kind = 0;  ///< Its letter, in upper case.
    bool relative = false;
    std::array<double, 7> values{};
};

class SegmentReader {
public:
    explicit SegmentReader(std::string_view data) : scanner_(data) {}

    /// False at the end, or at the first mistake, which is as far as a path is drawn.
    bool next(auto&& after_flag) {
        constexpr std::string_view kinds = "ZHVMLTSQCA";
        constexpr std::array<std::size_t, kinds.size()> counts{0, 1, 1, 2, 2, 2, 4, 4, 6, 7};
        scanner_.skip_gaps();
        if (scanner_.rest().empty()) return false;
        if (scanner_.rest().front() >= 'A') {
            const char letter = scanner_.take();
            segment.relative = letter >= 'a';
            segment.kind = static_cast<char>(segment.relative ? letter - 'a' + 'A' : letter);
        } else if (segment.kind == 'Z') {
            return false;
        } else if (segment.kind == 'M') {
            segment.kind = 'L';
        }
        const std::size_t place = kinds.find(segment.kind);
        if (place == std::string_view::npos) return false;
        for (std::size_t i = 0; i < counts.at(place); ++i) {
            const std::optional<double> value = segment.is_flag(i) ? flag() : scanner_.number();
            if (!value) return false;
            segment.values.at(i) = *value;
            if (segment.is_flag(i)) after_flag(scanner_.rest());
        }
        return true;
    }

    Segment segment;

private:
    std::optional<double> flag() {
        scanner_.skip_gaps();
        if (scanner_.skip("1")) return 1;
        return scanner_.skip("0") ? std::optional(0.0) : std::nullopt;
    }

    Scanner scanner_;
};

/// Follows a path, and notes how far it goes each way.
class Outline {
public:
    void follow(const Segment& segment) {
        const Point origin = segment.relative ? at_ : Point{};
        const auto point = [&](std::size_t i) {
            return Point{origin.x + segment.values.at(i), origin.y + segment.values.at(i + 1)};
        };
        const char before = std::exchange(last_kind_, segment.kind);
        const bool smooth = segment.kind == 'S' ? before == 'C' || before == 'S' : before == 'Q' || before == 'T';
        const Point reflected = smooth ? Point{2 * at_.x - control_.x, 2 * at_.y - control_.y} : at_;
        switch (segment.kind) {
            case 'M': at_ = start_ = point(0); break;
            case 'L': line(point(0)); break;
            case 'H': line({origin.x + segment.values[0], at_.y}); break;
            case 'V': line({at_.x, origin.y + segment.values[0]}); break;
            case 'C': curve<4>({at_, point(0), point(2), point(4)}); break;
            case 'S': curve<4>({at_, reflected, point(0), point(2)}); break;
            case 'Q': curve<3>({at_, point(0), point(2)}); break;
            case 'T': curve<3>({at_, reflected, point(0)}); break;
            case 'A': arc(segment, point(5)); break;
            default: at_ = start_;
        }
    }

    std::optional<Box> bounds() const {
        if (least_.x > most_.x) return std::nullopt;
        return Box{least_.x, least_.y, most_.x - least_.x, most_.y - least_.y};
    }

private:
    static constexpr int samples = 64;
    static constexpr double endless = std::numeric_limits<double>::infinity();

    void reach(Point point) {
        least_ = {std::min(least_.x, point.x), std::min(least_.y, point.y)};
        most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
    }

    void line(Point to) {
        reach(std::exchange(at_, to));
        reach(to);
    }

    // By De Casteljau's method.
    template <std::size_t Count>
    void curve(const std::array<Point, Count>& points) {
        for (int sample = 1; sample < samples; ++sample) {
            const double share = static_cast<double>(sample) / samples;
            std::array between = points;
            for (std::size_t left = Count - 1; left > 0; --left) {
                for (std::size_t i = 0; i < left; ++i) {
                    between[i] = {std::lerp(between[i].x, between[i + 1].x, share),
                                  std::lerp(between[i].y, between[i + 1].y, share)};
                }
            }
            reach(between[0]);
        }
        control_ = points[Count - 2];
        line(points.back());
    }

    // Worked out where its ellipse is a circle of radius 1, which grows if it is too small to join the ends.
    void arc(const Segment& segment, Point to) {
        const Point from = at_;
        line(to);
        const Point radii{std::abs(segment.values[0]), std::abs(segment.values[1])};
        const double tilt = segment.values[2] * std::numbers::pi / 180;
        const Point half{(from.x - to.x) / 2, (from.y - to.y) / 2};
        if (radii.x == 0 || radii.y == 0 || (half.x == 0 && half.y == 0)) return;
        const Point chord{(std::cos(tilt) * half.x + std::sin(tilt) * half.y) / radii.x,
                          (std::cos(tilt) * half.y - std::sin(tilt) * half.x) / radii.y};
        const double half_length = std::hypot(chord.x, chord.y);
        const double radius = std::max(half_length, 1.0);
        const bool large = segment.values[3] != 0;
        const bool clockwise = segment.values[4] != 0;
        const double aside = std::sqrt(radius * radius - half_length * half_length) / half_length;
        const Point centre =
            large == clockwise ? Point{-aside * chord.y, aside * chord.x} : Point{aside * chord.y, -aside * chord.x};
        const double start = std::atan2(chord.y - centre.y, chord.x - centre.x);
        const double lesser = 2 * std::asin(half_length / radius);
        const double sweep = (large ? 2 * std::numbers::pi - lesser : lesser) * (clockwise ? 1 : -1);
        for (int sample = 1; sample < samples; ++sample) {
            const double angle = start + sweep * sample / samples;
            const Point on{(centre.x + radius * std::cos(angle)) * radii.x,
                           (centre.y + radius * std::sin(angle)) * radii.y};
            reach({from.x - half.x + std::cos(tilt) * on.x - std::sin(tilt) * on.y,
                   from.y - half.y + std::sin(tilt) * on.x + std::cos(tilt) * on.y});
        }
    }

    Point at_;
    Point start_;
    Point control_;
    char last_kind_ = 0;
    Point least_{endless, endless};
    Point most_{-endless, -endless};
};

}  // namespace

std::string with_spaced_arcs(std::string_view data) {
    if (data.find('a') == std::string_view::npos && data.find('A') == std::string_view::npos) return std::string(data);
    std::string spaced;
    std::size_t copied = 0;
    const auto add_space = [&](std::string_view rest) {
        if (rest.starts_with(' ')) return;
        const std::size_t end = data.size() - rest.size();
        spaced.append(data, copied, end - copied) += ' ';
        copied = end;
    };
    for (SegmentReader reader(data); reader.next(add_space);) {
    }
    return spaced.append(data, copied);
}

std::optional<Box> bounds_of_path(std::string_view data) {
    Outline outline;
    for (SegmentReader reader(data); reader.next([](std::string_view /*rest*/) {});) outline.follow(reader.segment);
    return outline.bounds();
}

}  // namespace turncoat::svg

#include "core/angle.hpp"

#include <algorithm>
#include <array>
#include <numbers>

namespace turncoat {
namespace {

/// `offset + scale * x`. The code below picks one from a table wherever it would otherwise branch, since a processor
/// could not guess which way the next bullet is heading.
struct Line {
    double offset;
    double scale;

    double at(double x) const { return offset + scale * x; }
};

/// `x`, or `pivot - x`.
double mirrored_if(bool mirrored, double pivot, double x) {
    static constexpr std::array<Line, 2> ways{{{0, 1}, {1, -1}}};
    const Line& way = ways[mirrored ? 1 : 0];
    return Line{way.offset * pivot, way.scale}.at(x);
}

// The arctangent in degrees, for a slope between 0 and 1.
double arctangent(double slope) {
    // Measuring a steep one from 30 degrees keeps the series' argument below tan 15, where it converges quickly.
    struct Start {
        Line rise, run;
        double degrees;
    };
    constexpr double root_3 = std::numbers::sqrt3;
    static constexpr std::array<Start, 2> starts{{{{0, 1}, {1, 0}, 0}, {{-1, root_3}, {root_3, 1}, 30}}};
    const Start& start = starts[slope > 2 - root_3 ? 1 : 0];
    const double x = start.rise.at(slope) / start.run.at(slope);
    double sum = 0;
    for (int n = 27; n > 0; n -= 2) sum = 1.0 / n - sum * (x * x);
    return sum * x / radians_per_degree + start.degrees;
}

}  // namespace

double bearing(double x, double y) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    if (across == 0 && along == 0) return 0;

    const double less = std::min(across, along);
    const double more = std::max(across, along);
    const double in_quarter = less < more ? mirrored_if(across > along, 90, arctangent(less / more)) : 45;
    const double degrees = mirrored_if(x < 0, 360, mirrored_if(y > 0, 180, in_quarter));
    return degrees < 360 ? degrees : 0;
}

Vec2 heading(float degrees) {
    const auto [sin, cos] = sin_cos(static_cast<double>(degrees));
    return {static_cast<float>(sin), static_cast<float>(-cos)};
}

Vec2 rotated(Vec2 v, float degrees) {
    if (degrees == 0) return v;
    const Vec2 up = heading(degrees);
    return {-v.x * up.y - v.y * up.x, v.x * up.x - v.y * up.y};
}

float turn_between(float from, float to) {
    const double turn = static_cast<double>(to) - static_cast<double>(from);
    if (!(std::abs(turn) <= largest_angle)) return 0;
    return static_cast<float>(turn - static_cast<double>(nearest_integer(turn / 360)) * 360);
}

}  // namespace turncoat

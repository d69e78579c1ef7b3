#include "core/angle.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "core/cpu_features.hpp"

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

constexpr double root_3 = std::numbers::sqrt3;
constexpr double tan_15 = 2 - root_3;

double small_arctangent(double x) {
    double sum = 0;
#pragma GCC unroll 14
    for (int n = 27; n > 0; n -= 2) sum = 1.0 / n - sum * (x * x);
    return sum * x / radians_per_degree;
}

// The arctangent in degrees, for a slope between 0 and 1.
double arctangent(double slope) {
    // Measuring a steep one from 30 degrees keeps the series' argument below tan 15, where it converges quickly.
    struct Start {
        Line rise, run;
        double degrees;
    };
    static constexpr std::array<Start, 2> starts{{{{0, 1}, {1, 0}, 0}, {{-1, root_3}, {root_3, 1}, 30}}};
    const Start& start = starts[slope > tan_15 ? 1 : 0];
    return small_arctangent(start.rise.at(slope) / start.run.at(slope)) + start.degrees;
}

// With choices in place of tables, so that the loop can take several at once.
void fill_bearings(std::span<const Vec2> steps, std::span<double> degrees) {
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const auto x = static_cast<double>(steps[i].x);
        const auto y = static_cast<double>(steps[i].y);
        const double less = std::min(std::abs(x), std::abs(y));
        const double more = std::max(std::abs(x), std::abs(y));
        const double slope = less / more;
        const bool steep = slope > tan_15;
        double angle = small_arctangent((steep ? root_3 * slope - 1 : slope) / (steep ? root_3 + slope : 1));
        angle += steep ? 30.0 : 0.0;
        angle = std::abs(x) > std::abs(y) ? 90 - angle : angle;
        angle = less < more ? angle : 45;
        angle = y > 0 ? 180 - angle : angle;
        angle = x < 0 ? 360 - angle : angle;
        angle = more == 0 ? 0 : angle;
        degrees[i] = angle < 360 ? angle : 0;
    }
}

#ifdef TURNCOAT_AVX2
[[gnu::target("avx2"), gnu::flatten]] void fill_bearings_with_avx2(std::span<const Vec2> steps,
                                                                   std::span<double> degrees) {
    fill_bearings(steps, degrees);
}
#endif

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

void bearings(std::span<const Vec2> steps, std::span<double> degrees) {
#ifdef TURNCOAT_AVX2
    if (has_avx2()) {
        fill_bearings_with_avx2(steps, degrees);
        return;
    }
#endif
    fill_bearings(steps, degrees);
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

#include "core/angle.hpp"

#include <array>
#include <cstdint>
#include <numbers>

namespace turncoat {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double largest_angle = 1e15;

std::int64_t nearest_integer(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

// The terms 1/n!, with signs that alternate: the odd n for the sine, and the even for the cosine.
constexpr std::array<SinCos, 8> taylor_terms = [] {
    std::array<SinCos, 8> terms{{{1, 1}}};
    for (int i = 1, n = 2; i < 8; ++i, n += 2)
        terms[i] = {-terms[i - 1].sin / ((n + 1) * n), -terms[i - 1].cos / (n * (n - 1))};
    return terms;
}();

// Both series take the same steps, so the compiler can do each step for the two at once.
SinCos plus_scaled(SinCos base, SinCos added, double scale) {
    return {base.sin + added.sin * scale, base.cos + added.cos * scale};
}

// Within an eighth of a turn, eight terms of the Taylor series are good to 1e-15. They are summed by Estrin's scheme,
// in which the halves do not wait for each other.
inline SinCos sin_cos_near_zero(double radians) {
    const auto& c = taylor_terms;
    const double x = radians * radians;
    const double x2 = x * x;
    const SinCos low = plus_scaled(plus_scaled(c[0], c[1], x), plus_scaled(c[2], c[3], x), x2);
    const SinCos high = plus_scaled(plus_scaled(c[4], c[5], x), plus_scaled(c[6], c[7], x), x2);
    const SinCos sum = plus_scaled(low, high, x2 * x2);
    return {sum.sin * radians, sum.cos * 1};
}

// The arctangent in degrees, for a slope between 0 and 1.
double arctangent(double slope) {
    // Measuring from 30 degrees keeps the series' argument below tan 15, where it converges quickly.
    constexpr double tan_15 = 2 - std::numbers::sqrt3;
    const bool steep = slope > tan_15;
    const double x = steep ? (slope * std::numbers::sqrt3 - 1) / (slope + std::numbers::sqrt3) : slope;
    double sum = 0;
    for (int n = 27; n > 0; n -= 2) sum = 1.0 / n - sum * (x * x);
    return sum * x / radians_per_degree + (steep ? 30 : 0);
}

}  // namespace

SinCos sin_cos(double degrees) {
    if (!(std::abs(degrees) <= largest_angle)) return {};
    const std::int64_t quarters = nearest_integer(degrees * (1.0 / 90));
    const auto [sin, cos] = sin_cos_near_zero((degrees - static_cast<double>(quarters) * 90) * radians_per_degree);
    // A table, since a processor could not guess which quarter the next bullet is in.
    const std::array round{sin, cos, -sin, -cos, sin};
    const auto quarter = static_cast<std::size_t>(quarters & 3);
    return {round[quarter], round[quarter + 1]};
}

double bearing(double x, double y) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    if (across == 0 && along == 0) return 0;

    double degrees = 45;
    if (across < along) degrees = arctangent(across / along);
    if (across > along) degrees = 90 - arctangent(along / across);
    if (y > 0) degrees = 180 - degrees;
    if (x < 0) degrees = 360 - degrees;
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

#include "core/angle.hpp"

#include <array>
#include <cstdint>
#include <numbers>

namespace turncoat {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double largest_angle = 1e15;

std::int64_t nearest_integer(double value) {
    return static_cast<std::int64_t>(value < 0 ? value - 0.5 : value + 0.5);
}

// The terms 1/n!, with signs that alternate, for n = first, first + 2, and so on.
constexpr std::array<double, 8> taylor_terms(int first) {
    std::array<double, 8> terms{1};
    for (int i = 1, n = first + 2; i < 8; ++i, n += 2) terms[i] = -terms[i - 1] / (n * (n - 1));
    return terms;
}

// Estrin's scheme: the halves do not wait for each other, so a CPU works on them side by side.
double polynomial(const std::array<double, 8>& c, double x) {
    const double x2 = x * x;
    const double low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
    const double high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * x2;
    return low + high * (x2 * x2);
}

// Within an eighth of a turn, eight terms of the Taylor series are good to 1e-15.
SinCos sin_cos_near_zero(double radians) {
    static constexpr std::array sine_terms = taylor_terms(1);
    static constexpr std::array cosine_terms = taylor_terms(0);
    const double square = radians * radians;
    return {polynomial(sine_terms, square) * radians, polynomial(cosine_terms, square)};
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
    switch (quarters & 3) {
        case 0: return {sin, cos};
        case 1: return {cos, -sin};
        case 2: return {-sin, -cos};
        default: return {-cos, sin};
    }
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

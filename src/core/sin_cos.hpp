// The sine and cosine of an angle in degrees, with the same bits on every platform. It is all here to be inlined,
// because each turning bullet needs it in each tick.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace turncoat {

struct SinCos {
    double sin = 0;
    double cos = 1;
};

inline constexpr double radians_per_degree = std::numbers::pi / 180;
inline constexpr double largest_angle = 1e15;

inline std::int64_t nearest_integer(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.5, value));
}

namespace taylor {

// The two series take the same steps, so each step is done for both at once.
#ifdef __GNUC__
using DoublePair [[gnu::vector_size(16)]] = double;
#else
struct DoublePair : std::array<double, 2> {
    friend DoublePair operator+(DoublePair a, DoublePair b) { return {a[0] + b[0], a[1] + b[1]}; }
    friend DoublePair operator*(DoublePair a, DoublePair b) { return {a[0] * b[0], a[1] * b[1]}; }
};
#endif

/// The terms 1/n!, with signs that alternate: the odd n for the sine, and the even for the cosine.
inline constexpr std::array<SinCos, 8> terms = [] {
    std::array<SinCos, 8> all{{{1, 1}}};
    for (int i = 1, n = 2; i < 8; ++i, n += 2)
        all[i] = {-all[i - 1].sin / ((n + 1) * n), -all[i - 1].cos / (n * (n - 1))};
    return all;
}();

/// Within an eighth of a turn, eight terms are good to 1e-15. They are summed by Estrin's scheme, in which the halves
/// do not wait for each other.
inline DoublePair near_zero(double radians) {
    const DoublePair x = DoublePair{radians, radians} * DoublePair{radians, radians};
    const auto pair = [x](std::size_t i) {
        return DoublePair{terms[i].sin, terms[i].cos} + DoublePair{terms[i + 1].sin, terms[i + 1].cos} * x;
    };
    const DoublePair x2 = x * x;
    return ((pair(0) + pair(2) * x2) + (pair(4) + pair(6) * x2) * (x2 * x2)) * DoublePair{radians, 1};
}

/// An angle as whole quarter turns, and what is left over.
struct ReducedAngle {
    std::int64_t quarters = 0;
    double radians = 0;
};

inline ReducedAngle reduce(double degrees) {
    if (!(std::abs(degrees) <= largest_angle)) return {};
    const std::int64_t quarters = nearest_integer(degrees * (1.0 / 90));
    return {quarters, (degrees - static_cast<double>(quarters) * 90) * radians_per_degree};
}

/// With no branch, since a processor could not guess which way the next bullet is heading.
inline SinCos turned(DoublePair rest, std::int64_t quarters) {
    static constexpr std::array<double, 5> signs{1, 1, -1, -1, 1};
    const std::array<double, 2> parts{rest[0], rest[1]};
    const auto quarter = static_cast<std::size_t>(quarters & 3);
    return {parts[quarter & 1U] * signs[quarter], parts[~quarter & 1U] * signs[quarter + 1]};
}

}  // namespace taylor

/// Exact at every quarter turn. An angle that is not finite, or is beyond 1e15, counts as 0.
inline SinCos sin_cos(double degrees) {
    const auto [quarters, radians] = taylor::reduce(degrees);
    return taylor::turned(taylor::near_zero(radians), quarters);
}

/// The same bits for an angle within 1e9, with no branch, so that a loop over many can take several at once.
inline SinCos sin_cos_unbranched(double degrees) {
    const double turns = degrees * (1.0 / 90);
    const auto quarters = static_cast<std::int32_t>(turns + std::copysign(0.5, turns));
    const double radians = (degrees - static_cast<double>(quarters) * 90) * radians_per_degree;
    const double x = radians * radians;
    const auto series = [x](double SinCos::* part) {
        const auto pair = [&](std::size_t i) { return taylor::terms[i].*part + taylor::terms[i + 1].*part * x; };
        return (pair(0) + pair(2) * (x * x)) + (pair(4) + pair(6) * (x * x)) * ((x * x) * (x * x));
    };
    const double sin = series(&SinCos::sin) * radians;
    const double cos = series(&SinCos::cos);
    const bool swapped = static_cast<double>(quarters & 1) > 0;
    return {(swapped ? cos : sin) * static_cast<double>(1 - (quarters & 2)),
            (swapped ? sin : cos) * static_cast<double>(1 - ((quarters + 1) & 2))};
}

}  // namespace turncoat

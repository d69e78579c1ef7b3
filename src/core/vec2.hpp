// Points, steps and rectangles on a plane where x runs right and y runs down.
#pragma once

#include <algorithm>
#include <cmath>

namespace turncoat {

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float k) { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator/(Vec2 v, float k) { return {v.x / k, v.y / k}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
};

constexpr float length_squared(Vec2 v) {
    return v.x * v.x + v.y * v.y;
}

// IEEE 754 fixes every bit of a square root, so it is the one libm function that the simulation may call.
inline float length(Vec2 v) {
    return std::sqrt(length_squared(v));
}

inline float distance(Vec2 a, Vec2 b) {
    return length(a - b);
}

constexpr bool within(Vec2 a, Vec2 b, float reach) {
    return length_squared(a - b) <= reach * reach;
}

constexpr float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}

/// Moves at most `step` from `from` towards `to`, and lands exactly on it.
constexpr float approach(float from, float to, float step) {
    return std::clamp(to, from - step, from + step);
}

inline Vec2 approach(Vec2 from, Vec2 to, float step) {
    const float gap = distance(from, to);
    return gap <= step ? to : mix(from, to, step / gap);
}

struct Rect {
    Vec2 min;
    Vec2 max;

    friend constexpr bool operator==(const Rect&, const Rect&) = default;

    static constexpr Rect around(Vec2 centre, Vec2 half_size) { return {centre - half_size, centre + half_size}; }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool overlaps(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    /// The point of the rectangle that is nearest to `p`.
    constexpr Vec2 clamp(Vec2 p) const { return {std::clamp(p.x, min.x, max.x), std::clamp(p.y, min.y, max.y)}; }
    /// Larger by `margin` on every side, or smaller if it is negative.
    constexpr Rect grown(float margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    constexpr Rect joined(const Rect& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
};

}  // namespace turncoat

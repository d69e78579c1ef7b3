// Trigonometry that gives the same bits on every platform, which libm's does not.
// Angles are in degrees, clockwise from straight up, as in BulletML and Tiled.
#pragma once

#include <span>

#include "core/sin_cos.hpp"
#include "core/vec2.hpp"

namespace turncoat {

/// The angle of the step (x, y), in [0, 360). No step at all points up.
double bearing(double x, double y);

inline float bearing(Vec2 step) {
    return static_cast<float>(bearing(static_cast<double>(step.x), static_cast<double>(step.y)));
}

/// The same bits as `bearing` gives in doubles, for many steps at once.
void bearings(std::span<const Vec2> steps, std::span<double> degrees);

/// The step of length 1 at that angle.
Vec2 heading(float degrees);

Vec2 rotated(Vec2 v, float degrees);

/// The shortest turn from one angle to another, in [-180, 180].
float turn_between(float from, float to);

}  // namespace turncoat

// Lets a failed check show the values that it compared.
#pragma once

#include <doctest/doctest.h>

#include <ostream>

#include "core/vec2.hpp"

namespace turncoat {

inline std::ostream& operator<<(std::ostream& out, Vec2 v) {
    return out << '(' << v.x << ", " << v.y << ')';
}

/// For comparing a float with what a rule says it should be.
inline doctest::Approx about(float value, double tolerance = 1e-4) {
    return doctest::Approx(static_cast<double>(value)).epsilon(tolerance);
}

}  // namespace turncoat

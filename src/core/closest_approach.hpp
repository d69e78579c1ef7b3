// When something that flies straight comes nearest to a point.
#pragma once

#include "core/vec2.hpp"

namespace turncoat {

/// In ticks, for something at `offset` from the point. It is 0 unless it is closing.
constexpr float time_of_closest_approach(Vec2 offset, Vec2 velocity) {
    const float closing = -(offset.x * velocity.x + offset.y * velocity.y);
    return closing <= 0 ? 0 : closing / length_squared(velocity);
}

}  // namespace turncoat

// A rectangle that is made to have very many points tested against it.
#pragma once

#include <array>
#include <bit>

#include "core/vec2.hpp"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#endif

namespace turncoat {

/// All four sides are compared at once, since a processor could not guess beyond which the next point will lie.
class FastBounds {
public:
    explicit FastBounds(const Rect& area) : least_{area.min.x, area.min.y, -area.max.x, -area.max.y} {}

    /// The same as `Rect::contains`.
    bool holds(Vec2 point) const {
#if defined(__SSE2__) || defined(_M_X64)
        const __m128 twice = _mm_castpd_ps(_mm_set1_pd(std::bit_cast<double>(point)));
        const __m128 sides = _mm_xor_ps(twice, _mm_setr_ps(0, 0, -0.0f, -0.0f));
        return _mm_movemask_ps(_mm_cmple_ps(_mm_loadu_ps(least_.data()), sides)) == 0b1111;
#else
        const std::array sides{point.x, point.y, -point.x, -point.y};
        int within = 0;
        for (std::size_t i = 0; i < 4; ++i) within += least_[i] <= sides[i] ? 1 : 0;
        return within == 4;
#endif
    }

private:
    std::array<float, 4> least_;
};

}  // namespace turncoat

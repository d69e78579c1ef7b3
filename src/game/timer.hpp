// A wait measured in ticks.
#pragma once

#include <algorithm>

#include "core/hash.hpp"

namespace turncoat {

struct Timer {
    int left = 0;

    constexpr bool running() const { return left > 0; }
    constexpr void start(int ticks) { left = ticks; }
    constexpr void extend_to(int ticks) { left = std::max(left, ticks); }

    /// Counts one tick. True in the one tick in which it runs out.
    constexpr bool tick() {
        if (!running()) return false;
        return --left == 0;
    }

    constexpr void hash(Hasher& hasher) const { hasher.add(left); }
};

}  // namespace turncoat

// Measures how wide the way through the bullets is.
#pragma once

#include <array>
#include <vector>

#include "balance/limits.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat::balance {

/// Each second it sets a disc down near the flagship, and follows every place that the disc could reach without
/// touching a bullet. The way through is as wide as the widest disc that still has a place a second later.
class Corridor {
public:
    static constexpr std::array widths{64.0f, 48.0f, 32.0f, 22.0f, 14.0f, 0.0f};

    /// Call it after every step.
    void observe(const World& world, Extremes& extremes);

private:
    bool passable(float width) const;

    Vec2 start_;
    std::array<std::vector<Circle>, ticks_per_second> bullets_;
    std::size_t age_ = 0;
    std::size_t narrowest_ = 0;  ///< Only a narrower way than any so far is news, so wider discs are not tried.
};

}  // namespace turncoat::balance

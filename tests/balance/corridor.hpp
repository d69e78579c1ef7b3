// Measures how wide the way through the bullets is.
#pragma once

#include <array>
#include <bitset>

#include "balance/limits.hpp"
#include "game/world.hpp"

namespace turncoat::balance {

/// Each second it sets a disc of each width down near the flagship, and follows every place that the disc could reach
/// without touching a bullet. The way through is as wide as the widest disc that still has a place a second later.
class Corridor {
public:
    static constexpr std::array widths{14.0f, 22.0f, 32.0f, 48.0f, 64.0f};

    /// Call it after every step.
    void observe(const World& world, Extremes& extremes);

private:
    // A disc moves one cell a tick, and diagonally on every other tick. That is slower than any flagship.
    static constexpr float cell = 3;
    static constexpr int columns = 160;
    static constexpr int rows = 214;
    using Row = std::bitset<columns>;
    using Places = std::array<Row, rows>;

    static void paint(Places& places, Vec2 centre, float radius, bool reachable);
    static void spread(Places& places, bool diagonally);

    std::array<Places, widths.size()> reach_{};
    int age_ = 0;
};

}  // namespace turncoat::balance

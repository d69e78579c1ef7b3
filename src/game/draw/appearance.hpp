// How a ship carries itself: it banks, recoils, and is wiped from one look to the other.
#pragma once

#include <algorithm>

#include "object/draw_list.hpp"

namespace turncoat {

class Ship;

/// No rule reads it, so it is no part of the hash. It lives in the World so that a rewound ship looks as it did.
struct Appearance {
    static constexpr int wipe_ticks = 18;
    static constexpr int unfolding_ticks = 16;
    static constexpr int flash_ticks = 4;
    static constexpr int long_ago = 600;

    void update(const Ship& ship);

    bool flashing() const { return hit < flash_ticks; }

    /// In ticks, for a frame that is `progress` of the way from the previous tick to the latest.
    float since_turning(float progress) const { return std::max(0.0f, static_cast<float>(turned) - 1 + progress); }

    /// How much of the hull the new look covers, from 0 to 1.
    float wiped(float progress) const { return std::min(since_turning(progress) / wipe_ticks, 1.0f); }

    /// How far an ally's fins have opened, from 0 to 1. They start when the wipe ends.
    float unfolded(float progress) const {
        return std::clamp((since_turning(progress) - wipe_ticks) / unfolding_ticks, 0.0f, 1.0f);
    }

    float bank = 0;           ///< From -1, with the sprite's left edge down, to 1.
    int turned = long_ago;    ///< Ticks since it changed sides.
    int launched = long_ago;  ///< Ticks since a carrier let it go.
    int fired = long_ago;     ///< Ticks since a shot left it.
    int hit = long_ago;       ///< Ticks since it lost health.
};

void draw_hull(DrawList& list, const Ship& ship);

}  // namespace turncoat

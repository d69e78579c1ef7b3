// How a ship carries itself: it banks, recoils, and is wiped from one look to the other.
#pragma once

#include <algorithm>

#include "game/definitions/rank.hpp"
#include "object/draw_list.hpp"

namespace turncoat {

class Ship;

/// No rule reads it, so it is no part of the hash. It lives in the World so that a rewound ship looks as it did.
struct Appearance {
    static constexpr int wipe_ticks = 18;
    static constexpr int unfolding_ticks = 16;
    static constexpr int flash_ticks = 4;
    static constexpr int flare_ticks = 26;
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

    /// From 1 as it is promoted, down to 0.
    float promotion_flare(float progress) const {
        const float left = std::max(0.0f, 1 - (static_cast<float>(promoted) + progress) / flare_ticks);
        return left * left;
    }

    /// A ship grows with its rank.
    float size(float progress) const { return 1 + 0.1f * static_cast<float>(rank) + 0.5f * promotion_flare(progress); }

    float bank = 0;             ///< From -1, with the sprite's left edge down, to 1.
    float repainted = 0;        ///< From 0 to 1, as a boss that has been turned takes your colours.
    int turned = long_ago;      ///< Ticks since it changed sides.
    int launched = long_ago;    ///< Ticks since a carrier let it go.
    int fired = long_ago;       ///< Ticks since a shot left it.
    int hit = long_ago;         ///< Ticks since it lost health.
    int promoted = long_ago;    ///< Ticks since the ships that made its rank arrived.
    Rank rank = Rank::recruit;  ///< That it shows, which lags behind until they have.
};

void draw_hull(DrawList& list, const Ship& ship);

}  // namespace turncoat

// How a piece of a screen enters, idles and leaves. It is a function of the piece's age and is laid over the piece only
// as it is drawn, so no code ever waits for one.
#pragma once

#include "core/vec2.hpp"

namespace turncoat {

class TableReader;

/// How far something is drawn from where, and how, it really is.
struct AnimationPose {
    Vec2 shift;
    Vec2 scale{1, 1};
    float alpha = 1;

    friend constexpr bool operator==(const AnimationPose&, const AnimationPose&) = default;
};

/// Times are in ticks.
struct Animation {
    int delay = 0;  ///< Less than 0 for a head start.
    int enter = 0;
    int stay = 0;
    int leave = 0;  ///< With 0, it stays for good.
    int loop = 0;   ///< How often it starts again, if ever.
    AnimationPose from;
    AnimationPose to;
    float shake = 0;  ///< Dies away as it enters.
    Vec2 travel;      ///< In each tick.
    Vec2 bob;
    float throb = 0;  ///< As a share of its size.
    int bob_ticks = 120;

    friend constexpr bool operator==(const Animation&, const Animation&) = default;

    AnimationPose at(float age) const;
    int entered_at() const { return delay + enter; }
    bool over(int age) const { return leave > 0 && loop == 0 && age >= entered_at() + stay + leave; }
};

Animation read_animation(TableReader& fields);

}  // namespace turncoat

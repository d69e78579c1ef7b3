// What sets one hull apart from the next, beyond its weapon. docs/content.md says what each number means.
#pragma once

#include <optional>
#include <vector>

#include "core/vec2.hpp"

namespace turncoat {

struct HullKind;

/// A line to fly along, measured from where the flier appears.
struct Path {
    struct Point {
        Vec2 at;
        int pause = 0;
        float to_pause = 0;  ///< How far it is from here to the next pause, for braking.
    };
    std::vector<Point> points;
};

/// What a hull does for the fleet that it flies in. At 0, each does nothing.
struct Perks {
    float shield = 0;  ///< The radius within which it stops bullets, in place of the usual one.
    int armour = 0;    ///< Hits that it shrugs off for each pip.
    float orbit = 0;   ///< Degrees a tick round the flagship.
    float magnet = 0;
    float reach = 0;  ///< Added to the range of a turning.
    float charge_per_second = 0;
    int mends_every = 0;
    float pulse = 0;  ///< The radius that it clears of bullets.
    int pulse_every = 0;
    float ward = 0;   ///< The radius within which no ally can be stolen.
    float blast = 0;  ///< Added to the radius of its sacrifice.
    int multiplier = 0;
    int cools = 0;  ///< Slots that do not count towards heat.
};

/// A carrier's ships.
struct Launch {
    const HullKind* hull = nullptr;
    int first = 0;
    int every = 0;
    int every_as_ally = 0;
    Path path;  ///< Every other ship flies it mirrored.
};

/// A beam that takes an ally back.
struct Theft {
    int first = 0;
    int every = 0;
    float width = 0;
};

/// How a part moves where it is mounted.
struct Motion {
    Vec2 slide;
    float swing = 0;
    int period = 0;
    float phase = 0;
    float orbit = 0;
    bool reflected = false;  ///< It keeps to its parent's reflection about the field's middle.
};

/// How a boss flies.
struct Manoeuvre {
    std::optional<float> station;
    float sway = 0;
    float hunts = 0;  ///< Its speed towards the flagship's column.
    bool against = false;
};

}  // namespace turncoat

// How hulls and their parts move. docs/content.md says what each number means.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/vec2.hpp"

namespace turncoat {

/// A line to fly along, measured from where the flier appears.
struct Path {
    struct Point {
        Vec2 at;
        int pause = 0;
        float to_pause = 0;  ///< How far it is from here to the next pause, for braking.
    };
    std::vector<Point> points;
};

/// What to multiply a step by, for a flier that may have left and right exchanged.
constexpr Vec2 mirroring(bool mirrored) {
    return {mirrored ? -1.0f : 1.0f, 1};
}

/// How a part moves where it is mounted.
struct PartMotion {
    Vec2 slide;
    float swing = 0;
    int period = 0;
    float phase = 0;
    float orbit = 0;
    bool reflected = false;  ///< It keeps to its parent's reflection about the field's middle.
};

/// How a boss flies.
struct BossMovement {
    std::optional<float> station;
    float sway = 0;
    float hunts = 0;  ///< Its speed towards the flagship's column.
    bool against = false;
    std::optional<float> margin;  ///< How near to a side its hunting can take it.
    std::vector<Vec2> stops{};    ///< Offsets from its station, between which it goes round.
    int stay = 1;                 ///< From setting out for one stop to setting out for the next.
};

/// How a boss reaches its station, if not simply from above.
struct Entrance {
    Vec2 from;
    float scale = 1;  ///< Below 1 it rises out of the depths.
    int ticks = 0;
};

/// Offsets from the flagship, in the order in which they are filled.
struct FormationDef {
    std::vector<Vec2> spread;
    std::vector<Vec2> focused;
    float spin = 0;  ///< Of the spread one about the flagship, in degrees a tick.
};

/// Where a consort flies: at the side of the field, all about its flagship, or in a line behind it.
enum class ConsortStation : std::uint8_t { side, flock, tow };

}  // namespace turncoat

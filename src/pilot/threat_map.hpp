// Where everything that can kill is expected to be over a short span of the future, and what it costs to fly by.
#pragma once

#include <vector>

#include "pilot/observation.hpp"

namespace turncoat::pilot {

/// A span of ticks, counted from now, that is short enough for anything to fly straight in it.
struct TimeSlice {
    float start = 0;
    float ticks = 0;
};

struct Risk {
    float closeness = 0;  ///< Each thing adds from 0, at the edge of its berth, to 1 at a touch and more beyond.
    bool hit = false;
};

class ThreatMap {
public:
    ThreatMap() {
        discs_.reserve(Observation::room_for_bullets);
        near_.reserve(Observation::room_for_bullets);
    }

    /// Extrapolates all that is in sight. `berth` is the room to leave a bullet that is about to arrive.
    void foresee(const Observation& observation, TimeSlice leg, float berth);

    /// Picks out those that matter to a ship that begins the leg at `from`. Call it before `risk`.
    void focus_on(Vec2 from);

    /// Of flying the leg from that place at that velocity.
    Risk risk(Vec2 velocity) const;

private:
    struct Disc {
        Vec2 position;  ///< At the start of the leg.
        Vec2 velocity;
        float radius = 0;  ///< With the flagship's own.
        float berth = 0;
    };

    void add(const Disc& disc, const OwnShip& own);
    void add_hull(const SeenEnemy& enemy, const OwnShip& own, float berth);

    TimeSlice leg_;
    float own_speed_ = 0;
    std::vector<Disc> discs_;
    std::vector<Disc> near_;  ///< Their positions are relative to the place in focus.
};

/// From 0 to 1 for each lance's line that a ship at that place would be on or near.
float exposure_to_lances(const Observation& observation, Vec2 place, float berth);

}  // namespace turncoat::pilot

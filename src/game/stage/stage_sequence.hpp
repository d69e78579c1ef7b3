// Which stage a run is in, and which of its spawns are still to come.
#pragma once

#include "core/random.hpp"
#include "game/stage/run.hpp"

namespace turncoat {

/// A run of one stage's spawns, in order.
struct SpawnCursor {
    bool over() const { return next == end; }
    const Spawn& due() const { return plan->spawns[next]; }
    void hash(Hasher& hasher) const { hasher.add(Name(plan->name), next, end, delay, mirrored, airborne_only); }

    const StageDef* plan = nullptr;
    std::size_t next = 0;
    std::size_t end = 0;
    int delay = 0;  ///< Added to each spawn's tick.
    bool mirrored = false;
    bool airborne_only = false;  ///< It is played over other ground than its own.
};

/// What is played between one payout and the next: a whole stage, or a boss and whatever waves lead up to it.
struct StageSegment {
    std::size_t stage = 0;    ///< Its place in the mode's list. It gives the scenery.
    int first_tick = 0;       ///< On that stage's clock.
    SpawnCursor main_spawns;  ///< In an endless run, waves fill the time until this starts.
};

/// Segment `number` of a run, counted from 0, or nothing if the run is shorter. An Expedition's are on its Chart.
std::optional<StageSegment> segment_of(const Run& run, int number);

/// A few seconds of one of the stages, to start at `tick`. Early segments draw only on early stages.
SpawnCursor pick_random_wave(const Run& run, int segment, int tick, Random& random);

/// Whether it can be spawned away from its place: it flies, and is neither a boss nor a lesson.
bool can_relocate(const Spawn& spawn);

}  // namespace turncoat

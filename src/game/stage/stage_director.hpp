// Plays a run's segments in order: spawns what is due, waits for bosses, and pays out at the end of each.
#pragma once

#include "game/stage/stage_sequence.hpp"
#include "game/stage/tutorial.hpp"
#include "game/timer.hpp"

namespace turncoat {

class World;

class StageDirector {
public:
    /// The run must have a segment of that number.
    explicit StageDirector(const Run& run, int segment = 0);
    StageDirector(const Run& run, int segment, const StageSegment& what);

    void spawn_due(World& world);

    void update_tutorial(World& world, const Input& input) { tutorial_.update(world, input); }
    const Tutorial& tutorial() const { return tutorial_; }

    /// Call it once everything queued has landed.
    void advance(World& world);

    /// The stage whose scenery is passing, and its place in the mode's list.
    const StageDef& plan() const { return *segment_.main_spawns.plan; }
    std::size_t index() const { return segment_.stage; }
    /// With none of its spawns played.
    const StageSegment& segment() const { return whole_; }

    /// From 1. Where whole stages are played it is the stage's, and otherwise it counts the segments.
    int number() const { return number_; }

    /// How many segments came before this one.
    int segments_done() const { return segments_done_; }

    /// The mode's, compounded over those.
    float escalation() const { return escalation_; }

    /// Ticks into the stage, not counting those for which a boss held it.
    int clock() const { return clock_; }
    float scrolled() const { return static_cast<float>(clock_) * plan().scroll; }

    /// How far the scenery has run on since the stage's last spawn, beyond what the clock gives.
    float chased() const { return chased_; }
    float chase_speed() const { return chase_speed_; }
    float scroll_speed() const { return held_ ? 0 : plan().scroll; }

    /// A boss has arrived, and the clock waits for it.
    bool held() const { return held_; }

    /// The segment has only just begun, and its stage has a truce for that.
    bool in_opening_truce() const { return !held_ && clock_ - segment_.first_tick < plan().truce; }

    /// Whether the run goes on after this segment, as things stand.
    bool leads_on(const World& world) const;

    /// From 0 at the segment's start to 1 at its last spawn.
    float progress() const;

    /// Nothing is left to fight.
    bool over() const { return over_; }

    /// Ticks until the next segment, once it is over.
    int outro_left() const { return outro_.left; }

    void hash(Hasher& hasher) const;

private:
    void play(SpawnCursor& cursor, World& world) const;
    void play_waves(World& world);
    void finish(World& world);

    StageSegment whole_;
    StageSegment segment_;
    int segments_done_;
    float escalation_ = 1;
    int number_;
    int clock_;
    SpawnCursor wave_;
    Tutorial tutorial_;
    Timer breather_;
    Random random_;  ///< Its own, so that how a run is flown cannot change the order of its waves.
    float chased_ = 0;
    float chase_speed_ = 0;
    bool held_ = false;
    bool mustered_ = false;
    bool over_ = false;
    Timer outro_;
};

/// The name of the ending that the run has earned: a secret stage's, one of the mode's `endings`, or else the mode's.
/// `turned_before` are the stage bosses of an earlier run that this one resumes.
std::string_view ending_of(const World& world, int turned_before = 0);

}  // namespace turncoat

// Plays a run's legs in order: spawns what is due, waits for bosses, and pays out at the end of each.
#pragma once

#include "game/stage/stage_sequence.hpp"
#include "game/stage/tutorial.hpp"
#include "game/timer.hpp"

namespace turncoat {

class World;

class Stage {
public:
    /// The run must have a leg of that number.
    explicit Stage(const Run& run, int leg = 0);

    void spawn_due(World& world);

    void teach(World& world, const Input& input) { drill_.update(world, input); }
    const Drill& drill() const { return drill_; }

    /// Call it once everything queued has landed.
    void advance(World& world);

    /// The stage whose scenery is passing, and its place in the mode's list.
    const StagePlan& plan() const { return *leg_.finale.plan; }
    std::size_t index() const { return leg_.stage; }

    /// From 1. Where whole stages are played it is the stage's, and otherwise it counts the legs.
    int number() const { return number_; }

    /// How many legs came before this one.
    int legs_behind() const { return legs_behind_; }

    /// Ticks into the stage, not counting those for which a boss held it.
    int clock() const { return clock_; }
    float scrolled() const { return static_cast<float>(clock_) * plan().scroll; }

    /// How far the scenery has run on since the stage's last spawn, beyond what the clock gives.
    float chased() const { return chased_; }
    float chase_speed() const { return chase_speed_; }
    float scroll_speed() const { return held_ ? 0 : plan().scroll; }

    /// From 0 at the leg's start to 1 at its last spawn.
    float progress() const;

    /// Nothing is left to fight.
    bool over() const { return over_; }

    /// Ticks until the next leg, once it is over.
    int outro_left() const { return outro_.left; }

    void hash(Hasher& hasher) const;

private:
    void play(Passage& passage, World& world) const;
    void play_waves(World& world);
    void finish(World& world);

    Leg leg_;
    int legs_behind_;
    int number_;
    int clock_;
    Passage wave_;
    Drill drill_;
    Timer breather_;
    Random random_;  ///< Its own, so that how a run is flown cannot change the order of its waves.
    float chased_ = 0;
    float chase_speed_ = 0;
    bool held_ = false;
    bool over_ = false;
    Timer outro_;
};

}  // namespace turncoat

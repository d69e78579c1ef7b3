// Plays a run's stages in order: spawns what is due, waits for bosses, and pays out at the end of each.
#pragma once

#include "game/definitions/stages.hpp"
#include "game/timer.hpp"

namespace turncoat {

class World;

class Stage {
public:
    /// Plays the mode's stages from `first` to `last`, counted from 0.
    Stage(const Mode& mode, std::size_t first, std::size_t last) : mode_(&mode), index_(first), last_(last) {}

    void spawn_due(World& world);

    /// Call it once everything queued has landed.
    void advance(World& world);

    const StagePlan& plan() const { return *mode_->stages[index_]; }
    int number() const { return static_cast<int>(index_) + 1; }

    /// Ticks into the stage, not counting those for which a boss held it.
    int clock() const { return clock_; }
    float scrolled() const { return static_cast<float>(clock_) * plan().scroll; }
    float scroll_speed() const { return held_ ? 0 : plan().scroll; }

    /// From 0 at the start to 1 at the last spawn.
    float progress() const;

    /// Nothing is left to fight.
    bool over() const { return over_; }

    void hash(Hasher& hasher) const { hasher.add(index_, clock_, next_spawn_, held_, over_, outro_); }

private:
    void finish(World& world);

    const Mode* mode_;
    std::size_t index_;
    std::size_t last_;
    int clock_ = 0;
    std::size_t next_spawn_ = 0;
    bool held_ = false;
    bool over_ = false;
    Timer outro_;
};

}  // namespace turncoat

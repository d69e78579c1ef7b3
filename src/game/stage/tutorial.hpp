// Takes a player through a stage's lessons. Each sends its ships again and again until its goal has been met.
#pragma once

#include "game/definitions/stages.hpp"
#include "game/timer.hpp"

namespace turncoat {

class World;

class Tutorial {
public:
    explicit Tutorial(const StageDef& plan);

    /// Call it late in a tick, so that it sees all of the events, but before the commit.
    void update(World& world, const Input& input);

    bool over() const { return number_ == plan_->lessons.size(); }

    /// The one being taught, or just ended. Null before the first and after the last.
    const Lesson* lesson() const { return begun_ && !over() ? &plan_->lessons[number_] : nullptr; }
    /// Whether one is under way, and so can be skipped.
    bool teaching() const { return lesson() != nullptr && !rest_.running(); }
    /// Its place among them, from 0.
    std::size_t number() const { return number_; }
    /// How much of its `count` has been done.
    int done() const { return done_; }

    void hash(Hasher& hasher) const { hasher.add(number_, begun_, done_, age_, round_, rest_); }

private:
    void begin(World& world);
    void send_ships(World& world);
    void end(World& world);

    const StageDef* plan_;
    std::size_t number_ = 0;
    bool begun_ = false;
    int done_ = 0;
    int age_ = 0;
    int round_ = 0;  ///< Ticks since its ships last began to come.
    Timer rest_;
};

}  // namespace turncoat

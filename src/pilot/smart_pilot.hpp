// The mind of the pilots that play to win: it looks, picks an errand, finds a way there, and presses the buttons.
#pragma once

#include <cstdint>

#include "game/input.hpp"
#include "pilot/dodge_planner.hpp"
#include "pilot/observation_noise.hpp"
#include "pilot/skill.hpp"

namespace turncoat::pilot {

class Aviator {
public:
    Aviator(const Skill& skill, std::uint64_t seed) : skill_(skill), perception_(skill, seed), navigator_(skill) {}

    /// Call it every tick.
    Controls decide(const Sight& sight);

private:
    Controls think(const Sight& sight);
    void tap(Controls& controls, Button button) const;

    Skill skill_;
    Perception perception_;
    Navigator navigator_;
    Controls held_;
    int ticks_to_hold_ = 0;
};

}  // namespace turncoat::pilot

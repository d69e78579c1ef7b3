// The mind of the pilots that play to win: it looks, picks a goal, finds a way there, and presses the buttons.
#pragma once

#include <cstdint>

#include "game/input.hpp"
#include "pilot/dodge_planner.hpp"
#include "pilot/observation_noise.hpp"
#include "pilot/skill.hpp"

namespace turncoat::pilot {

class SmartPilot {
public:
    SmartPilot(const Skill& skill, std::uint64_t seed) : skill_(skill), noise_(skill, seed), planner_(skill) {}

    /// Call it every tick.
    PlayerInput decide(const Observation& observation);

private:
    PlayerInput think(const Observation& observation);
    void tap(PlayerInput& controls, Button button) const;

    Skill skill_;
    ObservationNoise noise_;
    DodgePlanner planner_;
    PlayerInput held_;
    int ticks_to_hold_ = 0;
};

}  // namespace turncoat::pilot

// What a pilot would do if nothing were shooting at it: where to be, and which buttons to press.
#pragma once

#include "pilot/observation.hpp"
#include "pilot/skill.hpp"

namespace turncoat::pilot {

struct PilotGoal {
    Vec2 place;
    Vec2 drift;  ///< How that place moves in a tick.
    bool holds_fire = false;
};

/// The most rewarding of everything in sight, for the time that it takes to get there.
PilotGoal choose_errand(const Observation& observation, const Skill& skill);

/// Whether to spend a turning on the ship that is marked.
bool wants_marked_ship(const Observation& observation, const Skill& skill);

}  // namespace turncoat::pilot

// What a pilot would do if nothing were shooting at it: where to be, and whether to fire.
#pragma once

#include "pilot/observation.hpp"
#include "pilot/recruiter.hpp"

namespace turncoat::pilot {

struct PilotGoal {
    Vec2 place;
    Vec2 drift;  ///< How that place moves in a tick.
    bool holds_fire = false;
};

enum class Stance : std::uint8_t {
    wary,     ///< It shoots from afar.
    close,    ///< It closes in for kills and grazes, and holds its fire for what it wants to turn.
    cashing,  ///< The same, and it makes for the thick of the fire.
};

/// The most rewarding of everything in sight, for the time that it takes to get there.
PilotGoal choose_goal(const Observation& observation, const Recruiter& recruiter, Stance stance);

}  // namespace turncoat::pilot

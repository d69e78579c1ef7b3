// Finds a way through the bullets towards a goal, by a beam search over a few straight legs.
// Only the first leg is flown. By its end there is more to see, and the search is made afresh.
#pragma once

#include <vector>

#include "game/input.hpp"
#include "pilot/influence_map.hpp"
#include "pilot/pilot_goal.hpp"
#include "pilot/skill.hpp"
#include "pilot/threat_map.hpp"

namespace turncoat::pilot {

struct DodgePlan {
    PlayerInput steering;   ///< A direction, a throttle and perhaps focus.
    bool cornered = false;  ///< Even the best way is hit before there will be a chance to choose again.
};

class DodgePlanner {
public:
    /// One that `keeps_clear` goes round thick fire where it can, even if it could slip through.
    explicit DodgePlanner(const Skill& skill, bool keeps_clear = false) : skill_(skill), keeps_clear_(keeps_clear) {}

    DodgePlan plot(const Observation& observation, const PilotGoal& goal);

private:
    struct Move {
        PlayerInput controls;
        Vec2 velocity;
    };

    struct Route {
        Vec2 end;
        float cost = 0;
        DodgePlan course;
    };

    void list_moves(const OwnShip& own);
    void branch(const Observation& observation, const PilotGoal& goal, TimeSlice leg);
    void prune(float spacing);

    Skill skill_;
    bool keeps_clear_;
    InfluenceMap crowds_;
    ThreatMap hazards_;
    std::vector<Move> moves_;
    std::vector<Route> routes_;
    std::vector<Route> branches_;
};

}  // namespace turncoat::pilot

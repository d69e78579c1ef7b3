// Which enemies a pilot wants in its fleet.
#pragma once

#include <cstdint>

#include "pilot/observation.hpp"
#include "pilot/skill.hpp"
#include "pilot/strategy.hpp"

namespace turncoat::pilot {

class Recruiter {
public:
    Recruiter(const Skill& skill, Strategy strategy, std::uint64_t seed)
        : turns_(skill.turns), recruiting_(strategy.recruiting), held_to_(strategy.held_to), seed_(seed) {}

    /// 0 for an enemy that it would not turn now, 1 for an ordinary recruit, and more for a better one.
    float appetite_for(const Observation& observation, const SeenEnemy& enemy) const;

    /// Whether to spend a turning on the ship that is marked.
    bool wants_marked_ship(const Observation& observation) const;

    bool turns() const { return turns_; }

private:
    bool turns_;
    Recruiting recruiting_;
    std::optional<std::size_t> held_to_;
    std::uint64_t seed_;
};

}  // namespace turncoat::pilot

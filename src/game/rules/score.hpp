// Every point is scored here, so that each has a source and the grade can be worked out.
#pragma once

#include <cstdint>
#include <optional>

#include "game/definitions/rules.hpp"
#include "game/run_stats.hpp"

namespace turncoat {

class World;

struct ScoreEvent {
    ScoreSource source = ScoreSource::kills;
    std::int64_t points = 0;
    std::optional<PlayerIndex> seat{};  ///< None for what both players earned.
};

/// Adds its points times the multiplier, and gives the extra lives that they reach. Returns what was added.
std::int64_t award(World& world, ScoreEvent event);

/// The same, for points that have been multiplied already.
std::int64_t add_score(World& world, const ScoreEvent& event);

/// Pays for each slot that is still filled when a stage ends. Returns the sum.
std::int64_t pay_survivors(World& world);

/// Counts the face value of a ship or an attack that has appeared.
void note_offer(World& world, int points);

/// The least score that earns a grade from 1 up. It is a round number, to be shown.
std::int64_t score_for_grade(const ScoreBreakdown& breakdown, const ScoreRules& rules, int grade);

/// From 0, for the lowest, to the number of the rules' `grades`. Nothing if they have none, or nothing was offered.
std::optional<int> grade_of(const ScoreBreakdown& breakdown, const ScoreRules& rules);

}  // namespace turncoat

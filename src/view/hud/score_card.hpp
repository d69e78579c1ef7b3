// Where a score came from, and its grade, for the end of a stage and the end of a run.
#pragma once

#include "game/definitions/rules.hpp"
#include "game/run_stats.hpp"
#include "ui/count_up.hpp"

namespace turncoat {

/// For the pieces `combat`, `recruiting`, `cash` and `bosses` under `card`. They add up to the breakdown's total.
std::vector<CountUp::Line> breakdown_lines(const WidgetRef& card, const ScoreBreakdown& breakdown);

/// Shows `stamp`, with the score that the next grade needed. False if there is no grade to give.
bool show_grade(const WidgetRef& stamp, const Strings& strings, const ScoreBreakdown& breakdown,
                const ScoreRules& rules);

}  // namespace turncoat

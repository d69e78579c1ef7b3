// Whether an Expedition's choices matter, and whether every chart is fair. Each flies hundreds of whole runs.
#pragma once

#include "balance/measures.hpp"

namespace turncoat::balance {

/// The planner's wins on the first and last tiers, its lead over `random`, and the expert's with each flagship.
Findings measure_wins(const Content& content, const MeasureRequest& request);

/// The planner, held to each class in turn.
Findings measure_classes(const Content& content, const MeasureRequest& request);

/// Each upgrade, flown from the same moment as the others of its offer.
Findings measure_upgrades(const Content& content, const MeasureRequest& request);

/// That no run hangs, breaks a limit of fairness, or is asked a question with no answers.
Findings measure_charts(const Content& content, const MeasureRequest& request);

}  // namespace turncoat::balance

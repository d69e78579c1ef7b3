// Whether choices matter: each measure compares pilots, fleets or rules that differ in one thing.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "balance/targets.hpp"

namespace turncoat::balance {

struct Findings {
    std::vector<Target> targets;
    std::string tables;  ///< Markdown: the figures behind them.
};

struct MeasureRequest {
    std::vector<std::string> names;  ///< Empty for all but an Expedition's.
    int seeds = 20;
    std::uint64_t first_seed = 1;
    int threads = 1;
};

std::vector<std::string> measure_names();

Findings take_measures(const Content& content, const MeasureRequest& request, std::ostream& progress);

/// Tries a fleet of each hull at the firing range's tasks.
Findings compare_hulls(const Content& content);

}  // namespace turncoat::balance

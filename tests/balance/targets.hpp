// What the campaign promises of its difficulty, held against the flights of a whole report.
#pragma once

#include "balance/summary.hpp"

namespace turncoat::balance {

struct Target {
    std::string promise;
    std::string measured;
    bool met = false;
};

/// Empty unless `all` is everything that a report with no filters flies.
std::vector<Target> judge(const Content& content, std::span<const Series> all);

}  // namespace turncoat::balance

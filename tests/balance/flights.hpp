// Chooses the flights of a report, and flies them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "balance/limits.hpp"
#include "balance/run_log.hpp"

namespace turncoat::balance {

/// An empty list stands for the usual choice.
struct Filters {
    std::vector<std::string> stages;  ///< Numbers, or "campaign" for all of them in one run.
    std::vector<std::string> difficulties;
    std::vector<std::string> pilots;
    std::vector<std::string> ships;
    int seeds = 5;
    std::uint64_t first_seed = 1;
};

struct Flight {
    std::uint64_t seed = 0;
    Result result = Result::running;  ///< Still running if it was given up as stuck.
    std::int64_t ticks = 0;
    std::int64_t score = 0;
    ScoreBreakdown breakdown;
    std::int64_t best_cash = 0;
    int sacrifices = 0;
    int promotions = 0;
    int kills = 0;
    int bosses_turned = 0;
    float peak_heat = 0;
    RunLog log;
    Extremes extremes;
};

/// Flights that differ only in their seed: one row of the report.
struct Series {
    RunOptions options;
    std::string pilot;
    std::vector<Flight> flights;
    std::shared_ptr<const Definitions> rules{};  ///< In place of the report's.
    bool watched = true;                         ///< For the limits of fairness, which is slow.
};

std::vector<Flight> unflown(std::uint64_t first_seed, int seeds);

/// In the order of the report, with nothing flown yet. Throws an Error, with the choices, if a filter is wrong.
std::vector<Series> plan(const Definitions& definitions, const Filters& filters);

/// Each flight has its own World, pilot and place in `all`, so the number of threads changes no result.
void fly(const std::shared_ptr<const Definitions>& definitions, std::span<Series> all, int threads,
         std::ostream& progress);

/// Enough to fly it again.
std::string describe(const Series& series, const Flight& flight);

}  // namespace turncoat::balance

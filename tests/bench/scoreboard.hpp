// Collects what the cases measure, and holds it against the targets.
#pragma once

#include <benchmark/benchmark.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace turncoat {

class Scoreboard final : public benchmark::ConsoleReporter {
public:
    Scoreboard() : ConsoleReporter(OO_None) {}

    /// Shows only medians, and the cases that run once.
    void ReportRuns(const std::vector<Run>& runs) override;

    /// Prints those whose cases ran. False if one is missed.
    bool print_targets() const;

private:
    std::optional<double> figure(const std::string& name) const;

    /// A case's nanoseconds are under its name, and its counters under `NAME:COUNTER`.
    std::map<std::string, double> figures_;
};

}  // namespace turncoat

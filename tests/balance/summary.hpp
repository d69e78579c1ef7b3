// The figures that the table and the chart share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "balance/flights.hpp"
#include "content/content.hpp"

namespace turncoat::balance {

/// Means over a series' seeds, but for the counts.
struct Summary {
    explicit Summary(const Series& series);

    int flights = 0;
    int clears = 0;
    int stuck = 0;
    double deaths = 0;
    double score = 0;
    double minutes = 0;
};

/// A stretch of a stage's clock, or one named attack.
struct Section {
    std::string title;
    Place start;
};

/// The series that flew one stage alone, or those that flew the whole campaign.
struct Chapter {
    std::string title;
    std::span<const Series> rows;
    std::vector<Section> sections;  ///< In the order in which they are met. The whole campaign has none.

    /// One count for each section.
    std::vector<int> deaths_by_section(const Series& series) const;

    /// The pilot, and its flagship too if the rows have more than one.
    std::string flier_of(const Series& series) const;
};

std::vector<Chapter> chapters_of(const Content& content, std::span<const Series> all);

/// One line for each flight that broke a limit, and each limit that it broke.
std::vector<std::string> list_breaches(std::span<const Series> all);

}  // namespace turncoat::balance

// The two pages of a report. Neither holds a date or a timing, so the same flights give the same bytes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "balance/measures.hpp"

namespace turncoat::balance {

inline constexpr const char* table_file = "balance.md";
inline constexpr const char* chart_file = "balance.svg";

/// Markdown. `command` is what would write it again.
std::string write_table(const Content& content, std::span<const Series> all, std::string_view command,
                        const Findings& findings = {});

/// Markdown: the measures alone.
std::string write_findings(const Findings& findings);

/// SVG.
std::string write_chart(const Content& content, std::span<const Series> all);

}  // namespace turncoat::balance

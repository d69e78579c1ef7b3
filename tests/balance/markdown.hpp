// The tables of a report.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace turncoat::balance {

using Cells = std::vector<std::string>;

inline std::string row(const Cells& cells) {
    return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

inline std::string header_row(const Cells& cells) {
    return fmt::format("\n{}|{}|\n", row(cells), fmt::join(Cells(cells.size(), "---"), "|"));
}

}  // namespace turncoat::balance

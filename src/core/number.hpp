// Reads numbers from text in the same way under every locale.
#pragma once

#include <optional>
#include <string_view>

namespace turncoat {

/// A finite decimal number such as `-12`, `.5` or `1e3`. Spaces may surround it, and nothing else.
std::optional<double> parse_number(std::string_view text);

}  // namespace turncoat

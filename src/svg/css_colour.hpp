// Colours as CSS writes them.
#pragma once

#include <optional>
#include <string_view>

#include "core/colour.hpp"

namespace turncoat::svg {

/// A name, three to eight hexadecimal digits, `rgb()` or `hsl()`, with or without an alpha.
std::optional<Colour> parse_colour(std::string_view text);

}  // namespace turncoat::svg

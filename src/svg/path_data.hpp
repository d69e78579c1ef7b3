// The `d` of a path.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "svg/geometry.hpp"

namespace turncoat::svg {

/// The same path, with a space after each flag of its arcs. Optimisers leave those out, as in "a4 4 0 108 0".
std::string with_spaced_arcs(std::string_view data);

/// Around its lines and curves, to within a thousandth. Nothing if it has none.
std::optional<Box> bounds_of_path(std::string_view data);

}  // namespace turncoat::svg

// How objects refer to each other.
#pragma once

#include <cstdint>

namespace turncoat {

/// Ids count up from 1 and are never reused, so a dead object's id finds nothing and a later object's id is larger.
enum class Id : std::uint32_t { none = 0 };  // NOLINT(performance-enum-size): its values are counted, not listed

}  // namespace turncoat

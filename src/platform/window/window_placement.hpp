// Where on the desktop a window opens.
#pragma once

#include <span>

#include "platform/image/bitmap.hpp"

namespace turncoat {

inline constexpr Area least_window{0, 0, 640, 480};

/// `remembered`, if all of it is on the monitors. Otherwise the middle of the one that shows most of it, or of the
/// first, at a size that fits. An empty `remembered` gets a size that suits the monitor. All are in the desktop's
/// points.
Area place_window(const Area& remembered, std::span<const Area> monitors);

}  // namespace turncoat

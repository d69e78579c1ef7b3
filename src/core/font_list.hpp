// The one asset that no file holds: content makes it for each language, and the platform reads it.
#pragma once

#include <string_view>

namespace turncoat {

/// It lists the fallback fonts, a path to a line, in the order in which they are asked.
inline constexpr std::string_view fallback_list_path = "fonts/fallbacks";

}  // namespace turncoat

// A replay's header as TOML.
#pragma once

#include <string>
#include <string_view>

#include "replay/replay.hpp"

namespace turncoat {

std::string write_header(const ReplayHeader& header);

/// Throws an Error if it is malformed, or its format or rules are newer than this game's.
ReplayHeader read_header(std::string_view text, const std::string& file);

}  // namespace turncoat

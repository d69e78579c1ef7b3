// A link that starts a mode with a seed, such as "?mode=expedition&seed=42&tier=3".
#pragma once

#include <string>
#include <string_view>

#include "game/definitions/definitions.hpp"
#include "game/stage/run.hpp"

namespace turncoat {

/// Whether a link would give someone else the same run.
bool can_be_linked(const Run& run);

/// What follows the question mark.
std::string link_to(const RunOptions& options);

/// Takes a whole address, or what follows its question mark. Keys that are not the game's, such as those that other
/// sites add, are passed over. Throws an Error that says what is wrong.
RunOptions read_link(std::string_view link, const Definitions& definitions);

}  // namespace turncoat

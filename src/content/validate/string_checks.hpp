// The English strings of a mod, held against the game's.
#pragma once

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "game/definitions/definitions.hpp"

namespace turncoat {

/// Warns of keys that nothing reads, and of blanks that nothing fills. The mod is the top layer of the files.
void check_mod_strings(const Vfs& files, const Definitions& definitions, Diagnostics& diagnostics);

}  // namespace turncoat

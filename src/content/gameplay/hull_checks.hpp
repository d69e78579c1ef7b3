// What can be checked of a hull only when all of them have been read.
#pragma once

#include "content/gameplay/loader.hpp"

namespace turncoat {

/// Throws an Error if its keys do not make sense together.
void check_hull(const HullKind& hull, const Location& where);

/// Reports each hull that `file` names as a part, a recruit or a launch, and that cannot be one.
void check_references(const Loader& loader, const HullKind& hull, const ConfigValue& file);

}  // namespace turncoat

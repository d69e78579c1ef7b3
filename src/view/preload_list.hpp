// Which hulls can be seen in a leg of a run, so that only their art need be loaded.
#pragma once

#include <set>

#include "game/stage/stage_sequence.hpp"

namespace turncoat {

using Cast = std::set<const HullKind*>;

/// The flagship, what the leg spawns, and whatever could have been recruited before it, with their parts and escorts.
Cast cast_of(const Run& run, const Leg& leg);

}  // namespace turncoat

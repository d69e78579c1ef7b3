// Which hulls can be seen in a segment of a run, so that only their art need be loaded.
#pragma once

#include <set>

#include "game/stage/stage_sequence.hpp"

namespace turncoat {

using HullSet = std::set<const HullKind*>;

/// The flagship, what the segment spawns, and whatever could have been recruited before it, with their parts and
/// escorts.
HullSet hulls_in_segment(const Run& run, const StageSegment& segment);

/// The same with what power-ups bring. An Expedition adds every hull that can be turned, since its chart and its boons
/// can show any.
HullSet hulls_to_load(const Definitions& definitions, const Run& run, const StageSegment& segment);

}  // namespace turncoat

// The hulls that there are to turn, in the order in which a player meets them.
#pragma once

#include <vector>

#include "game/definitions/definitions.hpp"

namespace turncoat {

struct HullListEntry {
    const HullKind* hull = nullptr;
    const StageDef* first_seen = nullptr;  ///< Null if no stage has it.
};

/// Within a stage, the smallest come first. Classic's pieces are left out.
std::vector<HullListEntry> hull_list(const Definitions& definitions);

}  // namespace turncoat

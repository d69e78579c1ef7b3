// Works out many ticks of a script's ramps at once, with the widest vector instructions that the processor has.
#pragma once

#include "pattern/state.hpp"

namespace turncoat::pattern {

/// The velocities of that many ticks from `first`, with the same bits as `Ramps::apply` and `velocity_of` would give.
void plan_glide(Glide& glide, Script& script, const Ramps& ramps, Tick first, std::size_t ticks);

}  // namespace turncoat::pattern

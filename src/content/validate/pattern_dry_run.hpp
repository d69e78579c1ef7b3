// Runs a pattern for a while with no game around it, to find out whether it runs away.
#pragma once

#include "pattern/program.hpp"

namespace turncoat {

/// Fires it for a minute of play, at the ranks of easy and insane, or until a bound on the work is reached.
/// Throws the Error of the first script that has to be stopped.
void dry_run(const pattern::Program& program);

}  // namespace turncoat

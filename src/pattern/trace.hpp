// Runs a pattern with no game around it and prints where its bullets are, to compare with other interpreters.
#pragma once

#include <iosfwd>

#include "pattern/program.hpp"

namespace turncoat::pattern {

struct TraceOptions {
    int ticks = 300;
    double rank = 0.5;
    double rand = 0.5;  ///< The value of every $rand.
    int every = 30;     ///< Ticks from one printing to the next. At least 1.
};

/// Prints `tick x y` for each bullet, sorted by position. The emitter starts at (0, 0) and is not printed, the target
/// stays at (40, 300), and nothing is culled. Throws an Error for a runaway script or more than 50,000 live bullets.
void trace(const Program& program, const TraceOptions& options, std::ostream& out);

}  // namespace turncoat::pattern

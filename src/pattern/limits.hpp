// How far a pattern may go. They decide when a script is stopped, so changing one can change a replay.
#pragma once

#include <cstddef>

namespace turncoat::pattern::limits {

// Checked when a file is read.
inline constexpr std::size_t params = 16;
inline constexpr std::size_t top_actions = 256;
inline constexpr int expression_operands = 256;

// Checked as a script runs.
inline constexpr int call_depth = 1000;
inline constexpr int steps = 500'000;           ///< For one script in one tick. A shot takes from 2 to about 25.
inline constexpr int shared_steps = 5'000'000;  ///< For all scripts in one tick: see ScriptContext::shared_steps.
inline constexpr std::size_t scripts = 100'000;
inline constexpr std::size_t open_blocks = 400'000;  ///< The unfinished calls and repeats of all scripts.

/// Speeds, angles, waits and counts are held within this, either side of zero.
inline constexpr double magnitude = 1e9;

}  // namespace turncoat::pattern::limits

// Executes the commands that one script has due in one tick. BulletML's rules, and libbulletml's quirks, live here.
#pragma once

#include <vector>

#include "pattern/host.hpp"
#include "pattern/state.hpp"

namespace turncoat::pattern {

/// Runs the thread until it waits or ends, or until it passes a limit, which is noted in the script.
/// `steps` is what the script has left to spend in this tick, and is counted down.
void interpret(State& state, Slot script, Slot thread, Tick now, const ScriptContext& surroundings,
               std::vector<Shot>& fired, int& steps);

}  // namespace turncoat::pattern

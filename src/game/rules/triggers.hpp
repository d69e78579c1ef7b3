// Runs the triggers of each fleet's perks on what has happened in this tick.
#pragma once

namespace turncoat {

class World;

/// Call it once a tick, after everything else that can report an event, and before the commit.
void run_triggers(World& world);

}  // namespace turncoat

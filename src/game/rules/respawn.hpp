// Keeps the field as full as a mode's `respawn` asks.
#pragma once

namespace turncoat {

class World;
struct Respawn;

/// Queues as many bullets and enemies as are missing. Call it when nothing else is queued.
void respawn_missing(World& world, const Respawn& respawn);

}  // namespace turncoat

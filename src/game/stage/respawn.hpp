// Keeps the field of a stress mode full.
#pragma once

namespace turncoat {

class World;
struct Respawn;

/// Queues as many bullets and enemies as the mode's `respawn` lacks. Call it when nothing else is queued.
void respawn_missing(World& world, const Respawn& respawn);

}  // namespace turncoat

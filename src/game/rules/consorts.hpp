// Friends that fly beside a fleet without being part of it: a stage's captains, and a boss's mutineers.
#pragma once

namespace turncoat {

class Ship;
class World;

/// The next after those that are held.
int free_post(const World& world);

/// The ship must be friendly.
void make_consort(Ship& ship, int post);

/// Sends in the stage's consorts, but for those that are in a fleet already and captains who have fallen.
void muster_consorts(World& world);

}  // namespace turncoat

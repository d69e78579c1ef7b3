// The bomb: an ally detonates, and the bullets around it and around the flagship become medals.
#pragma once

namespace turncoat {

class Ship;
class World;

/// Whether the sacrifice button would work now.
bool can_sacrifice(const World& world, const Ship& flagship);

/// Marks the ally that would be taken, and takes it if the button was pressed.
void update_sacrifice(World& world, const Ship& flagship, bool pressed);

}  // namespace turncoat

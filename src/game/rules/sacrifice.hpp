// The sacrifice button: an ally detonates, and clears the bullets. rules/cash_in.hpp has what that pays.
#pragma once

namespace turncoat {

class Ship;
class World;

/// Whether the sacrifice button would work now.
bool can_sacrifice(const World& world, const Ship& flagship);

/// Marks the ally that would be taken, and takes it if the button was pressed. `held` is whether it is down.
void update_sacrifice(World& world, const Ship& flagship, bool held);

}  // namespace turncoat

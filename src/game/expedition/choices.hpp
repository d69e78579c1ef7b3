// What happens between an Expedition's fights: each Choice that it asks, and what follows from the answer.
#pragma once

#include "game/input.hpp"

namespace turncoat {

class World;

/// Takes up the tier's rules, and asks for the first course.
void set_out(World& world);

/// Pays for a fight that is over, and goes on to what comes next.
void finish_fight(World& world);

/// One tick of the Choice that is open. Either player can answer it, with PlayerInput::choosing.
void await_choice(World& world, const Input& input);

}  // namespace turncoat

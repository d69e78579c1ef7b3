// Friends that fly beside a fleet without being part of it: a stage's captains, and a boss's mutineers.
#pragma once

#include "game/definitions/movement.hpp"

namespace turncoat {

class Ship;
class World;

/// The next after those that are held.
int free_post(const World& world, ConsortStation station = ConsortStation::side);

/// How many posts an effect can fill.
constexpr int most_posts(ConsortStation station) {
    return station == ConsortStation::side ? 8 : 16;
}

/// What a consort in tow is tied to: the one before it in its line, or else its flagship. Null if it is not in tow.
const Ship* towed_by(const World& world, const Ship& consort);

/// The ship must be friendly.
void make_consort(Ship& ship, int post, ConsortStation station = ConsortStation::side);

/// Sends in the stage's consorts, but for those that are in a fleet already and captains who have fallen.
void muster_consorts(World& world);

}  // namespace turncoat

// An Expedition's classes: different hulls of one class earn its bonuses. Two players' fleets count together.
#pragma once

#include <cstddef>

namespace turncoat {

class Ship;
class World;

/// Does nothing outside an Expedition.
void count_classes(World& world);

/// Takes up and lets go the bonuses that the counts have earned and lost.
void grant_class_bonuses(World& world);

/// Whether an enemy would earn that class a bonus by joining.
bool completes_class(const World& world, const Ship& enemy, std::size_t ship_class);

/// What an ally is worth to the classes, or an enemy would be, in recruits. It is added to its value when a place is
/// fought over, which spares an ally that holds up a bonus. It is 0 outside an Expedition.
int class_value(const World& world, const Ship& ship);

}  // namespace turncoat

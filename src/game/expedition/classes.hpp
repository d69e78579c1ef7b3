// An Expedition's classes: different hulls of one class earn its bonuses. Two players' fleets count together.
#pragma once

#include <algorithm>
#include <cstddef>

#include "core/fixed_vector.hpp"
#include "game/definitions/rules.hpp"
#include "game/input.hpp"

namespace turncoat {

class Ship;
class World;

/// The different hulls of both fleets, or of one.
class DistinctHulls {
public:
    /// False if it has been added before.
    bool add(const HullKind& hull) { return std::ranges::count(hulls_, &hull) == 0 && hulls_.push_back(&hull); }
    std::size_t size() const { return hulls_.size(); }

private:
    FixedVector<const HullKind*, FleetRules::most_slots * seat_count> hulls_;
};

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

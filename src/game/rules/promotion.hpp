// What becomes of a recruit: it completes a set, takes a slot, docks, replaces the ally that is next out, or is let go.
#pragma once

#include <compare>
#include <cstdint>

#include "game/definitions/rules.hpp"
#include "game/input.hpp"

namespace turncoat {

class Ship;
class World;

/// From the worst to the best.
enum class Enlistment : std::uint8_t { dismissed, swapped, joined, docked, promoted };

/// How many of a hull and a rank make one of the next.
inline int set_size(const PromotionRules& rules, const HullKind& hull) {
    return hull.heavy() ? rules.heavy_set : rules.set;
}

/// How many recruits make a ship of that rank.
int recruits_in(const PromotionRules& rules, const HullKind& hull, Rank rank);

/// The slots that the recruits in it would fill. An escort is worth nothing.
int value_of(const World& world, const Ship& ship);

/// The ally with the least is next out.
struct OutOrder {
    auto operator<=>(const OutOrder&) const = default;

    int value = 0;          ///< With its worth to the classes.
    bool has_peer = false;  ///< Another ally is gathering the same set.
    int pips = 0;
};

OutOrder out_order(const World& world, const Ship& ally);

/// Brings a ship that has just been turned into its seat's fleet, at that offset from the flagship.
Enlistment enlist(World& world, Ship& ship, Vec2 caught_at);

/// For an ally that has just come, under rules with promotion: merges any set, and then counts the slots.
Enlistment settle_in(World& world, Ship& newcomer);

bool can_rise(const Ship& ship);

/// Raises the least ally that can rise by a rank, with no set. False if none can.
bool promote_least(World& world, PlayerIndex seat);

/// The best that would come of turning an enemy now, with any squadron that it leads.
Enlistment prospect_of(const World& world, const Ship& enemy, PlayerIndex seat);

}  // namespace turncoat

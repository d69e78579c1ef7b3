// Holding a place in a fleet, and leaving it. rules/promotion.hpp decides who gets one.
#pragma once

#include "game/objects/ship.hpp"

namespace turncoat {

/// Slots are shared out evenly among the players.
int slots_per_fleet(const World& world);

/// Allies that are adrift fill none.
int filled_slots(const World& world, PlayerIndex seat);
int filled_slots(const World& world);

/// Whether a ship is an ally under that seat's command.
inline bool is_ally_of(const Ship& ship, PlayerIndex seat) {
    return ship.components.has<Ally>() && ship.seat == seat && !ship.components.has<DriftController>();
}

/// Whether a ship's perks count: it is its seat's flagship, or one of its allies.
bool on_duty(const World& world, const Ship& ship);

/// Visits every ally of that seat. It looks at every Ship, since one that was turned in this tick is still an Enemy.
void for_each_ally(auto& world, PlayerIndex seat, auto&& visit) {
    world.objects.template for_each<Ship>([&](auto& ship) {
        if (is_ally_of(ship, seat)) visit(ship);
    });
}

/// The ally for which `key` is lowest, and of those the oldest.
template <class AnyWorld>
auto* first_ally(AnyWorld& world, PlayerIndex seat, auto&& key) {
    std::conditional_t<std::is_const_v<AnyWorld>, const Ship, Ship>* first = nullptr;
    for_each_ally(world, seat, [&](auto& ship) {
        if (!first || key(ship) < key(*first)) first = &ship;
    });
    return first;
}

/// The one that wears the badge: the least valuable, and of those the most damaged. Under rules with no promotion it is
/// a hull that is built to explode, or else the most damaged, with heavy hulls last.
Ship* next_out(World& world, PlayerIndex seat);

/// The one that would pay the most, and of those the most valuable. Never an escort.
const Ship* best_ally(const World& world, PlayerIndex seat, Id apart_from = Id::none);

/// Makes a friendly ship an ally, as near as it can to the offset at which it was caught. It minds no limit of slots.
void take_place(World& world, Ship& ship, Vec2 caught_at);

/// Retires the most damaged allies until there are slots for a ship that fills none yet.
void make_room(World& world, const Ship& newcomer);
void retire(World& world, const Ship& ally, int medals);

/// Queues an ally that nobody turned. There must be slots for it.
Id spawn_ally(World& world, FleetEntry entry, PlayerIndex seat, Vec2 position);

/// Gives each player the allies that the run starts with, or as many as fit.
void spawn_starting_fleets(World& world);

bool can_launch(const World& world, const Ship& carrier, const HullKind& hull);
void launch_escort(World& world, const Ship& carrier, const HullKind& hull);

void hurt_ally(World& world, Ship& ally);
void lose_ally(World& world, Ship& ally);

/// The same, for one that is cashed in.
void spend_ally(World& world, Ship& ally);

/// Gives a pip to the most damaged ally. False if none needs it.
bool mend(World& world, PlayerIndex seat);

/// Casts off every ally of a flagship that was lost.
void set_adrift(World& world, PlayerIndex seat);
void rejoin(World& world, Ship& ally);

}  // namespace turncoat

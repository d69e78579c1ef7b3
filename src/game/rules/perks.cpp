#include "game/rules/perks.hpp"

#include "game/rules/allies.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

template <class Visit>
void for_each_helper(const World& world, PlayerIndex seat, Visit&& visit) {
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<PerkRunner>() && (is_ally_of(ship, seat) || ship.id() == world.fleets[seat].flagship)) {
            visit(ship, perks_of(ship));
        }
    });
}

}  // namespace

const Perks& perks_of(const Ship& ship) {
    static constexpr Perks none;
    const auto* perks = ship.hull().behaviours.find<Perks>();
    return perks ? *perks : none;
}

int fleet_total(const World& world, PlayerIndex seat, int Perks::* perk) {
    int total = 0;
    for_each_helper(world, seat, [&](const Ship& /*ship*/, const Perks& perks) { total += perks.*perk; });
    return total;
}

float turning_range(const World& world, PlayerIndex seat) {
    float range = world.rules().turning.range;
    for_each_helper(world, seat, [&](const Ship& /*ship*/, const Perks& perks) { range += perks.reach; });
    return std::max(range, 0.0f);
}

float shield_radius(const World& world, const Ship& ally) {
    return std::max(world.rules().fleet.ally_radius, perks_of(ally).shield);
}

bool warded(const World& world, const Ship& ally) {
    bool safe = false;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        for_each_helper(world, seat, [&](const Ship& ship, const Perks& perks) {
            safe = safe || (perks.ward > 0 && within(ship.position, ally.position, perks.ward));
        });
    }
    return safe;
}

}  // namespace turncoat

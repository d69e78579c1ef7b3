// An Expedition wilder than any that can be played: every upgrade and class bonus, and a fleet of aces.
#pragma once

#include "game/expedition/boons.hpp"
#include "game/world.hpp"

namespace turncoat {

inline RunOptions wild_expedition(std::uint64_t seed) {
    return {.mode = "expedition", .difficulty = "insane", .seed = seed, .players = 2, .fleet = {"none"}, .tier = 10};
}

/// Call it before each tick, since the fleet lets go of a bonus as it loses the class.
inline void hold_every_class_bonus(Expedition& expedition) {
    for (const ShipClass& ship_class : expedition.rules->classes) {
        for (const Boon& bonus : ship_class.bonuses) {
            if (!expedition.holds(bonus)) hold_boon(expedition, bonus);
        }
    }
}

/// For a World at its first choice. Every answer now leads to the chart's last fight before a boss.
inline void make_wild(World& world) {
    Expedition& expedition = *world.expedition();
    const Chart& chart = *expedition.chart;
    for (std::size_t stop = 0; stop < chart.stops.size(); ++stop) {
        if (!chart.stops[stop].has_fight() || chart.stops[stop].kind == StopKind::boss) continue;
        for (Option& option : expedition.choice.options) option.stop = stop;
    }
    const auto& places = expedition.rules->places;
    for (std::size_t i = 0; i < 16; ++i) {
        const auto& hulls = places[i % places.size()].hulls;
        expedition.returning.push_back({{hulls[i % hulls.size()], Rank::ace}, static_cast<PlayerIndex>(i % 2)});
    }
    for (const Boon* upgrade : chart.upgrades) take_boon(world, *upgrade);
    for (FleetState& fleet : world.fleets) fleet.lives = 9;
}

}  // namespace turncoat

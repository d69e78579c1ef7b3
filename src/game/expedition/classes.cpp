#include "game/expedition/classes.hpp"

#include <algorithm>

#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr std::size_t both_bonuses = ShipClass::needs.size();

// Also while it drifts after a death, or a slot that a class gave would be gone when it came back.
bool counts_for_classes(const Ship& ship) {
    return ship.components.has<Ally>() && !ship.escort;
}

bool has_twin(const World& world, const Ship& ship) {
    bool found = false;
    world.objects.for_each<Ship>([&](const Ship& other) {
        found = found || (&other.hull() == &ship.hull() && other.id() != ship.id() && counts_for_classes(other));
    });
    return found;
}

// Only so many classes can have both, and those that got there first keep them.
std::size_t bonuses_for(const Expedition& expedition, std::size_t ship_class, int hulls) {
    const auto earned = static_cast<std::size_t>(
        std::ranges::count_if(ShipClass::needs, [hulls](int needed) { return hulls >= needed; }));
    const bool has_room = expedition.classes.at(ship_class).bonuses == both_bonuses ||
                          std::ranges::count(expedition.classes, both_bonuses, &ClassStanding::bonuses) <
                              expedition.rules->most_full_classes;
    return has_room ? earned : std::min(earned, both_bonuses - 1);
}

}  // namespace

void count_classes(World& world) {
    Expedition* expedition = world.expedition();
    if (!expedition) return;
    for (ClassStanding& standing : expedition->classes) standing.hulls = 0;
    DistinctHulls seen;
    world.objects.for_each<Ship>([&](const Ship& ship) {
        if (!counts_for_classes(ship) || !seen.add(ship.hull())) return;
        for (std::size_t i = 0; i < ShipClass::most; ++i)
            expedition->classes[i].hulls += ship.hull().in_class(i) ? 1 : 0;
    });
    expedition->hulls = static_cast<int>(seen.size());
}

void grant_class_bonuses(World& world) {
    Expedition& expedition = *world.expedition();
    for (std::size_t i = 0; i < expedition.rules->classes.size(); ++i) {
        const auto& bonuses = expedition.rules->classes[i].bonuses;
        ClassStanding& standing = expedition.classes.at(i);
        const std::size_t due = bonuses_for(expedition, i, standing.hulls);
        if (due > standing.bonuses)
            world.report({.kind = EventKind::class_rose, .position = field.centre(), .amount = static_cast<int>(i)});
        while (standing.bonuses < due) hold_boon(expedition, bonuses.at(standing.bonuses++));
        while (standing.bonuses > due) drop_boon(expedition, bonuses.at(--standing.bonuses));
    }
}

bool completes_class(const World& world, const Ship& enemy, std::size_t ship_class) {
    const Expedition* expedition = world.expedition();
    if (!expedition || enemy.escort || !enemy.hull().in_class(ship_class)) return false;
    const ClassStanding& standing = expedition->classes.at(ship_class);
    return bonuses_for(*expedition, ship_class, standing.hulls + 1) > standing.bonuses && !has_twin(world, enemy);
}

int class_value(const World& world, const Ship& ship) {
    // By the hulls in its class. The second outranks a light veteran and the fourth a light ace. The third only
    // outranks a recruit, which lets it in on the way to four.
    constexpr std::array value_with{0, 0, 3, 2, 10};
    const Expedition* expedition = world.expedition();
    if (!expedition || ship.hull().classes == 0 || ship.escort || has_twin(world, ship)) return 0;
    int value = 0;
    for (std::size_t i = 0; i < ShipClass::most; ++i) {
        const int hulls = expedition->classes[i].hulls + (counts_for_classes(ship) ? 0 : 1);
        if (!ship.hull().in_class(i) || hulls >= std::ssize(value_with)) continue;
        const bool in_vain =
            hulls > ShipClass::needs.front() && bonuses_for(*expedition, i, ShipClass::needs.back()) < both_bonuses;
        if (!in_vain) value += value_with.at(static_cast<std::size_t>(hulls));
    }
    return value;
}

}  // namespace turncoat

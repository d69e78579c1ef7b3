#include "game/components/ally.hpp"

#include "game/world.hpp"

namespace turncoat {

void Ally::update(Ship& ship, World& world, const Input& /*input*/) {
    const FleetRules& rules = world.rules().fleet;
    ++age;
    intangible.tick();
    if (healing.tick() && ++pips < rules.pips) healing.start(rules.heal_every);

    constexpr float coming_about = 11;
    constexpr int ticks_before_coming_about = 9;
    if (age > ticks_before_coming_about) ship.pose.rotation = approach(ship.pose.rotation, 0, coming_about);
    ship.pose.alpha = intangible.running() || ship.components.has<DriftController>() ? 0.7f : 1;
}

}  // namespace turncoat

#include "game/components/ally.hpp"

#include "game/draw/fleet_cues.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {

void Ally::update(Ship& ship, World& world, const Input& /*input*/) {
    ++age;
    intangible.tick();
    if (healing.tick() && ++pips < full_pips(world, ship)) healing.start(healing_ticks(world, ship));
    come_about(ship, age);
    ship.pose.alpha = intangible.running() || ship.components.has<DriftController>() ? 0.7f : 1;
}

void Ally::draw(DrawList& list, const Ship& ship, const World& world) {
    draw_rank(list, ship, world.rules().cues);
}

void come_about(Ship& ship, int age) {
    constexpr float degrees_a_tick = 11;
    constexpr int ticks_before = 9;
    if (age > ticks_before) ship.pose.rotation = approach(ship.pose.rotation, 0, degrees_a_tick);
}

}  // namespace turncoat

#include "game/components/health.hpp"

#include "game/layers.hpp"
#include "game/world.hpp"

namespace turncoat {

void Health::update(Ship& /*ship*/, World& /*world*/, const Input& /*input*/) {
    flash.tick();
    flag.tick();
}

void Health::draw(DrawList& list, const Ship& ship, const World& world) const {
    Sprite hull = ship.sprite(list.progress());
    if (flash.running()) {
        // What is large, or is hit for many seconds on end, would strobe. It only glows.
        constexpr int sturdy = 2000;
        constexpr float large_ship = 24;
        const bool glows = full >= sturdy || ship.extent() > large_ship;
        hull.look.blend = Blend::add;
        hull.pose.alpha *= glows ? 0.14f : 0.9f;
        hull.pose.scale.x *= 1 - 0.2f * std::abs(ship.appearance.bank);
        list.add(hull);
    }
    if (flag.running()) {
        constexpr int ticks_per_frame = 6;
        Look waving = world.rules().cues.flag;
        waving.frame = static_cast<std::uint16_t>(flag.left / ticks_per_frame);
        list.add({waving, hull.position + Vec2{8, -20}, {.scale = {1.3f, 1.3f}}, layers::cues});
    }
}

}  // namespace turncoat

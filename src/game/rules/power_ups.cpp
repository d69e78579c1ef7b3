#include "game/rules/power_ups.hpp"

#include "core/angle.hpp"
#include "game/draw/layers.hpp"
#include "game/rules/effects.hpp"
#include "game/world.hpp"

namespace turncoat {

void take_power_up(World& world, const Ship& flagship, const PickupKind& pickup) {
    const PowerUp& power = *pickup.power_up;
    for (const Trigger& effect : power.at_once) run_effect(world, flagship, effect, flagship.position);
    if (power.lasts == 0) return;

    // Another of the same starts its time again. With no room, it takes the place of the one that would end first.
    auto& held = world.fleets[flagship.seat].power_ups;
    const HeldPowerUp fresh{.pickup = &pickup, .left = {power.lasts}};
    if (HeldPowerUp* same = std::ranges::find(held, &pickup, &HeldPowerUp::pickup); same != held.end()) {
        same->left = fresh.left;
    } else if (!held.push_back(fresh)) {
        *std::ranges::min_element(held, {}, [](const HeldPowerUp& one) { return one.left.left; }) = fresh;
    }
}

void wear_off_power_ups(FleetState& fleet) {
    for (HeldPowerUp& held : fleet.power_ups) held.left.tick();
    fleet.power_ups.erase_if([](const HeldPowerUp& held) { return !held.left.running(); });
}

void draw_power_ups(DrawList& list, const Ship& flagship, const World& world) {
    constexpr float orbit = 34;
    constexpr int warning = 2 * ticks_per_second;
    const auto& all = world.fleets[flagship.seat].power_ups;
    float angle = 3 * (static_cast<float>(world.tick() % 120) + list.progress());
    for (const HeldPowerUp& held : all) {
        const float alpha = held.left.left < warning && held.left.left % 40 < 20 ? 0.3f : 0.9f;
        const Vec2 place = flagship.sprite(list).position + heading(angle) * orbit;
        list.add({held.pickup->look, place, {.scale = {0.6f, 0.6f}, .alpha = alpha}, layers::pickups});
        angle += 360 / static_cast<float>(all.size());
    }
}

}  // namespace turncoat

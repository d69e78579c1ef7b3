#include "game/components/flagship.hpp"

#include "game/draw/fleet_cues.hpp"
#include "game/draw/layers.hpp"
#include "game/draw/player_colours.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/power_ups.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/sacrifice.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {

void Flagship::start(Ship& ship, World& world) {
    ship.steered = true;
    ship.layer = layers::flagship;
    set_gun_level(world, ship, world.fleets[ship.seat].gun_level);
}

void Flagship::update(Ship& ship, World& world, const Input& input) {
    FleetState& fleet = world.fleets[ship.seat];
    fleet.safe.tick();
    wear_off_power_ups(fleet);
    // In this order, so that a sacrifice in the last tick of grace still comes before the death.
    update_sacrifice(world, ship, input.seats[ship.seat].holds(Button::sacrifice));
    update_life(world, ship);
    update_turning(world, ship, world.pressed(ship.seat, Button::turn));
    fleet.creep(world.rules().charge);

    ship.pose.visible = fleet.on_field();
    ship.pose.alpha = fleet.safe.running() ? 0.7f + 0.25f * heading(static_cast<float>(fleet.safe.left) * 15).x : 1;
}

void Flagship::draw(DrawList& list, const Ship& ship, const World& world) {
    const FleetState& fleet = world.fleets[ship.seat];
    if (!fleet.on_field()) return;

    const IndicatorSprites& cues = world.rules().cues;
    const Vec2 place = ship.sprite(list).position;
    const float time = static_cast<float>(world.tick() % 720) + list.progress();
    const bool ready = can_turn(world, fleet);
    list.add({cues.hitbox, place, {}, layers::cues});
    if (ready) {
        list.add({coloured_for(ship.seat, cues.ready), place, {time, {0.8f, 0.8f}}, layers::exhaust});
    }

    if (const auto* marked = world.objects.find<Ship>(fleet.marked)) {
        const float size = (marked->hull().hitbox.radius + 8 + 1.5f * heading(time * 10).x) / 20;
        // The second player's stands on a corner, so that both show on one ship, and differ without colour.
        const Transform pose{
            .rotation = ship.seat == 0 ? 0.0f : 45.0f, .scale = {size, size}, .alpha = ready ? 1 : 0.3f};
        const bool completes = cues.mark_set && prospect_of(world, *marked, ship.seat) == Enlistment::promoted;
        const SpriteDef mark = completes ? *cues.mark_set : coloured_for(ship.seat, cues.mark);
        list.add({mark, marked->sprite(list).position, pose, layers::cues});
    }
    draw_sacrifice_cues(list, ship, world);
    draw_power_ups(list, ship, world);
}

}  // namespace turncoat

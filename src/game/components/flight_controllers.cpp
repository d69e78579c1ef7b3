#include "game/components/flight_controllers.hpp"

#include "core/angle.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {

void ChaseController::update(Ship& ship, World& world, const Input& /*input*/) {
    patience.tick();
    if (const Player* flagship = patience.running() ? world.nearest_flagship(ship.position) : nullptr) {
        const float steering = ship.hull().flight.steering;
        course += std::clamp(turn_between(course, bearing(flagship->position - ship.position)), -steering, steering);
    }
    if (fly_by(ship, world, heading(course) * speed) && !patience.running()) world.objects.release(ship.id());
}

void ScriptController::start(Ship& ship, World& world) {
    const auto direction = static_cast<double>(mirrored ? 360 - course : course);
    script = world.scripts.start(*ship.hull().flight.script, direction, static_cast<double>(speed));
}

void ScriptController::update(Ship& ship, World& world, const Input& /*input*/) {
    // A stage lasts until its last enemy has gone, so one that stays out of reach must not be waited for.
    constexpr int longest_absence = 5 * ticks_per_second;
    const Vec2 flip = mirroring(mirrored);
    const Player* flagship = world.nearest_flagship(ship.position);
    const pattern::ScriptResult outcome =
        world.scripts.step(script,
                           {.to_target = flagship ? (flagship->position - ship.position) * flip : Vec2{0, 1},
                            .rank = static_cast<double>(world.difficulty().rank),
                            .random = &world.random,
                            .shared_steps = &world.script_steps},
                           world.fired);
    for (const pattern::Shot& unfired : world.fired) {
        if (unfired.script != pattern::ScriptId::none) world.scripts.release(unfired.script);
    }
    world.fired.clear();
    if (outcome.runaway) world.report_runaway(script, ship.position);

    const Vec2 move = approach({}, outcome.velocity * flip, static_cast<float>(ranges::speed.high));
    const bool leaving = fly_by(ship, world, move) && outcome.finished;
    ticks_out_of_sight = on_screen(ship) ? 0 : ticks_out_of_sight + 1;
    if (leaving || outcome.vanished || outcome.runaway || ticks_out_of_sight > longest_absence)
        world.objects.release(ship.id());
}

void ScriptController::end_script(World& world, Ship& ship) {
    const auto* controller = ship.components.get<ScriptController>();
    if (controller != nullptr && controller->script != pattern::ScriptId::none)
        world.scripts.release(controller->script);
    ship.components.remove<ScriptController>();
}

bool fly_by(Ship& ship, const World& world, Vec2 move) {
    if (ship.hull().faces_travel) {
        // A hostile ship is drawn nose down, and goes back to that while it waits.
        const float wanted = move == Vec2{} ? 0 : bearing(-move);
        ship.pose.rotation +=
            std::clamp(turn_between(ship.pose.rotation, wanted), -hostile_turn_rate, hostile_turn_rate);
    }
    if (ship.hull().ground) move.y += world.stage.scroll_speed() + world.stage.chase_speed();
    ship.position += move;
    const Vec2 outward = ship.position - field.centre();
    return !field.grown(hostile_gone_beyond).contains(ship.position) && outward.x * move.x + outward.y * move.y >= 0;
}

}  // namespace turncoat

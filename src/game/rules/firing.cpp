#include "game/rules/firing.hpp"

#include "game/expedition/bullet_budget.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr Vec2 straight_ahead{0, 1};

// An ally is as strong on every difficulty.
constexpr double friendly_rank = 0.3;

// Allies can save up for this many of the flagship's shots: enough for a slow, heavy volley.
constexpr float shots_saved_for = 40;

std::optional<Vec2> target_of(const World& world, const Shooter& shooter) {
    if (!shooter.aims) return std::nullopt;
    return shooter.retargets ? nearest_target_left(world, shooter.position)
                             : world.broad_phase.nearest_target(shooter.position);
}

pattern::ScriptContext script_context_of(World& world, const Shooter& shooter) {
    pattern::ScriptContext around{.to_target = straight_ahead,
                                  .rank = friendly_rank,
                                  .random = &world.random,
                                  .shared_steps = &world.script_steps};
    if (shooter.side == Side::friendly) {
        if (const std::optional<Vec2> target = target_of(world, shooter)) around.to_target = shooter.position - *target;
        if (const Enemy* boss = shooter.consort ? world.boss() : nullptr)
            around.to_target = shooter.position - boss->position;
        return around;
    }

    const float rank = world.difficulty().rank + world.heat * world.rules().heat.rank + world.fever();
    around.rank = static_cast<double>(std::min(rank, 1.0f));
    if (const Player* target = world.nearest_flagship(shooter.position))
        around.to_target = target->position - shooter.position;
    return around;
}

// Not from off screen, not from the bottom edge, not into a full field, and never so close that nobody could react.
bool is_fair(World& world, const BulletKind& kind, Vec2 from, float speed) {
    if (!field.contains(from) || from.y > world.rules().no_fire_below) return false;
    const auto ration = static_cast<int>(static_cast<float>(world.difficulty().most_bullets) * world.pressure.bullets);
    if ((world.mode().rations_bullets || world.pressure.bullets < 1) && world.hostile_bullets >= ration) return false;
    const Player* flagship = world.nearest_flagship(from);
    if (!flagship) return false;
    const float flight = speed * static_cast<float>(world.difficulty().reaction);
    return !within(from, flagship->position, flight + kind.radius + flagship->hull().hitbox.radius);
}

// Where the rules limit it, allies can fire only the damage that the flagship's own fire has earned them.
int damage_of_shot(World& world, const Shooter& shooter) {
    const std::optional<float> most = world.rules().fleet.most_damage;
    if (!most) return shooter.damage;
    float& firepower = world.fleets[shooter.seat].firepower;
    const auto damage = static_cast<float>(shooter.damage);
    if (!shooter.ally) {
        const float earned = damage * (*most - 1);
        firepower = std::min(firepower + earned, earned * shots_saved_for);
        return shooter.damage;
    }
    const int allowed = static_cast<int>(std::min(damage, firepower));
    firepower -= static_cast<float>(allowed);
    return allowed;
}

void fire(World& world, const Shooter& shooter, const pattern::Shot& shot) {
    const bool hostile = shooter.side == Side::hostile;
    const BulletKind* kind = hostile && shot.tag != 0 ? &world.definitions().bullets[shot.tag - 1] : shooter.bullet;
    const Vec2 velocity = flight_velocity(world, *kind, shooter.side, shot.velocity);
    // A bullet with a script may speed up as far as the difficulty allows.
    const float speed = shot.script == pattern::ScriptId::none ? length(velocity) : world.difficulty().top_speed;
    if (hostile && !is_fair(world, *kind, shooter.position, speed)) {
        if (shot.script != pattern::ScriptId::none) world.scripts.release(shot.script);
        return;
    }
    if (hostile) count_wave_bullet(world);
    spawn(world, kind, shooter.position, Id::none,
          {.side = shooter.side,
           .seat = shooter.seat,
           .velocity = velocity,
           .rank = shooter.rank,
           .damage = hostile ? 0 : damage_of_shot(world, shooter),
           .pierces = hostile ? 0 : static_cast<int>(fleet_stat(world, shooter.seat, Stat::pierce)),
           .homes = !hostile && fleet_stat(world, shooter.seat, Stat::homing) > 0,
           .fired_by = shooter.hull,
           .script = shot.script});
}

}  // namespace

pattern::ScriptResult run_script(World& world, pattern::ScriptId script, const Shooter& shooter) {
    // Finding what to aim at costs far more than a tick of waiting does.
    if (world.scripts.asleep(script)) return world.scripts.step(script, {}, world.fired);
    const pattern::ScriptResult outcome = world.scripts.step(script, script_context_of(world, shooter), world.fired);
    for (const pattern::Shot& shot : world.fired) fire(world, shooter, shot);
    world.fired.clear();
    if (outcome.runaway) world.report_runaway(script, shooter.position);
    return outcome;
}

Vec2 flight_velocity(const World& world, const BulletKind& kind, Side side, Vec2 asked) {
    // A friendly ship's pattern runs as if it were an enemy's, and what comes out is turned half a circle.
    if (side == Side::friendly) return -asked * kind.speed;

    const Difficulty& difficulty = world.difficulty();
    const Vec2 velocity =
        asked * (kind.speed * difficulty.speed * (1 + world.heat * world.rules().heat.speed + world.fever() / 2) *
                 world.pressure.speed);
    const float speed = length(velocity);
    return speed > difficulty.top_speed ? velocity * (difficulty.top_speed / speed) : velocity;
}

}  // namespace turncoat

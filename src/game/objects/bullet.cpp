#include "game/objects/bullet.hpp"

#include "game/draw/fleet_cues.hpp"
#include "game/draw/layers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/firing.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

int number_of(const HullKind* hull) {
    return hull ? hull->index + 1 : 0;
}

}  // namespace

Bullet::Bullet(FactoryKey /*key*/, const BulletKind& kind, Role role, int warning, const SpawnOverrides& overrides)
    : nature_{.role = role},
      kind_(kind.index),
      velocity_(overrides.velocity),
      script_(overrides.script),
      payload_(static_cast<std::uint16_t>(role == Role::hostile ? number_of(overrides.fired_by) : overrides.damage)),
      warning_(static_cast<std::uint8_t>(warning)),
      flags_{
          .seat = static_cast<PlayerIndex>(overrides.seat & 1U),
          .tally = static_cast<std::uint8_t>((overrides.pierces > 0 ? std::min(overrides.pierces, 2) + 1U : 0U) & 3U),
          .swerves = kind.bounces || ((kind.homing > 0 || overrides.homes) && role == Role::shot),
          .rank = overrides.rank} {
    nature_.coasts = flies_straight() && hostile();
}

bool Bullet::flies_straight() const {
    return warning_ == 0 && script_ == pattern::ScriptId::none && nature_.role != Role::turn_shot && !flags_.swerves;
}

const HullKind* Bullet::fired_by(const World& world) const {
    return hostile() && payload_ > 0 ? &world.definitions().hulls[payload_ - 1U] : nullptr;
}

const BulletKind& Bullet::kind(const World& world) const {
    return world.definitions().bullets[kind_];
}

void Bullet::update(World& world, const Input& /*input*/) {
    const bool plain = flies_straight();
    if (!plain && !prepare(world)) return;

    position += velocity_;
    nature_.coasts = plain && hostile();
    if (!world.broad_phase.play_area().holds(position)) {
        world.objects.release(*this);
    } else if (nature_.role != Role::hostile) {
        strike(world);
    } else if (world.broad_phase.fleet_area().holds(position)) {
        threaten(world);
    }
}

bool Bullet::prepare(World& world) {
    if (warning_ > 0) {
        --warning_;
        return false;
    }
    if (nature_.role == Role::turn_shot) {
        velocity_ = steer_turn_shot(world, *this);
        return alive();
    }
    // In BulletML a bullet moves once before its script starts.
    if (flags_.launched && script_ != pattern::ScriptId::none) follow_script(world);
    flags_.launched = true;
    if (flags_.swerves) swerve(world);
    return alive();
}

void Bullet::follow_script(World& world) {
    const Side side = hostile() ? Side::hostile : Side::friendly;
    const pattern::ScriptResult outcome = run_script(world, script_,
                                                     {.position = position,
                                                      .side = side,
                                                      .seat = flags_.seat,
                                                      .bullet = &kind(world),
                                                      .damage = damage(),
                                                      .ally = true,
                                                      .rank = rank(),
                                                      .hull = fired_by(world)});
    velocity_ = flight_velocity(world, kind(world), side, outcome.velocity);
    if (flags_.bounced) velocity_.x = -velocity_.x;
    if (outcome.finished) world.scripts.release(std::exchange(script_, pattern::ScriptId::none));
    if (outcome.vanished) world.objects.release(*this);
}

void Bullet::swerve(const World& world) {
    const BulletKind& own = kind(world);
    if (own.bounces && !flags_.bounced && (velocity_.x < 0 ? position.x < field.min.x : position.x > field.max.x)) {
        velocity_.x = -velocity_.x;
        flags_.bounced = true;
    }
    const float homing = hostile() ? 0 : fleet_stat(world, flags_.seat, Stat::homing, own.homing);
    if (homing <= 0) {
        flags_.swerves = !flags_.bounced;
        return;
    }
    const std::optional<Vec2> target = world.broad_phase.nearest_target(position);
    if (!target) return;
    // One that has overshot gives up, or it would circle its target for ever.
    const float off_course = turn_between(bearing(velocity_), bearing(*target - position));
    if (std::abs(off_course) > 90 && within(*target, position, length(velocity_) * 60 / homing)) flags_.swerves = false;
    velocity_ = rotated(velocity_, std::clamp(off_course, -homing, homing));
}

void Bullet::threaten(World& world) {
    const BulletKind& own = kind(world);
    if (Ship* ally = own.lance ? nullptr : world.broad_phase.shield_at(world, position, own.radius)) {
        hurt_ally(world, *ally);
        world.objects.release(*this);
        return;
    }
    for (const BroadPhase::Flagship& flagship : world.broad_phase.flagships()) {
        const unsigned seat_bit = 1U << flagship.seat;
        if (!world.fleets[flagship.seat].vulnerable()) continue;
        if (within(position, flagship.position, own.radius + flagship.radius)) {
            strike_flagship(world, flagship.seat, {fired_by(world), &own});
            world.objects.release(*this);
            return;
        }
        const float graze_reach = own.radius + world.rules().flagship.graze_radius;
        if ((flags_.tally & seat_bit) == 0 && within(position, flagship.position, graze_reach)) {
            flags_.tally = (flags_.tally | seat_bit) & 3U;
            graze(world, flagship.seat, position);
        }
    }
}

void Bullet::strike(World& world) {
    if (nature_.role == Role::turn_shot) {
        if (land_turn_shot(world, *this)) world.objects.release(*this);
        return;
    }
    const BulletKind& own = kind(world);
    // A piercing shot hits a ship as it enters, and not again on its way through.
    const std::optional<Vec2> came_from =
        own.pierces || nature_.pierced ? std::optional(position - velocity_) : std::nullopt;
    Ship* target = world.broad_phase.target_at(world, position, own.radius, came_from);
    if (!target) return;

    if (world.mode().hits_turn && target->hull().turnable()) {
        turn(world, *target, flags_.seat);
    } else {
        world.report({.kind = EventKind::hit, .position = position, .subject = target->id()});
        hurt_enemy(world, *target, damage(), flags_.seat);
        if (const float splash = fleet_stat(world, flags_.seat, Stat::splash, own.blast); splash > 0)
            blast_enemies(world, {position, splash}, damage(), flags_.seat, target->id());
    }
    if (flags_.tally > 1) {
        flags_.tally = (flags_.tally - 1U) & 3U;
        nature_.pierced = true;
    } else if (!own.pierces) {
        world.objects.release(*this);
    }
}

void Bullet::draw(DrawList& list, const World& world) const {
    if (!world.broad_phase.play_area().holds(position)) return;
    const BulletKind& own = kind(world);
    const Transform pose{.rotation = own.pointed ? bearing(velocity_) : 0};
    if (warning_ == 0) {
        const Vec2 place = position - velocity_ * (1 - list.steady_progress());
        if (rank() != Rank::recruit) {
            draw_ranked_shot(list, {own.look, place, pose, layers::shots}, rank(), velocity_, world.rules().cues);
            return;
        }
        // On a grid a shot covers the ship in its cell.
        const bool on_top = hostile() || world.mode().grid;
        list.add({own.look, place, pose, on_top ? layers::hostile_bullets : layers::shots});
        return;
    }
    const float readiness = 1 - static_cast<float>(warning_) / static_cast<float>(world.difficulty().lance_warning + 1);
    const Transform line{
        .rotation = bearing(velocity_), .scale = {0.2f + 0.15f * readiness, 100}, .alpha = 0.25f + readiness / 2};
    list.add({world.rules().cues.lance_line, position, line, layers::hostile_bullets});
    list.add(
        {own.look, position, {.rotation = pose.rotation, .scale = {readiness, readiness}}, layers::hostile_bullets});
}

void Bullet::hash(Hasher& hasher) const {
    hasher.add(position, velocity_, nature_.role, kind_, script_, damage(), warning_, flags_.seat, flags_.tally,
               flags_.launched, flags_.swerves, flags_.bounced);
    if (nature_.pierced) hasher.add(true);
}

void fly_bullets(World& world, const Input& input) {
    // Copies, which can stay in registers.
    const FastBounds play_area = world.broad_phase.play_area();
    const FastBounds fleet_area = world.broad_phase.fleet_area();
    world.objects.for_each<Bullet>([&](Bullet& bullet) {
        if (!bullet.nature_.coasts) [[unlikely]] {
            bullet.update(world, input);
            return;
        }
        const Vec2 place = bullet.position += bullet.velocity_;
        if (!play_area.holds(place)) [[unlikely]] {
            world.objects.release(bullet);
        } else if (fleet_area.holds(place)) [[unlikely]] {
            bullet.threaten(world);
        }
    });
}

}  // namespace turncoat

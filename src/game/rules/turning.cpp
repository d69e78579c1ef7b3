#include "game/rules/turning.hpp"

#include "game/draw/layers.hpp"
#include "game/objects/factory.hpp"
#include "game/objects/parts.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"
#include "object/tree.hpp"

namespace turncoat {
namespace {

float price_of(const World& world, PlayerIndex seat, Id enemy) {
    const auto* ship = world.objects.find<Enemy>(enemy);
    return ship != nullptr && ship->stolen() ? 0 : turning_price(world, seat);
}

// A stolen ship comes before any other, since it costs nothing, and then a leader or a boss.
Id nearest_eligible(const World& world, const Ship& flagship) {
    const Vec2 from = flagship.position;
    const float range = turning_range(world, flagship.seat);
    Id nearest = Id::none;
    std::tuple<bool, bool, float> best;
    world.objects.for_each<Enemy>([&](const Enemy& enemy) {
        if (!within(enemy.position, from, range) || !eligible(enemy)) return;
        if (std::abs(turn_between(0, bearing(enemy.position - from))) > world.rules().turning.half_angle) return;
        const std::tuple rank(!enemy.stolen(), !leads_squadron(enemy) && !enemy.surrendering(),
                              length_squared(enemy.position - from));
        if (nearest == Id::none || rank < best) {
            nearest = enemy.id();
            best = rank;
        }
    });
    return nearest;
}

// The free one nearest to its column, in a row across the field.
Vec2 post_for(const World& world, const Ship& stolen) {
    constexpr int posts = 8;
    const auto post = [&](int i) {
        return Vec2{mix(field.min.x, field.max.x, static_cast<float>(i + 1) / (posts + 1)),
                    world.rules().theft.station};
    };
    const auto cost = [&](int i) {
        float total = std::abs(post(i).x - stolen.position.x);
        world.objects.for_each<Ship>([&](const Ship& other) {
            const auto* picket = other.components.get<StolenController>();
            if (picket != nullptr && picket->post == post(i)) total += field.max.x;
        });
        return total;
    };
    int best = 0;
    for (int i = 1; i < posts; ++i) best = cost(i) < cost(best) ? i : best;
    return post(best);
}

void fire_turn_shot(World& world, const Ship& flagship) {
    const TurningRules& rules = world.rules().turning;
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.shot_target = fleet.marked;
    // Fired at nothing it flies as far as a mark could be. After a target it has time to give chase.
    const int ticks_to_range = static_cast<int>(turning_range(world, flagship.seat) / rules.shot_speed) + 1;
    fleet.turn_shot.start(fleet.shot_target == Id::none ? ticks_to_range : 3 * ticks_to_range);
    spawn(world, rules.shot, flagship.position, Id::none,
          {.side = Side::friendly, .seat = flagship.seat, .velocity = {0, -rules.shot_speed}, .turns = true});
    world.report({.kind = EventKind::turn_shot, .position = flagship.position, .subject = fleet.shot_target});
}

void spare(World& world, const Ship& shot_target) {
    const float reach = shot_target.extent() + world.rules().turning.clears_shots;
    world.objects.release_if<Bullet>([&](const Bullet& bullet) {
        return bullet.role() == Bullet::Role::shot && within(bullet.position, shot_target.position, reach);
    });
}

// Each look is drawn facing its own way, so the parts change ends.
void change_sides(World& world, Ship& ship, Side side, PlayerIndex seat) {
    ship.seat = seat;
    ship.prompt = false;
    set_side(world, ship, side);
    if (!world.mode().grid) ship.appearance = {.turned = 0, .rank = ship.rank};
    ship.components.for_each([&](auto& component) { component.on_turn(ship, world); });
    if (side == Side::friendly) {
        world.objects.change_type<Enemy, Player>(ship.id());
    } else {
        world.objects.change_type<Player, Enemy>(ship.id());
    }
    for_each_part(world, ship, [&](Ship& part) {
        part.offset = -part.offset;
        if (auto* mount = part.components.get<Attachment>()) mount->home = -mount->home;
        change_sides(world, part, side, seat);
    });
}

// What a turning adds to the chain. A ship that scores nothing adds nothing, so that none can be milked.
int chain_gain(const ChainRules& rules, Enlistment outcome, bool flagged, bool worthless) {
    if (worthless) return 0;
    if (outcome == Enlistment::promoted) return rules.promotion;
    if (flagged) return rules.flag;
    return outcome >= Enlistment::joined ? rules.turning : 0;
}

void cast_off_and_change_sides(World& world, Ship& enemy, PlayerIndex seat) {
    detach(world.objects, enemy.id());
    enemy.layer = layers::ships;
    enemy.components.remove<Attachment, Rotator>();
    enemy.pose.scale = {1, 1};
    change_sides(world, enemy, Side::friendly, seat);
}

// Half a circle round in its new sprite it looks unmoved, and can then be seen to come about.
void turn_half_round(Ship& ship) {
    ship.pose.rotation = turn_between(0, ship.pose.rotation + 180);
    ship.jump_to(ship.position);
}

// Returns what it adds to the chain.
int bring_over(World& world, Ship& enemy, PlayerIndex seat) {
    const bool flagged = enemy.flagged();
    enemy.rank = std::max(enemy.rank, enemy.hull().least_rank);
    cast_off_and_change_sides(world, enemy, seat);

    std::optional<Enlistment> outcome;
    if (const Player* flagship = world.flagship(seat); flagship && flagship->components.has<Flagship>()) {
        turn_half_round(enemy);
        outcome = enlist(world, enemy, enemy.position - flagship->position);
    }

    ++world.stats.turned;
    drop_pickup(world, enemy);
    const bool worthless = std::exchange(enemy.worthless, true);
    Event turned = enemy.event(EventKind::turned);
    turned.points = worthless ? 0 : award(world, {ScoreSource::turnings, enemy.hull().score, seat});
    turned.amount = flagged ? 1 : 0;
    world.report(turned);

    const std::optional<ChainRules>& chain = world.rules().chain;
    return chain && outcome ? chain_gain(*chain, *outcome, flagged, worthless) : 0;
}

}  // namespace

bool eligible(const Ship& ship) {
    if (ship.surrendering()) return true;
    return ship.side == Side::hostile && ship.hull().turnable() && on_screen(ship) &&
           (!ship.needs_flag() || ship.flagged() || ship.stolen());
}

float turning_price(const World& world, PlayerIndex seat) {
    const float usual = world.rules().charge.turning;
    return std::clamp(fleet_stat(world, seat, Stat::turn_price, usual), 0.0f, usual);
}

bool can_afford_turn(const World& world, const FleetState& fleet) {
    return fleet.charge >= price_of(world, static_cast<PlayerIndex>(&fleet - world.fleets.data()), fleet.marked);
}

bool can_turn(const World& world, const FleetState& fleet) {
    return fleet.life == FlagshipStatus::flying && can_afford_turn(world, fleet) && !fleet.turn_lock.running() &&
           !fleet.turn_shot.running();
}

void update_turning(World& world, const Ship& flagship, bool pressed) {
    FleetState& fleet = world.fleets[flagship.seat];
    fleet.turn_lock.tick();
    if (fleet.turn_shot.tick()) {
        fleet.shot_target = Id::none;
        fleet.turn_lock.start(world.rules().turning.miss_lock);
        world.report({EventKind::turn_missed, flagship.position});
    }

    fleet.marked = fleet.on_field() ? nearest_eligible(world, flagship) : Id::none;
    if (pressed && can_turn(world, fleet)) fire_turn_shot(world, flagship);
    if (const Ship* shot_target = world.objects.find<Enemy>(fleet.shot_target)) spare(world, *shot_target);
}

Vec2 steer_turn_shot(World& world, Bullet& shot) {
    const FleetState& fleet = world.fleets[shot.seat()];
    if (!fleet.turn_shot.running()) world.objects.release(shot);
    const Ship* shot_target = world.objects.find<Enemy>(fleet.shot_target);
    if (!shot_target) return shot.velocity();
    return approach(shot.position, shot_target->position, world.rules().turning.shot_speed) - shot.position;
}

bool land_turn_shot(World& world, const Bullet& shot) {
    FleetState& fleet = world.fleets[shot.seat()];
    const float radius = shot.kind(world).radius;
    Ship* caught = nullptr;
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        // A target whose flag fell while the shot was in the air is still yours: you pressed in time.
        const bool still_there = enemy.side == Side::hostile && (!enemy.hull().boss() || enemy.surrendering());
        const bool wanted =
            fleet.shot_target == Id::none ? eligible(enemy) : enemy.id() == fleet.shot_target && still_there;
        if (!caught && wanted && enemy.hull().hitbox.touches(enemy.position, shot.position, radius)) caught = &enemy;
    });
    if (!caught || !fleet.on_field()) return false;

    // The price may have risen since the shot was fired, with the loss of an ally that lowered it.
    fleet.charge -= std::min(price_of(world, shot.seat(), caught->id()), std::max(fleet.charge, 0.0f));
    fleet.shot_target = fleet.marked = Id::none;
    fleet.turn_shot = {};
    cancel_bullets(world, BulletCancelReward::nothing, Circle{caught->position, world.rules().turning.clears_bullets});
    turn(world, *caught, shot.seat());
    return true;
}

void turn(World& world, Ship& enemy, PlayerIndex seat) {
    if (auto* surrender = enemy.components.get<Surrender>()) {
        surrender->accept(enemy, world, seat);
        return;
    }
    if (const int size = squadron_size(world, enemy); size > 1) {
        Event squadron = enemy.event(EventKind::squadron_turned);
        squadron.seat = seat;
        squadron.amount = size;
        world.report(squadron);
    }
    int gain = bring_over(world, enemy, seat);
    world.objects.for_each<Enemy>([&](Enemy& other) {
        if (follows(other, enemy.id())) gain += bring_over(world, other, seat);
    });
    if (const std::optional<ChainRules>& chain = world.rules().chain)
        raise_chain(world, std::min(gain, chain->most_at_once), enemy.position);
}

void defect(World& world, Ship& copy, PlayerIndex seat) {
    const int post = free_post(world);
    cast_off_and_change_sides(world, copy, seat);
    turn_half_round(copy);
    make_consort(copy, post);
    const bool worthless = std::exchange(copy.worthless, true);
    world.report(copy.event(EventKind::defected,
                            worthless ? 0 : award(world, {ScoreSource::turnings, copy.hull().score, seat})));
}

void turn_back(World& world, Ship& ally) {
    ally.components.remove<Ally>();
    ally.pose = {};
    change_sides(world, ally, Side::hostile, ally.seat);
}

void steal(World& world, Ship& ally) {
    const Vec2 post = post_for(world, ally);
    ally.harmless = false;
    turn_back(world, ally);
    ally.remove_controller();
    ally.pose.rotation = 180;
    ally.jump_to(ally.position);
    Health health = Health::of(world, world.rules().theft.health * ally.hull().slots);
    health.has_shown_flag = true;
    ally.components.add(StolenController{.post = post});
    ally.components.add(health);
    world.report(ally.event(EventKind::stolen));
}

}  // namespace turncoat

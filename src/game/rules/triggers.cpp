#include "game/rules/triggers.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

bool is_cause(const Event& event, TriggerCause cause, const Ship& ship) {
    const bool own = event.subject == ship.id();
    const bool in_fleet = event.seat == ship.seat;
    switch (event.kind) {
        case EventKind::volley:
        case EventKind::ally_volley: return cause == TriggerCause::volley && own;
        case EventKind::ally_hit:
        case EventKind::deflected: return cause == TriggerCause::hit && own;
        case EventKind::kill: return cause == TriggerCause::kill && in_fleet;
        case EventKind::turned: return cause == TriggerCause::turn && in_fleet;
        case EventKind::graze: return cause == TriggerCause::graze && in_fleet;
        case EventKind::promoted: return cause == TriggerCause::promotion && in_fleet;
        case EventKind::sacrifice: return cause == TriggerCause::sacrifice && in_fleet;
        default: return false;
    }
}

// A ship that scores nothing can come again and again, so it must not be a way to medals or the chain either.
bool could_be_milked(const Event& cause, EffectKind effect) {
    const bool worthless = (cause.kind == EventKind::kill || cause.kind == EventKind::turned) && cause.points == 0;
    return worthless && (effect == EffectKind::medals || effect == EffectKind::chain);
}

// `where` is the place of its cause.
void run_effect(World& world, const Ship& ship, const Trigger& trigger, Vec2 where) {
    switch (trigger.effect) {
        case EffectKind::volley: fire_once(world, ship, trigger.weapon); break;
        case EffectKind::blast:
            world.report({EventKind::blast, where, trigger.radius});
            hurt_enemies(world, {where, trigger.radius}, trigger.amount, ship.seat);
            break;
        case EffectKind::clear:
            world.report({EventKind::pulse, where, trigger.radius});
            cancel_bullets(world, BulletCancelReward::nothing, Circle{where, trigger.radius});
            break;
        case EffectKind::charge:
            world.fleets[ship.seat].earn_charge(static_cast<float>(trigger.amount), world.rules().charge);
            break;
        case EffectKind::mend:
            for (int left = trigger.amount; left > 0 && mend(world, ship.seat);) --left;
            break;
        case EffectKind::chain: raise_chain(world, trigger.amount, where); break;
        case EffectKind::medals: scatter_medals(world, where, trigger.amount, false); break;
        case EffectKind::launch:
            if (!can_launch(world, ship, *trigger.hull)) return;
            launch_escort(world, ship, *trigger.hull);
            break;
    }
    world.report({.kind = EventKind::ability, .position = where, .subject = ship.id(), .seat = ship.seat});
}

// Calls `visit` with each trigger that is on duty, and a function that counts one of its causes.
void for_each_trigger(World& world, auto&& visit) {
    world.objects.for_each<Player>([&](Player& ship) {
        auto* runner = ship.components.get<PerkRunner>();
        if (!runner || !world.fleets[ship.seat].on_field() || !on_duty(world, ship)) return;
        const std::vector<Trigger>& triggers = runner->def->at(ship.rank).triggers;
        for (std::size_t i = 0; i < triggers.size(); ++i) {
            visit(ship, triggers[i], [&](Vec2 where) {
                if (++runner->causes_seen[i] < triggers[i].every) return;
                runner->causes_seen[i] = 0;
                run_effect(world, ship, triggers[i], where);
            });
        }
    });
}

}  // namespace

void run_triggers(World& world) {
    bool any = false;
    for_each_trigger(world, [&](const Ship& ship, const Trigger& trigger, auto&& count) {
        any = true;
        if (trigger.cause == TriggerCause::tick) count(ship.position);
    });
    // An effect's own events are causes too, so what a blast kills can explode in turn. Enemies run out, so it ends.
    for (std::size_t i = 0; any && i < world.events().size(); ++i) {
        const Event event = world.events()[i];
        for_each_trigger(world, [&](const Ship& ship, const Trigger& trigger, auto&& count) {
            if (is_cause(event, trigger.cause, ship) && !could_be_milked(event, trigger.effect)) count(event.position);
        });
    }
}

}  // namespace turncoat

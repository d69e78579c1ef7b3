#include "game/rules/triggers.hpp"

#include "game/expedition/boons.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/effects.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// Calls `visit` with each trigger that is on duty, and a function that counts one of its causes.
void for_each_trigger(World& world, auto&& visit) {
    const auto offer = [&](const Ship& ship, const Trigger& trigger, int& causes_seen) {
        visit(ship, trigger, [&](Vec2 where, const HullKind* about) {
            if (++causes_seen < trigger.every) return;
            causes_seen = 0;
            if (run_effect(world, ship, trigger, where, 1, about))
                world.report({.kind = EventKind::ability, .position = where, .subject = ship.id(), .seat = ship.seat});
        });
    };
    world.objects.for_each<Player>([&](Player& ship) {
        auto* runner = ship.components.get<PerkRunner>();
        if (!runner || !world.fleets[ship.seat].on_field() || !on_duty(world, ship)) return;
        const std::vector<Trigger>& triggers = runner->def->at(ship.rank).triggers;
        // An effect can merge the ship away, and its runner with it.
        for (std::size_t i = 0; i < triggers.size() && ship.components.has<PerkRunner>(); ++i)
            offer(ship, triggers[i], runner->causes_seen[i]);
    });
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        for (HeldPowerUp& held : world.fleets[seat].power_ups) {
            const Player* flagship = world.fleets[seat].on_field() ? world.flagship(seat) : nullptr;
            const std::vector<Trigger>& triggers = held.pickup->power_up->perks.triggers;
            for (std::size_t i = 0; flagship != nullptr && i < triggers.size(); ++i)
                offer(*flagship, triggers[i], held.causes_seen.at(i));
        }
    }
}

void offer_to_perks(World& world, const Event& event) {
    const std::optional<TriggerCause> cause = cause_of(event);
    if (!cause) return;
    const bool own = is_own(*cause);
    for_each_trigger(world, [&](const Ship& ship, const Trigger& trigger, auto&& count) {
        const bool concerns_it = own ? event.subject == ship.id() : event.seat == ship.seat;
        if (trigger.cause == cause && concerns_it && !could_be_milked(event, trigger.effect))
            count(event.position, event.hull);
    });
}

}  // namespace

std::optional<TriggerCause> cause_of(const Event& event) {
    switch (event.kind) {
        case EventKind::volley:
        case EventKind::ally_volley: return TriggerCause::volley;
        case EventKind::ally_hit:
        case EventKind::deflected: return TriggerCause::hit;
        case EventKind::kill: return TriggerCause::kill;
        case EventKind::turned: return TriggerCause::turn;
        case EventKind::graze: return TriggerCause::graze;
        case EventKind::promoted: return TriggerCause::promotion;
        case EventKind::sacrifice: return TriggerCause::sacrifice;
        case EventKind::blown_up: return TriggerCause::blast_kill;
        case EventKind::ally_lost:
        case EventKind::ally_retired: return TriggerCause::loss;
        case EventKind::medal: return TriggerCause::medal;
        case EventKind::cashed: return TriggerCause::cash;
        case EventKind::struck: return TriggerCause::struck;
        case EventKind::stop_began: return TriggerCause::stop;
        default: return std::nullopt;
    }
}

bool could_be_milked(const Event& cause, EffectKind effect) {
    const bool worthless = (cause.kind == EventKind::kill || cause.kind == EventKind::turned) && cause.points == 0;
    return (worthless || cause.kind == EventKind::medal) &&
           (effect == EffectKind::medals || effect == EffectKind::chain);
}

void run_triggers(World& world) {
    // An effect's own events are causes too, so what a blast kills can explode in turn. Each effect that
    // makes a cause uses up an enemy, an ally or a rank, so it ends.
    const bool has_boons = world.expedition() != nullptr;
    bool has_perks = false;
    for_each_trigger(world, [&](const Ship& ship, const Trigger& trigger, auto&& count) {
        has_perks = true;
        if (trigger.cause == TriggerCause::tick) count(ship.position, nullptr);
    });
    if (has_boons) tick_boons(world);
    for (std::size_t i = 0; (has_perks || has_boons) && i < world.events().size(); ++i) {
        const Event event = world.events()[i];
        if (has_perks) offer_to_perks(world, event);
        if (has_boons) offer_to_boons(world, event);
    }
}

}  // namespace turncoat

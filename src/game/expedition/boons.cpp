#include "game/expedition/boons.hpp"

#include <algorithm>

#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/effects.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/triggers.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void note_modified(Expedition& expedition) {
    expedition.modified.reset();
    for (const HeldBoon& held : expedition.held) {
        for (const Bonus& bonus : held.boon->bonuses) {
            for (std::size_t i = 0; i < stat_count; ++i) {
                if (bonus.perks.own[static_cast<Stat>(i)] != Modifier{}) expedition.modified.set(i);
            }
        }
    }
}

int count_allies(const World& world, PlayerIndex seat) {
    int allies = 0;
    for_each_ally(world, seat, [&](const Ship& /*ally*/) { ++allies; });
    return allies;
}

bool can_promote(const World& world, PlayerIndex seat) {
    bool any = false;
    for_each_ally(world, seat, [&](const Ship& ally) { any = any || can_rise(ally); });
    return any;
}

// A player who is out of lives pays nothing, and so does not stand in the other's way.
bool can_pay(const World& world, PlayerIndex seat, const Trigger& price) {
    const FleetState& fleet = world.fleets[seat];
    if (fleet.lives == 0) return true;
    switch (price.effect) {
        case EffectKind::life: return fleet.lives + price.amount > 0;
        case EffectKind::gun: return fleet.gun_level + price.amount >= 0;
        case EffectKind::dismiss: return count_allies(world, seat) >= price.amount;
        case EffectKind::forget: return world.expedition()->count_to_give_up() >= price.amount;
        case EffectKind::promote: return can_promote(world, seat);
        default: return true;
    }
}

void run_at_once(World& world, const Trigger& effect) {
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        const Player* flagship = world.fleets[seat].lives > 0 ? world.flagship(seat) : nullptr;
        if (flagship) run_effect(world, *flagship, effect, flagship->position);
        world.commit();
        // The last few are about the run, which the players share.
        if (flagship && effect.effect >= EffectKind::reroll) return;
    }
}

/// One trigger of a boon that is held.
struct BoonTrigger {
    // Counts one cause, and returns whether that makes it due.
    bool count() const {
        if (rest.running() || ++causes_seen < trigger.every) return false;
        causes_seen = 0;
        return true;
    }

    // An ally's fire grows with its rank. All other damage by a boon grows with the enemy's toughness.
    void act(World& world, const Ship& ship, const Event* cause) const {
        const bool is_fire = trigger.effect == EffectKind::volley || trigger.effect == EffectKind::beam;
        if (trigger.with_fire && !world.expedition()->situations[ship.seat].firing) return;
        const Vec2 where = cause ? cause->position : ship.position;
        const float strength = is_fire && ship.components.has<Ally>() ? 1 : world.stage.plan().toughness;
        if (!run_effect(world, ship, trigger, where, strength, cause ? cause->hull : nullptr)) return;
        rest.start(trigger.rest);
        world.report({.kind = EventKind::boon_acted, .position = where, .seat = ship.seat, .amount = place});
    }

    // By each ship that the bonus is for, or once by the flagship if it is for them all.
    void act_for_fleet(World& world, PlayerIndex seat, const Event* cause) const {
        world.objects.for_each<Player>([&](const Player& ship) {
            const bool acts =
                bonus.to == Scope::all ? ship.id() == world.fleets[seat].flagship : applies_to(bonus, ship);
            if (acts && ship.seat == seat && on_duty(world, ship)) act(world, ship, cause);
        });
    }

    bool ready_for(const World& world, PlayerIndex seat) const {
        return world.fleets[seat].on_field() && in_force(*world.expedition(), bonus, seat);
    }

    const Bonus& bonus;
    const Trigger& trigger;
    int& causes_seen;
    Timer& rest;
    int place;
};

void for_each_boon_trigger(Expedition& expedition, auto&& visit) {
    int place = 0;
    for (HeldBoon& held : expedition.held) {
        std::size_t slot = 0;
        for (const Bonus& bonus : held.boon->bonuses) {
            for (const Trigger& trigger : bonus.perks.triggers) {
                visit(BoonTrigger{bonus, trigger, held.causes_seen.at(slot), held.rests.at(slot), place});
                ++slot;
            }
        }
        ++place;
    }
}

}  // namespace

void hold_boon(Expedition& expedition, const Boon& boon) {
    expedition.held.push_back({&boon});
    note_modified(expedition);
}

void drop_boon(Expedition& expedition, const Boon& boon) {
    expedition.held.erase_if([&](const HeldBoon& held) { return held.boon == &boon; });
    note_modified(expedition);
}

bool can_afford(const World& world, const Boon& boon) {
    return std::ranges::all_of(
        boon.at_once, [&](const Trigger& price) { return can_pay(world, 0, price) && can_pay(world, 1, price); });
}

void take_boon(World& world, const Boon& boon) {
    for (const Trigger& effect : boon.at_once) run_at_once(world, effect);
    hold_boon(*world.expedition(), boon);
    settle_fleet(world);
}

void take_stock(World& world, const Input& input) {
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat) {
        const PlayerInput& hands = input.seats[seat];
        const bool focused = hands.holds(Button::focus);
        // In the order of Condition.
        const std::array<bool, condition_count> holds{
            true, focused, !focused, hands.throttle == 0, world.fleets[seat].lives == 1, world.stage.held()};
        Situation& situation = world.expedition()->situations[seat];
        for (std::size_t i = 0; i < holds.size(); ++i) situation.holds[i] = holds[i];

        situation.firing = hands.holds(Button::fire);

        DistinctHulls hulls;
        for_each_ally(world, seat, [&](const Ship& ally) { hulls.add(ally.hull()); });
        // In the order of Per.
        situation.counts = {1, static_cast<float>(std::max(slots_per_fleet(world) - filled_slots(world, seat), 0)),
                            static_cast<float>(count_allies(world, seat)), static_cast<float>(hulls.size()),
                            static_cast<float>(world.chain.level - 1)};
    }
}

bool applies_to(const Bonus& bonus, const Ship& ship) {
    const bool ally = ship.components.has<Ally>();
    switch (bonus.to) {
        case Scope::all: return true;
        case Scope::flagship: return ship.components.has<Flagship>();
        case Scope::allies: return ally;
        case Scope::recruits: return ally && ship.rank == Rank::recruit;
        case Scope::ranked: return ally && ship.rank != Rank::recruit;
        case Scope::heavy: return ally && ship.hull().heavy();
        case Scope::of_class: return ship.hull().in_class(bonus.ship_class);
    }
    return false;
}

bool in_force(const Expedition& expedition, const Bonus& bonus, PlayerIndex seat) {
    return expedition.situations[seat].holds[static_cast<std::size_t>(bonus.when)];
}

Modifier modifier_from_boons(const Expedition& expedition, PlayerIndex seat, const Ship* ship, Stat which) {
    // Far past any use, and low enough that no number of them can overflow.
    constexpr float most_times = 1000;
    Modifier all;
    for (const HeldBoon& held : expedition.held) {
        for (const Bonus& bonus : held.boon->bonuses) {
            const Modifier each = bonus.perks.own[which];
            if (each == Modifier{} || !in_force(expedition, bonus, seat) || (ship && !applies_to(bonus, *ship)))
                continue;
            const float count = expedition.situations[seat].counts.at(static_cast<std::size_t>(bonus.per));
            all.stack({each.add * count, std::max(1 + (each.times - 1) * count, 0.0f)});
            all.times = std::min(all.times, most_times);
        }
    }
    return all;
}

const FormationDef* formation_from_boons(const Expedition& expedition) {
    for (const HeldBoon& held : expedition.held) {
        if (const std::optional<FormationDef>& formation = held.boon->formation) return &*formation;
    }
    return nullptr;
}

Rig rig_of(const Expedition& expedition, const Ship& ship) {
    const auto is_for_all = [](const Bonus& bonus) { return bonus.to == Scope::all; };
    const auto is_for_it = [&](const Bonus& bonus) { return bonus.to != Scope::all && applies_to(bonus, ship); };
    for (const HeldBoon& held : expedition.held) {
        if (held.boon->rig != Rig::none && ship.components.has<Ally>() &&
            (std::ranges::any_of(held.boon->bonuses, is_for_it) || std::ranges::all_of(held.boon->bonuses, is_for_all)))
            return held.boon->rig;
    }
    return Rig::none;
}

void tick_boons(World& world) {
    if (world.stage.over()) return;
    for_each_boon_trigger(*world.expedition(), [&](const BoonTrigger& one) {
        one.rest.tick();
        if (one.trigger.cause != TriggerCause::tick || !one.count()) return;
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
            if (one.ready_for(world, seat)) one.act_for_fleet(world, seat, nullptr);
        }
    });
}

void offer_to_boons(World& world, const Event& event) {
    const std::optional<TriggerCause> cause = cause_of(event);
    if (!cause) return;
    const Player* subject = is_own(*cause) ? world.objects.find<Player>(event.subject) : nullptr;
    if (is_own(*cause) && !subject) return;
    const PlayerIndex seat = subject ? subject->seat : event.seat;
    for_each_boon_trigger(*world.expedition(), [&](const BoonTrigger& one) {
        if (one.trigger.cause != cause || !one.ready_for(world, seat) || could_be_milked(event, one.trigger.effect))
            return;
        if ((subject && !applies_to(one.bonus, *subject)) || !one.count()) return;
        if (subject) {
            one.act(world, *subject, &event);
        } else {
            one.act_for_fleet(world, seat, &event);
        }
    });
}

}  // namespace turncoat

#include "game/rules/effects.hpp"

#include <algorithm>
#include <tuple>

#include "core/fixed_vector.hpp"
#include "game/expedition/offers.hpp"
#include "game/expedition/waves.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/consorts.hpp"
#include "game/rules/firing.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

bool can_be_struck(const World& world, const Enemy& enemy) {
    return enemy.components.has<Health>() && in_action(world, enemy) && !out_of_range(world, enemy);
}

Enemy* nearest_enemy(World& world, Circle area, auto&& wanted) {
    Enemy* nearest = nullptr;
    world.objects.for_each<Enemy>([&](Enemy& enemy) {
        if (!within(enemy.position, area.centre, area.radius) || !wanted(enemy)) return;
        if (!nearest || length_squared(enemy.position - area.centre) < length_squared(nearest->position - area.centre))
            nearest = &enemy;
    });
    return nearest;
}

void report_arc(World& world, Vec2 from, Vec2 to) {
    world.report(
        {.kind = EventKind::arc, .position = from, .size = distance(from, to), .rotation = bearing(to - from)});
}

/// One running of an effect. Each function returns whether it found anything to act on.
struct Casting {
    int scaled(int damage) const {
        return static_cast<int>(std::min(static_cast<float>(damage) * strength, 60'000.0f));
    }
    FleetState& fleet() const { return world.fleets[ship.seat]; }

    bool volley() const {
        WeaponKind weapon = trigger.weapon;
        weapon.damage = scaled(weapon.damage);
        fire_once(world, ship, weapon, trigger.there ? std::optional(where) : std::nullopt);
        return true;
    }

    bool blast() const {
        blast_enemies(world, {where, trigger.radius}, scaled(trigger.amount), ship.seat);
        return true;
    }

    bool clear() const {
        world.report({EventKind::pulse, where, trigger.radius});
        cancel_bullets(world, BulletCancelReward::nothing, Circle{where, trigger.radius});
        return true;
    }

    bool launch() const {
        if (!trigger.hull || !can_launch(world, ship, *trigger.hull)) return false;
        launch_escort(world, ship, *trigger.hull);
        return true;
    }

    // Straight up, through everything. Unless it starts at its cause, the ship feeds it to its flagship.
    bool beam() const {
        const Player* flagship = world.flagship(ship.seat);
        if (!flagship) return false;
        const Vec2 from = trigger.there ? where : flagship->position;
        const int damage = damage_of(world, ship, {.damage = scaled(trigger.amount)});
        world.objects.for_each<Enemy>([&](Enemy& enemy) {
            const Vec2 nearest{from.x, std::min(enemy.position.y + enemy.hull().hitbox.offset.y, from.y)};
            if (can_be_struck(world, enemy) && enemy.hull().hitbox.touches(enemy.position, nearest, trigger.radius))
                hurt_enemy(world, enemy, damage, ship.seat);
        });
        world.report({.kind = EventKind::beam,
                      .position = from,
                      .size = trigger.radius,
                      .subject = ship.id(),
                      .seat = ship.seat});
        return true;
    }

    // From each ship that it strikes it leaps to the nearest that it has not.
    bool arc() const {
        FixedVector<Id, 16> struck;
        Vec2 from = where;
        for (int leap = 0; leap < trigger.count; ++leap) {
            Enemy* next = nearest_enemy(world, {from, trigger.radius}, [&](const Enemy& enemy) {
                return can_be_struck(world, enemy) && std::ranges::count(struck, enemy.id()) == 0;
            });
            if (next == nullptr || !struck.push_back(next->id())) break;
            report_arc(world, from, next->position);
            from = next->position;
            hurt_enemy(world, *next, scaled(trigger.amount), ship.seat);
        }
        return !struck.empty();
    }

    // Not a boss or its parts, whose figures are drawn whole or not at all.
    bool jam() const {
        bool any = false;
        world.objects.for_each<Enemy>([&](Enemy& enemy) {
            const bool armed = enemy.components.has<Weapon>();
            const bool proof = enemy.side != Side::hostile || enemy.hull().boss() || enemy.components.has<Attachment>();
            if (!armed || proof || !within(enemy.position, where, trigger.radius)) return;
            hold_fire(world, enemy, trigger.amount);
            world.report(enemy.event(EventKind::jammed));
            any = true;
        });
        return any;
    }

    // A boss's surrender is the player's to take.
    bool turn_nearest() const {
        Enemy* enemy = nearest_enemy(world, {where, trigger.radius}, [&](const Enemy& other) {
            return eligible(other) && !other.surrendering() && !other.harmless && other.id() != fleet().shot_target;
        });
        if (!enemy) return false;
        report_arc(world, where, enemy->position);
        turn(world, *enemy, ship.seat);
        return true;
    }

    // With no hull, it is another of the one that caused it.
    bool consort() const {
        const HullKind* hull = trigger.hull ? trigger.hull : about;
        const int most = most_posts(trigger.station);
        // Those that were sent in this tick are yet to be born, and free_post does not see them.
        const std::size_t unborn = world.objects.size_after_commit<Player>() - world.objects.all<Player>().size();
        const int first = free_post(world, trigger.station) + static_cast<int>(unborn);
        if (!hull || !can_be_promised(*hull) || first >= most) return false;
        for (int post = first; post < std::min(first + trigger.count, most); ++post)
            spawn(world, hull, where, Id::none,
                  {.side = Side::friendly,
                   .seat = ship.seat,
                   .worthless = true,
                   .grows = true,
                   .post = post,
                   .post_at = trigger.station});
        return true;
    }

    bool rescue() const {
        if (fleet().life != FlagshipStatus::struck) return false;
        fleet().life = FlagshipStatus::flying;
        fleet().life_timer = {};
        fleet().safe.extend_to(trigger.amount);
        world.report({.kind = EventKind::rescued, .position = where, .seat = ship.seat});
        return true;
    }

    bool revenge() const {
        const pattern::ScriptId script = world.scripts.start(*trigger.weapon.pattern);
        run_script(world, script, {.position = where, .bullet = trigger.weapon.bullet});
        world.scripts.release(script);
        return true;
    }

    bool promote() const {
        bool any = false;
        for (int left = trigger.amount; left > 0 && promote_least(world, ship.seat); --left) any = true;
        return any;
    }

    bool dismiss() const {
        for (int left = trigger.amount; left > 0; --left) {
            const Ship* ally = trigger.best ? best_ally(world, ship.seat) : nullptr;
            if (!ally) ally = next_out(world, ship.seat);
            if (ally) retire(world, *ally, 0);
        }
        return true;
    }

    // With no hull, it is another of the ally that is nearest to its next rank.
    bool recruit() const {
        const Ship* model = first_ally(
            world, ship.seat, [&](const Ship& ally) { return std::tuple(!can_rise(ally), -value_of(world, ally)); });
        const HullKind* hull =
            trigger.hull != nullptr || model == nullptr || !can_rise(*model) ? trigger.hull : &model->hull();
        for (int left = trigger.count; hull != nullptr && left > 0; --left)
            world.expedition()->arriving.push_back({{hull, std::max(trigger.rank, hull->least_rank)}, ship.seat});
        return hull != nullptr;
    }

    bool change_gun() const {
        if (Player* flagship = world.flagship(ship.seat))
            set_gun_level(world, *flagship, fleet().gun_level + trigger.amount);
        return true;
    }

    World& world;
    const Ship& ship;
    const Trigger& trigger;
    Vec2 where;
    float strength;
    const HullKind* about;
};

}  // namespace

bool run_effect(World& world, const Ship& ship, const Trigger& trigger, Vec2 where, float strength,
                const HullKind* about) {
    constexpr int most_in_hand = 99;
    const Casting casting{world, ship, trigger, where, strength, about};
    FleetState& fleet = world.fleets[ship.seat];
    Expedition* expedition = world.expedition();
    if (trigger.effect >= EffectKind::recruit && expedition == nullptr) return false;
    switch (trigger.effect) {
        case EffectKind::volley: return casting.volley();
        case EffectKind::blast: return casting.blast();
        case EffectKind::clear: return casting.clear();
        case EffectKind::launch: return casting.launch();
        case EffectKind::beam: return casting.beam();
        case EffectKind::arc: return casting.arc();
        case EffectKind::jam: return casting.jam();
        case EffectKind::turn: return casting.turn_nearest();
        case EffectKind::consort: return casting.consort();
        case EffectKind::rescue: return casting.rescue();
        case EffectKind::revenge: return casting.revenge();
        case EffectKind::promote: return casting.promote();
        case EffectKind::dismiss: return casting.dismiss();
        case EffectKind::recruit: return casting.recruit();
        case EffectKind::gun: return casting.change_gun();
        case EffectKind::charge: fleet.earn_charge(static_cast<float>(trigger.amount), world.rules().charge); break;
        case EffectKind::mend:
            for (int left = trigger.amount; left > 0 && mend(world, ship.seat);) --left;
            break;
        case EffectKind::chain: raise_chain(world, trigger.amount, where); break;
        case EffectKind::medals: scatter_medals(world, where, trigger.amount, false); break;
        case EffectKind::safe: fleet.safe.extend_to(trigger.amount); break;
        case EffectKind::life:
            fleet.lives = std::clamp(fleet.lives + trigger.amount, 1, std::max(fleet.lives, most_in_hand));
            break;
        case EffectKind::reroll:
            expedition->rerolls = std::min(expedition->rerolls + trigger.amount, most_in_hand);
            break;
        case EffectKind::offer:
            (trigger.best ? expedition->rare_offers_due : expedition->offers_due) += trigger.amount;
            break;
        case EffectKind::forget: forget_upgrades(world, trigger.amount); break;
    }
    return true;
}

}  // namespace turncoat

#include "game/rules/promotion.hpp"

#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// Only under rules that have them is a ship ever merged.
const PromotionRules& promotion_rules(const World& world) {
    static const PromotionRules none{.set = 1, .heavy_set = 1};
    const std::optional<PromotionRules>& rules = world.rules().promotion;
    return rules ? *rules : none;
}

int recruits_in(const World& world, const Ship& ship) {
    return recruits_in(promotion_rules(world), ship.hull(), ship.rank) + ship.marks;
}

int recruits_for_promotion(const World& world, const Ship& ship) {
    return recruits_in(promotion_rules(world), ship.hull(), rank_above(ship.rank));
}

bool in_one_set(const Ship& one, const Ship& other) {
    return &one.hull() == &other.hull() && one.rank == other.rank && can_rise(one) && can_rise(other);
}

// In the allies that could merge with a ship, apart from the ship itself.
int recruits_in_peers(const World& world, const Ship& ship, PlayerIndex seat) {
    int recruits = 0;
    for_each_ally(world, seat, [&](const Ship& ally) {
        if (ally.id() != ship.id() && in_one_set(ally, ship)) recruits += recruits_in(world, ally);
    });
    return recruits;
}

// The one of its hull that is nearest to its next rank.
auto* dock_for(auto& world, const Ship& recruit, PlayerIndex seat) {
    const auto takes_it = [&](const Ship& ally) {
        return ally.id() != recruit.id() && &ally.hull() == &recruit.hull() && can_rise(ally) && can_rise(recruit) &&
               ally.rank >= recruit.rank;
    };
    auto* host =
        first_ally(world, seat, [&](const Ship& ally) { return std::tuple(!takes_it(ally), ally.rank, -ally.marks); });
    return host != nullptr && takes_it(*host) ? host : nullptr;
}

MergeController& absorb(World& world, Ship& ship, const Ship& host) {
    ship.components.remove<Ally>();
    ship.components.remove_derived_from<BehaviourBase>();
    ship.remove_controller();
    disarm(world, ship);
    ship.pose.alpha = 1;
    world.objects.for_each<Player>([&](Player& other) {
        auto* flight = other.components.get<MergeController>();
        if (flight != nullptr && flight->into == ship.id()) flight->into = host.id();
    });
    return ship.components.add(MergeController{.into = host.id()});
}

// Merges the set that a ship belongs to, if it is whole, and then any that this completes. `last_in` is the
// ship on its way to it, if one is, and `earned` what the rank below has just paid. Returns whether there was a
// promotion.
bool merge_set(World& world, Ship& member, MergeController* last_in = nullptr, std::int64_t earned = 0) {
    const int needed = recruits_for_promotion(world, member);
    if (!can_rise(member) || recruits_in(world, member) + recruits_in_peers(world, member, member.seat) < needed)
        return false;

    // The one that has served longest stays, so that the others are seen to fly into the fleet.
    Ship& host = *first_ally(world, member.seat, [&](const Ship& ally) {
        return std::pair(!in_one_set(ally, member), -ally.components.get<Ally>()->age);
    });
    int recruits = recruits_in(world, host);
    const auto take = [&](Ship& ally) {
        if (ally.id() == host.id() || recruits >= needed || !in_one_set(ally, host)) return;
        recruits += recruits_in(world, ally);
        last_in = &absorb(world, ally, host);
    };
    take(member);
    for_each_ally(world, host.seat, take);

    host.rank = rank_above(host.rank);
    host.marks = host.rank == Rank::ace ? 0 : recruits - needed;
    Ally& state = *host.components.get<Ally>();
    state.pips = full_pips(world, host);
    state.healing = {};

    ++world.stats.promotions;
    const std::int64_t points = std::int64_t{promotion_rules(world).score} * needed * host.hull().slots;
    earned += award(world, {ScoreSource::promotions, points, host.seat});
    if (merge_set(world, host, last_in, earned)) return true;
    if (last_in) {
        last_in->brings = MergeController::Brings::rank;
        last_in->rank = host.rank;
        last_in->points = earned;
    }
    world.report(host.event(EventKind::merging));
    return true;
}

// Of the allies that would have to go to make room for `slots` more, taken as they would come to wear the badge.
int value_displaced(const World& world, const Ship& newcomer, PlayerIndex seat, int slots) {
    int value = 0;
    std::optional<std::pair<OutOrder, Id>> last;
    for (int over = filled_slots(world, seat) + slots - slots_per_fleet(world); over > 0;) {
        const auto key = [&](const Ship& ally) { return std::pair(out_order(world, ally), ally.id()); };
        const auto passed = [&](const Ship& ally) {
            return ally.id() == newcomer.id() || (last && key(ally) <= *last);
        };
        const Ship* next =
            first_ally(world, seat, [&](const Ship& ally) { return std::pair(passed(ally), key(ally)); });
        if (next == nullptr || passed(*next)) break;
        last = key(*next);
        over -= next->hull().slots;
        value += last->first.value;
    }
    return value;
}

void send_away(World& world, const Ship& ally, int medals) {
    retire(world, ally, ally.escort ? 0 : medals);
}

Enlistment outcome_of_swap(const World& world, const Ship& newcomer, int displaced) {
    const int value = value_of(world, newcomer) + class_value(world, newcomer);
    if (value < displaced) return Enlistment::dismissed;
    return value > displaced ? Enlistment::joined : Enlistment::swapped;
}

}  // namespace

int recruits_in(const PromotionRules& rules, const HullKind& hull, Rank rank) {
    const int set = set_size(rules, hull);
    if (rank == Rank::recruit) return 1;
    return rank == Rank::veteran ? set : set * set;
}

int value_of(const World& world, const Ship& ship) {
    return ship.escort ? 0 : recruits_in(world, ship) * ship.hull().slots;
}

OutOrder out_order(const World& world, const Ship& ally) {
    return {.value = value_of(world, ally) + class_value(world, ally),
            .has_peer = recruits_in_peers(world, ally, ally.seat) > 0,
            .pips = ally.components.get<Ally>()->pips};
}

Enlistment enlist(World& world, Ship& ship, Vec2 caught_at) {
    if (!world.rules().promotion) make_room(world, ship);
    take_place(world, ship, caught_at);
    return world.rules().promotion ? settle_in(world, ship) : Enlistment::joined;
}

Enlistment settle_in(World& world, Ship& newcomer) {
    const PlayerIndex seat = newcomer.seat;
    if (merge_set(world, newcomer)) return Enlistment::promoted;
    if (filled_slots(world, seat) <= slots_per_fleet(world)) return Enlistment::joined;

    count_classes(world);
    if (Ship* host = dock_for(world, newcomer, seat)) {
        host->marks += recruits_in(world, newcomer);
        MergeController& flight = absorb(world, newcomer, *host);
        flight.brings = MergeController::Brings::mark;
        return merge_set(world, *host, &flight) ? Enlistment::promoted : Enlistment::docked;
    }

    const Enlistment outcome = outcome_of_swap(world, newcomer, value_displaced(world, newcomer, seat, 0));
    if (outcome == Enlistment::dismissed) {
        send_away(world, newcomer, promotion_rules(world).dismissed_medals);
        return outcome;
    }
    // It stands aside, so that the badge is not on the very ship that room is being made for.
    const Ally place = *newcomer.components.get<Ally>();
    newcomer.components.remove<Ally>();
    while (filled_slots(world, seat) > 0 && filled_slots(world, seat) + newcomer.hull().slots > slots_per_fleet(world))
        send_away(world, *next_out(world, seat), world.rules().score.retired_medals);
    newcomer.components.add(place);
    return outcome;
}

bool can_rise(const Ship& ship) {
    return !ship.escort && ship.rank != Rank::ace;
}

bool promote_least(World& world, PlayerIndex seat) {
    Ship* ally =
        first_ally(world, seat, [&](const Ship& ship) { return std::pair(!can_rise(ship), value_of(world, ship)); });
    if (!ally || !can_rise(*ally) || !world.rules().promotion) return false;
    ally->rank = ally->appearance.rank = rank_above(ally->rank);
    ally->appearance.promoted = 0;
    if (ally->rank == Rank::ace) ally->marks = 0;
    ++world.stats.promotions;
    Event promoted = ally->event(EventKind::promoted);
    promoted.amount = static_cast<int>(ally->rank);
    world.report(promoted);
    merge_set(world, *ally);
    return true;
}

Enlistment prospect_of(const World& world, const Ship& enemy, PlayerIndex seat) {
    if (!world.rules().promotion) return Enlistment::joined;
    const int coming = recruits_in(world, enemy) + squadron_size(world, enemy) - 1;
    const int free_slots = slots_per_fleet(world) - filled_slots(world, seat);
    const bool whole = coming + recruits_in_peers(world, enemy, seat) >= recruits_for_promotion(world, enemy);
    const Ship* host = free_slots < enemy.hull().slots ? dock_for(world, enemy, seat) : nullptr;
    if (host != nullptr && host->rank != enemy.rank) {
        const int gathered = coming + recruits_in(world, *host) + recruits_in_peers(world, *host, seat);
        return gathered >= recruits_for_promotion(world, *host) ? Enlistment::promoted : Enlistment::docked;
    }
    const bool has_room = free_slots >= enemy.hull().slots || host != nullptr;
    const Enlistment swap =
        has_room ? Enlistment::joined
                 : outcome_of_swap(world, enemy, value_displaced(world, enemy, seat, enemy.hull().slots));
    if (whole && can_rise(enemy) && swap != Enlistment::dismissed) return Enlistment::promoted;
    return host != nullptr ? Enlistment::docked : swap;
}

}  // namespace turncoat

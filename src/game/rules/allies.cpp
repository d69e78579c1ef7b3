#include "game/rules/allies.hpp"

#include <tuple>

#include "game/objects/factory.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

bool crowded(const World& world, const Ship& newcomer, Vec2 offset) {
    const float spacing = world.rules().fleet.spacing;
    bool taken = false;
    world.objects.for_each<Ship>([&](const Ship& other) {
        if (other.id() == newcomer.id() || !is_ally_of(other, newcomer.seat) ||
            !other.components.has<FormationController>())
            return;
        taken = taken || length_squared(other.components.get<Ally>()->offset - offset) < spacing * spacing;
    });
    return taken;
}

// The free place nearest to where it was caught, out of that place itself and a fan of others on five rings.
Vec2 find_place(const World& world, const Ship& newcomer, Vec2 caught_at) {
    constexpr int rings = 5;
    constexpr int spokes = 36;
    const FleetRules& rules = world.rules().fleet;
    const float gap = length(caught_at);
    const Vec2 direction = gap > 0 ? caught_at / gap : Vec2{0, -1};
    const Vec2 wanted = direction * std::clamp(gap, rules.nearest, rules.farthest);
    if (!crowded(world, newcomer, wanted)) return wanted;

    std::optional<Vec2> best;
    for (int ring = 0; ring < rings; ++ring) {
        const float reach = mix(rules.nearest, rules.farthest, static_cast<float>(ring) / (rings - 1));
        for (int spoke = 0; spoke < spokes; ++spoke) {
            const Vec2 place = rotated(direction, static_cast<float>(spoke) * 360 / spokes) * reach;
            const bool nearer = !best || length_squared(place - wanted) < length_squared(*best - wanted);
            if (nearer && !crowded(world, newcomer, place)) best = place;
        }
    }
    return best.value_or(wanted);
}

// Pairs to left and right: two abreast of the flagship, and then two ahead of those.
Vec2 opening_place(const FleetRules& rules, std::size_t index) {
    const float side = index % 2 == 0 ? -1 : 1;
    const float reach = mix(rules.nearest, rules.farthest, index % 4 < 2 ? 0.15f : 0.75f);
    return heading(side * (index < 4 ? 95.0f : 45.0f)) * reach;
}

Ship* most_damaged_ally(World& world, PlayerIndex seat) {
    return first_ally(world, seat, [](const Ship& ship) { return ship.components.get<Ally>()->pips; });
}

void end_ally(World& world, Ship& ally, EventKind how) {
    Event end = ally.event(how);
    end.amount = static_cast<int>(ally.rank);
    world.report(end);
    world.objects.release(ally.id());
    ally.components.for_each([&](auto& component) { component.on_kill(ally, world, ally.seat); });
}

}  // namespace

bool on_duty(const World& world, const Ship& ship) {
    return is_ally_of(ship, ship.seat) || ship.id() == world.fleets[ship.seat].flagship;
}

int slots_per_fleet(const World& world) {
    const int share = world.rules().fleet.slots / world.players_present();
    const auto slots = static_cast<int>(run_stat(world, Stat::slots, static_cast<float>(share)));
    return std::clamp(slots, std::min(share, 1), static_cast<int>(FleetRules::most_slots));
}

int filled_slots(const World& world, PlayerIndex seat) {
    int slots = 0;
    for_each_ally(world, seat, [&](const Ship& ship) { slots += ship.hull().slots; });
    return slots;
}

int filled_slots(const World& world) {
    return filled_slots(world, 0) + filled_slots(world, 1);
}

Ship* next_out(World& world, PlayerIndex seat) {
    if (world.rules().promotion)
        return first_ally(world, seat, [&](const Ship& ship) { return out_order(world, ship); });
    return first_ally(world, seat, [&](const Ship& ship) {
        return std::tuple(stat(world, ship, Stat::blast) == 0, ship.hull().heavy(), ship.components.get<Ally>()->pips);
    });
}

const Ship* best_ally(const World& world, PlayerIndex seat, Id apart_from) {
    const auto barred = [&](const Ship& ship) { return ship.escort || ship.id() == apart_from; };
    const Ship* best = first_ally(world, seat, [&](const Ship& ship) {
        return std::tuple(barred(ship), -stat(world, ship, Stat::payout, 1), -value_of(world, ship));
    });
    return best != nullptr && !barred(*best) ? best : nullptr;
}

void take_place(World& world, Ship& ship, Vec2 caught_at) {
    const Player* flagship = world.flagship(ship.seat);
    const bool glides = flagship != nullptr && flagship->components.has<Formation>();
    const Vec2 offset = glides ? caught_at : find_place(world, ship, caught_at);
    ship.components.add(Ally{.offset = offset, .pips = full_pips(world, ship)});
}

void make_room(World& world, const Ship& newcomer) {
    while (filled_slots(world, newcomer.seat) + newcomer.hull().slots > slots_per_fleet(world)) {
        const Ship* worn = most_damaged_ally(world, newcomer.seat);
        if (!worn) return;
        retire(world, *worn, world.rules().score.retired_medals);
    }
}

void retire(World& world, const Ship& ally, int medals) {
    scatter_medals(world, ally.position, medals * ally.hull().slots, true);
    world.report(ally.event(EventKind::ally_retired));
    world.objects.release(ally.id());
}

Id spawn_ally(World& world, FleetEntry entry, PlayerIndex seat, Vec2 position) {
    return spawn(world, entry.hull, position, Id::none,
                 {.side = Side::friendly, .seat = seat, .rank = entry.rank, .worthless = true, .joins_fleet = true});
}

void spawn_starting_fleets(World& world) {
    const Run& run = world.run();
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(run.players); ++seat) {
        std::size_t placed = 0;
        for (const FleetEntry entry : run.starting_fleet()) {
            if (filled_slots(world, seat) + entry.hull->slots > slots_per_fleet(world)) continue;
            spawn_ally(world, entry, seat, world.start_of(seat) + opening_place(world.rules().fleet, placed++));
            // A ship that is yet to be born holds no place, so each lands before the next looks for one.
            world.commit();
        }
    }
    for (int tick = 0; tick < world.rules().heat.rise; ++tick) update_heat(world);
}

bool can_launch(const World& world, const Ship& carrier, const HullKind& hull) {
    const bool room = filled_slots(world, carrier.seat) + hull.slots <= slots_per_fleet(world);
    // A ship that is yet to be born fills no slot, so it must not share its tick with another that wants one.
    const bool rival = world.fleets[carrier.seat].turn_shot.running() ||
                       world.objects.size_after_commit<Player>() > world.objects.count<Player>();
    return room && !rival;
}

void launch_escort(World& world, const Ship& carrier, const HullKind& hull) {
    spawn(world, &hull, carrier.position, Id::none,
          {.side = Side::friendly,
           .seat = carrier.seat,
           .worthless = true,
           .grows = true,
           .joins_fleet = true,
           .escort = true});
}

void hurt_ally(World& world, Ship& ally) {
    const FleetRules& rules = world.rules().fleet;
    Ally& state = *ally.components.get<Ally>();
    if (state.armour_hits++ < static_cast<int>(stat(world, ally, Stat::armour))) {
        world.report(ally.event(EventKind::deflected));
        return;
    }
    state.armour_hits = 0;
    --state.pips;
    ally.components.for_each([&](auto& component) { component.on_hit(ally, world); });
    if (state.pips <= 0) {
        lose_ally(world, ally);
        return;
    }
    // A shield that dropped for as long as a hull does would be no shield.
    state.intangible.start(stat(world, ally, Stat::shield) > 0 ? rules.intangible / 4 : rules.intangible);
    if (!state.healing.running()) state.healing.start(healing_ticks(world, ally));
    world.report({.kind = EventKind::ally_hit, .position = ally.position, .subject = ally.id()});
}

void lose_ally(World& world, Ship& ally) {
    end_ally(world, ally, EventKind::ally_lost);
}

void spend_ally(World& world, Ship& ally) {
    end_ally(world, ally, EventKind::ally_spent);
}

bool mend(World& world, PlayerIndex seat) {
    Ship* patient = most_damaged_ally(world, seat);
    Ally* state = patient ? patient->components.get<Ally>() : nullptr;
    if (state == nullptr || state->pips >= full_pips(world, *patient)) return false;
    if (++state->pips == full_pips(world, *patient)) state->healing = {};
    world.report(patient->event(EventKind::mended));
    return true;
}

void set_adrift(World& world, PlayerIndex seat) {
    const FleetRules& rules = world.rules().fleet;
    world.objects.for_each<Player>([&](Player& ship) {
        const Ally* ally = ship.components.get<Ally>();
        if (!ally || ship.seat != seat) return;
        // Its old place around the point of return, a little ahead: never far to fly, and never touched for free.
        const Vec2 drift_target = world.start_of(seat) + ally->offset * rules.drift_spread + Vec2{0, -rules.nearest};
        ship.remove_controller();
        ship.components.add(DriftController{.drift_target = drift_target, .patience = {rules.adrift}});
    });
}

void rejoin(World& world, Ship& ally) {
    if (!world.rules().promotion) make_room(world, ally);
    const Player& flagship = *world.flagship(ally.seat);
    Vec2& offset = ally.components.get<Ally>()->offset;
    offset = flagship.components.has<Formation>() ? ally.position - flagship.position : find_place(world, ally, offset);
    set_controller(ally);
    world.report(ally.event(EventKind::ally_rejoined));
    if (world.rules().promotion) settle_in(world, ally);
}

}  // namespace turncoat

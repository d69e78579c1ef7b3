#include "game/rules/allies.hpp"

#include <tuple>

#include "game/draw/layers.hpp"
#include "game/objects/factory.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/perks.hpp"
#include "game/rules/score.hpp"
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

// The one that ranks lowest, and of those the oldest.
template <class Rank>
Ship* first_ally(World& world, PlayerIndex seat, Rank&& rank) {
    Ship* first = nullptr;
    world.objects.for_each<Ship>([&](Ship& ship) {
        if (is_ally_of(ship, seat) && (!first || rank(ship) < rank(*first))) first = &ship;
    });
    return first;
}

void make_room(World& world, const Ship& newcomer) {
    while (filled_slots(world, newcomer.seat) + newcomer.hull().slots > slots_per_fleet(world)) {
        const Ship* veteran = most_damaged_ally(world, newcomer.seat);
        if (!veteran) return;
        scatter_medals(world, veteran->position, world.rules().score.retired_medals * veteran->hull().slots, true);
        world.report(veteran->event(EventKind::ally_retired));
        world.objects.release(veteran->id());
    }
}

// Pairs to left and right: two abreast of the flagship, and then two ahead of those.
Vec2 opening_place(const FleetRules& rules, std::size_t index) {
    const float side = index % 2 == 0 ? -1 : 1;
    const float reach = mix(rules.nearest, rules.farthest, index % 4 < 2 ? 0.15f : 0.75f);
    return heading(side * (index < 4 ? 95.0f : 45.0f)) * reach;
}

}  // namespace

int slots_per_fleet(const World& world) {
    return world.rules().fleet.slots / world.run().players;
}

int filled_slots(const World& world, PlayerIndex seat) {
    int slots = 0;
    // Every Ship, because one that was turned earlier in this tick is still among the enemies.
    world.objects.for_each<Ship>([&](const Ship& ship) { slots += is_ally_of(ship, seat) ? ship.hull().slots : 0; });
    return slots;
}

int filled_slots(const World& world) {
    return filled_slots(world, 0) + filled_slots(world, 1);
}

bool is_ally_of(const Ship& ship, PlayerIndex seat) {
    return ship.seat == seat && ship.components.has<Ally>() && !ship.components.has<DriftController>();
}

Ship* most_damaged_ally(World& world, PlayerIndex seat) {
    return first_ally(world, seat, [](const Ship& ship) { return ship.components.get<Ally>()->pips; });
}

Ship* ally_to_sacrifice(World& world, PlayerIndex seat) {
    return first_ally(world, seat, [](const Ship& ship) {
        return std::tuple(perks_of(ship).blast == 0, ship.hull().heavy(), ship.components.get<Ally>()->pips);
    });
}

void add_to_fleet(World& world, Ship& ship, Vec2 caught_at) {
    make_room(world, ship);
    ship.components.add(Ally{.offset = find_place(world, ship, caught_at), .pips = world.rules().fleet.pips});
}

void spawn_starting_fleets(World& world) {
    const Run& run = world.run();
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(run.players); ++seat) {
        for (std::size_t i = 0; i < run.fleet.size(); ++i) {
            const Id id =
                spawn(world, run.fleet[i], world.start_of(seat) + opening_place(world.rules().fleet, i), Id::none,
                      {.side = Side::friendly, .seat = seat, .worthless = true, .joins_fleet = true});
            // A ship that is yet to be born holds no place, so each lands before the next looks for one.
            world.commit();
            Player& ally = *world.objects.find<Player>(id);
            ally.layer = layers::ships;
            ally.drop = nullptr;
        }
    }
    for (int tick = 0; tick < world.rules().heat.rise; ++tick) update_heat(world);
}

void hurt_ally(World& world, Ship& ally) {
    const FleetRules& rules = world.rules().fleet;
    Ally& state = *ally.components.get<Ally>();
    if (state.armour_hits++ < perks_of(ally).armour) {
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
    state.intangible.start(perks_of(ally).shield > 0 ? rules.intangible / 4 : rules.intangible);
    if (!state.healing.running()) state.healing.start(rules.heal_every);
    world.report({.kind = EventKind::ally_hit, .position = ally.position, .subject = ally.id()});
}

void lose_ally(World& world, Ship& ally) {
    world.report(ally.event(EventKind::ally_lost));
    world.objects.release(ally.id());
    ally.components.for_each([&](auto& component) { component.on_kill(ally, world, ally.seat); });
}

void set_adrift(World& world, PlayerIndex seat) {
    world.objects.for_each<Player>([&](Player& ship) {
        const Ally* ally = ship.components.get<Ally>();
        if (!ally || ship.seat != seat) return;
        // Its old place around the point of return, a little ahead: never far to fly, and never touched for free.
        const Vec2 drift_target = world.start_of(seat) + ally->offset + Vec2{0, -world.rules().fleet.nearest};
        ship.remove_controller();
        ship.components.add(DriftController{.drift_target = drift_target, .patience = {world.rules().fleet.adrift}});
    });
}

void rejoin(World& world, Ship& ally) {
    make_room(world, ally);
    Ally& state = *ally.components.get<Ally>();
    state.offset = find_place(world, ally, state.offset);
    set_controller(ally);
    world.report(ally.event(EventKind::ally_rejoined));
}

}  // namespace turncoat

#include "game/expedition/expedition.hpp"

#include <algorithm>
#include <utility>

#include "game/expedition/boons.hpp"
#include "game/expedition/bullet_budget.hpp"
#include "game/expedition/classes.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/promotion.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void land(World& world, const Arrival& arrival) {
    const Player* flagship = world.flagship(arrival.seat);
    if (!flagship || world.fleets[arrival.seat].life == FlagshipStatus::absent) return;
    const Id id =
        spawn_ally(world, arrival.ally, arrival.seat, flagship->position + Vec2{0, world.rules().fleet.nearest});
    world.commit();
    Ship& ally = *world.objects.find<Ship>(id);
    world.report(ally.event(EventKind::ally_rejoined));
    if (world.rules().promotion) settle_in(world, ally);
    world.commit();
}

// A bonus that comes or goes changes how many pips an ally can have.
void fit_pips(World& world) {
    world.objects.for_each<Player>([&](Player& ship) {
        auto* ally = ship.components.get<Ally>();
        if (!ally) return;
        const int full = full_pips(world, ship);
        ally->pips = std::min(ally->pips, full);
        if (ally->pips < full && !ally->healing.running()) ally->healing.start(healing_ticks(world, ship));
    });
}

}  // namespace

bool Expedition::holds(const Boon& boon) const {
    return std::ranges::count(held, &boon, &HeldBoon::boon) > 0;
}

int Expedition::count(Boon::Source source) const {
    return static_cast<int>(std::ranges::count(held, source, [](const HeldBoon& one) { return one.boon->source; }));
}

int Expedition::count_to_give_up() const {
    return static_cast<int>(std::ranges::count_if(held, &Boon::can_be_given_up, &HeldBoon::boon));
}

void Expedition::hash(Hasher& hasher) const {
    hasher.add(route, stops_done, fight_begins, rerolls, offers_due, rare_offers_due, draws);
    if (fire_owed != 0) hasher.add(fire_owed);
    hasher.add(choice.question, choice.answer, choice.opening, choice.closing);
    for (const Option& option : choice.options)
        hasher.add(option.kind, option.stop, option.ally, option.boon ? Name(option.boon->name) : Name());
    for (const HeldBoon& one : held) hasher.add(Name(one.boon->name), one.causes_seen, one.rests);
    for (const Arrival& one : returning) hasher.add(Name(one.ally.hull->name), one.ally.rank, one.seat);
}

std::optional<Expedition> plan_expedition(const Definitions& definitions, const Run& run, const RunOptions& options) {
    if (run.mode->order != StageOrder::expedition) return std::nullopt;
    return Expedition{.rules = &definitions.expedition,
                      .chart = std::make_shared<const Chart>(draw_chart(definitions.expedition, run, options))};
}

void begin_expedition_tick(World& world, const Input& input) {
    take_stock(world, input);
    repay_wave_fire(world);
    if (!std::exchange(world.expedition()->fight_begins, false)) return;
    for (PlayerIndex seat = 0; seat < static_cast<PlayerIndex>(world.run().players); ++seat) {
        if (const Player* flagship = world.flagship(seat)) world.report(flagship->event(EventKind::stop_began));
    }
}

void end_expedition_tick(World& world) {
    for (const Event& event : world.events()) {
        if (event.kind != EventKind::ally_spent || event.amount == 0) continue;
        const Rank lower = std::max(static_cast<Rank>(event.amount - 1), event.hull->least_rank);
        world.expedition()->returning.push_back({{event.hull, lower}, event.seat});
    }
    settle_fleet(world);
}

void settle_fleet(World& world) {
    Expedition& expedition = *world.expedition();
    if (!expedition.arriving.empty()) {
        for (const Arrival& arrival : std::exchange(expedition.arriving, {})) land(world, arrival);
    }
    count_classes(world);
    grant_class_bonuses(world);
    fit_pips(world);

    const auto is_down = [](const FleetState& fleet) { return fleet.life == FlagshipStatus::lost; };
    if (world.result == Result::lost || std::ranges::any_of(world.fleets, is_down)) return;
    expedition.last_fleet.clear();
    world.objects.for_each<Player>([&](const Player& ship) {
        if (ship.components.has<Ally>()) expedition.last_fleet.push_back({{&ship.hull(), ship.rank}, ship.seat});
    });
}

}  // namespace turncoat

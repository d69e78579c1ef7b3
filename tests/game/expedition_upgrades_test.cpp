// Every part of every shipped boon does something, however strong it is.
#include <array>
#include <optional>

#include "game/rules/stats.hpp"
#include "game/rules/triggers.hpp"
#include "game/small_expedition.hpp"
#include "pattern/limits.hpp"

namespace turncoat {
namespace {

// Hurt allies of every class, weight and rank, with an enemy and a bullet on top of them. No tick ever runs.
Trip crowded_scene() {
    Trip trip(shipped(), {.mode = "expedition", .fleet = {"none"}});
    for (const char* ally : {"wasp", "lancer:veteran", "sapper", "bulwark", "crimp"})
        trip.component<Ally>(trip.ally(ally)).pips = 1;
    trip.launch("wasp", trip.beside({0, -10}));
    trip.hostile_bullet(trip.beside({0, -10}));
    trip.world.script_steps = pattern::limits::shared_steps;
    trip.fleet().charge = 0;
    trip.fleet().gun_level = 1;
    Situation& situation = trip.state().situations[0];
    situation.holds.set();
    situation.counts.fill(1);
    situation.firing = true;
    return trip;
}

std::uint64_t scene_print(Trip& trip) {
    trip.world.commit();
    const Expedition& state = trip.state();
    Hasher hasher;
    hasher.add(trip.world.objects, trip.world.fleets, trip.world.chain, state.arriving.size(), state.rerolls,
               state.offers_due, state.rare_offers_due);
    return hasher.value();
}

// A stat is read on top of nothing, unless the game gives it a base. Without one, `times` alone would be idle.
float base_of(Stat which) {
    constexpr std::array from_nothing{Stat::shield, Stat::armour,      Stat::orbit, Stat::magnet,
                                      Stat::pulse,  Stat::mends_every, Stat::ward,  Stat::pierce,
                                      Stat::homing, Stat::splash,      Stat::cools, Stat::charge_per_second};
    return std::ranges::count(from_nothing, which) > 0 ? 0 : 1;
}

bool changes_stat(const Trip& scene, const Bonus& bonus, Stat which) {
    const Boon alone{.bonuses = {bonus}};
    Trip trip = scene;
    hold_boon(trip.state(), alone);
    return std::ranges::any_of(scene.world.objects.all<Player>(), [&](const Player& ship) {
        return stat(trip.world, trip.ship(ship.id()), which, base_of(which)) !=
               stat(scene.world, ship, which, base_of(which));
    });
}

// Null for the tick, which no event stands for.
std::optional<EventKind> event_for(TriggerCause cause) {
    for (int i = 0; i <= static_cast<int>(EventKind::runaway); ++i) {
        if (cause_of({.kind = static_cast<EventKind>(i)}) == cause) return static_cast<EventKind>(i);
    }
    return std::nullopt;
}

bool changes_scene(const Trip& scene, Bonus bonus, Trigger trigger) {
    trigger.every = 1;
    bonus.perks = {.triggers = {trigger}};
    const Boon alone{.bonuses = {bonus}};
    Trip trip = scene;
    if (trigger.cause == TriggerCause::struck) trip.fleet().life = FlagshipStatus::struck;
    // A sacrifice has made the flagship invulnerable by the time that its triggers act.
    if (trigger.cause == TriggerCause::sacrifice || trigger.cause == TriggerCause::cash)
        trip.fleet().safe.start(trip.world.rules().cash.value_or(CashRules{}).safe);
    const std::uint64_t before = scene_print(trip);
    hold_boon(trip.state(), alone);
    tick_boons(trip.world);
    if (const std::optional<EventKind> kind = event_for(trigger.cause)) {
        // A wreck's last shot is held back when it would be unfair.
        const Vec2 where = trigger.effect == EffectKind::revenge ? Vec2{240, 40} : trip.beside({});
        for (const Player& ship : scene.world.objects.all<Player>())
            offer_to_boons(
                trip.world,
                {.kind = *kind, .position = where, .points = 1, .subject = ship.id(), .hull = &hull_named("wasp")});
    }
    return scene_print(trip) != before;
}

// Returns how many modifiers and triggers it has.
int check_bonus(const Trip& scene, const Bonus& bonus) {
    int parts = 0;
    for (std::size_t i = 0; i < stat_count; ++i) {
        if (bonus.perks.own[static_cast<Stat>(i)] == Modifier{}) continue;
        INFO("stat ", i);
        CHECK(changes_stat(scene, bonus, static_cast<Stat>(i)));
        ++parts;
    }
    for (const Trigger& trigger : bonus.perks.triggers) {
        INFO("effect ", static_cast<int>(trigger.effect));
        CHECK(changes_scene(scene, bonus, trigger));
        ++parts;
    }
    return parts;
}

void check_boon(const Trip& scene, const Boon& boon) {
    INFO(boon.name);
    int parts = 0;
    for (const Bonus& bonus : boon.bonuses) parts += check_bonus(scene, bonus);
    for (const Trigger& effect : boon.at_once) {
        INFO("effect ", static_cast<int>(effect.effect));
        const Boon idle;
        const Boon alone{.at_once = {effect}};
        Trip without = scene;
        Trip with = scene;
        take_boon(without.world, idle);
        take_boon(with.world, alone);
        CHECK(scene_print(with) != scene_print(without));
        ++parts;
    }
    CHECK(parts > 0);
}

}  // namespace

TEST_CASE("expedition: every part of every shipped upgrade, class bonus and twist changes something") {
    const Trip scene = crowded_scene();
    const ExpeditionRules& rules = shipped()->expedition;
    for (const Boon& upgrade : rules.upgrades) check_boon(scene, upgrade);
    for (const Boon& twist : rules.twists) check_boon(scene, twist);
    for (const ShipClass& ship_class : rules.classes) {
        for (const Boon& bonus : ship_class.bonuses) check_boon(scene, bonus);
    }
}

}  // namespace turncoat

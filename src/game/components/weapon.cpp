#include "game/components/weapon.hpp"

#include "game/expedition/bullet_budget.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/firing.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr int rest_after_runaway = 5 * ticks_per_second;

// A part fires as the ship that carries it does.
const Ship& carrier_of(const Ship& ship, const World& world) {
    const Ship* parent = world.objects.find<Ship>(world.objects.hierarchy().parent_of(ship.id()));
    return parent ? carrier_of(*parent, world) : ship;
}

bool truce_holds(const World& world) {
    if (world.stage.in_opening_truce()) return true;
    const Enemy* oldest = world.stage.held() ? world.boss() : nullptr;
    return oldest != nullptr && oldest->hull().truce &&
           std::ranges::none_of(world.objects.all<Enemy>(), [](const Enemy& enemy) {
               const auto* boss = enemy.components.get<Boss>();
               return boss != nullptr && boss->phase == Boss::Phase::attacking;
           });
}

bool trigger_pulled(const Ship& ship, const World& world, const Input& input) {
    if (ship.side == Side::hostile) return in_action(world, ship) && !truce_holds(world);
    return input.seats[ship.seat].holds(Button::fire) && world.fleets[ship.seat].life == FlagshipStatus::flying &&
           !carrier_of(ship, world).components.has<DriftController>() &&
           !carrier_of(ship, world).components.has<MergeController>();
}

Shooter shooter_of(const World& world, const Ship& ship, const WeaponKind& kind) {
    const bool hostile = ship.side == Side::hostile;
    const Ship& carrier = carrier_of(ship, world);
    const bool consort = carrier.components.has<ConsortController>();
    return {.position = ship.position + Vec2{kind.muzzle_x, hostile ? kind.muzzle : -kind.muzzle},
            .side = ship.side,
            .seat = ship.seat,
            .bullet = kind.bullet,
            .damage = hostile ? 0 : damage_of(world, carrier, kind),
            .ally = carrier.components.has<Ally>(),
            .aims = kind.aims || consort,
            .rank = hostile ? Rank::recruit : carrier.rank,
            .consort = consort,
            .hull = carrier.hull().boss() ? &carrier.hull() : &ship.hull()};
}

void sound_off(World& world, const Ship& ship, const WeaponKind& kind) {
    if (kind.sound == 0) return;
    world.report(
        {.kind = EventKind::weapon_sounded, .position = ship.position, .subject = ship.id(), .amount = kind.sound});
}

void for_each_weapon(Ship& ship, auto&& visit) {
    if (auto* first = ship.components.get<Weapon>()) visit(*first);
    if (auto* extra = ship.components.get<ExtraWeapons>()) std::ranges::for_each(extra->weapons, visit);
}

}  // namespace

void Weapon::update(Ship& ship, World& world, const Input& input) {
    const bool pulled = trigger_pulled(ship, world, input);
    const bool hostile = ship.side == Side::hostile;
    if (hostile && !pulled) {
        // It breaks off at once, and its reload waits until it is back in action.
        if (volley != pattern::ScriptId::none) end_volley(ship, world);
        return;
    }
    owed += hostile ? world.tempo() : stat(world, carrier_of(ship, world), Stat::fire_rate, 1);
    const int steps = static_cast<int>(owed);
    owed -= static_cast<float>(steps);
    for (int i = 0; i < steps; ++i) step(ship, world, pulled);
}

void Weapon::step(Ship& ship, World& world, bool pulled) {
    if (volley == pattern::ScriptId::none) {
        const bool loaded = !reload.running();
        reload.tick();
        if (!loaded || !pulled) return;
        if (ship.side == Side::hostile && !waves_may_open_fire(world)) {
            start_reload(ship, world);
            return;
        }
        volley = world.scripts.start(*kind->pattern);
        if (ship.id() == world.fleets[ship.seat].flagship) world.report(ship.event(EventKind::volley));
        if (ship.components.has<Ally>() && !extra) world.report(ship.event(EventKind::ally_volley));
    }

    const std::size_t bullets = world.objects.size_after_commit<Bullet>();
    const pattern::ScriptResult outcome = run_script(world, volley, shooter_of(world, ship, *kind));
    if (world.objects.size_after_commit<Bullet>() > bullets) {
        ship.appearance.fired = 0;
        sound_off(world, ship, *kind);
    }
    if (outcome.finished || outcome.vanished) end_volley(ship, world);
    // With no reload it would spend its whole budget of steps again in every tick.
    if (outcome.runaway) reload.extend_to(rest_after_runaway);
}

void Weapon::end_volley(const Ship& ship, World& world) {
    world.scripts.release(std::exchange(volley, pattern::ScriptId::none));
    start_reload(ship, world);
}

void Weapon::start_reload(const Ship& ship, const World& world) {
    const float rate = ship.side == Side::hostile ? 1 + world.heat * world.rules().heat.fire_rate + world.fever() : 1;
    reload.start(static_cast<int>(static_cast<float>(kind->reload) / rate));
}

void Weapon::hash(Hasher& hasher) const {
    hasher.add(kind->bullet->index, kind->damage, volley, reload);
    if (owed != 0) hasher.add(owed);
}

void ExtraWeapons::update(Ship& ship, World& world, const Input& input) {
    for (Weapon& weapon : weapons) weapon.update(ship, world, input);
}

void fire_once(World& world, const Ship& ship, const WeaponKind& kind, std::optional<Vec2> from) {
    Shooter shooter = shooter_of(world, ship, kind);
    shooter.position = from.value_or(shooter.position);
    shooter.retargets = world.rules().fleet.triggers_retarget;
    const pattern::ScriptId script = world.scripts.start(*kind.pattern);
    run_script(world, script, shooter);
    world.scripts.release(script);
    sound_off(world, ship, kind);
}

void arm(World& world, Ship& ship, const WeaponKind& kind) {
    disarm(world, ship);
    ship.components.add(Weapon{.kind = &kind, .reload = {kind.first_volley}});
}

void add_weapon(Ship& ship, const WeaponKind& kind) {
    auto* extra = ship.components.get<ExtraWeapons>();
    if (extra == nullptr) extra = &ship.components.add<ExtraWeapons>();
    extra->weapons.push_back({.kind = &kind, .reload = {kind.first_volley}, .extra = true});
}

void disarm(World& world, Ship& ship) {
    for_each_weapon(ship, [&](const Weapon& weapon) {
        if (weapon.volley != pattern::ScriptId::none) world.scripts.release(weapon.volley);
    });
    ship.components.remove<Weapon, ExtraWeapons>();
}

void hold_fire(World& world, Ship& ship, int ticks) {
    for_each_weapon(ship, [&](Weapon& weapon) {
        if (weapon.volley != pattern::ScriptId::none) weapon.end_volley(ship, world);
        weapon.reload.extend_to(ticks);
    });
}

}  // namespace turncoat

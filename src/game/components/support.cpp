#include "game/components/support.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

void draw_circle(DrawList& list, const SpriteDef& look, const Ship& ship, float radius, float alpha) {
    const float size = 2 * radius / IndicatorSprites::size;
    list.add({look, ship.sprite(list).position, {0, {size, size}, alpha}, layers::smoke});
}

// It waits until a bullet is well inside its circle, so that one pulse catches several. Lances pass.
bool pulse(World& world, Vec2 centre, float radius) {
    const auto caught = [&](const Bullet& bullet, float reach) {
        return bullet.alive() && bullet.hostile() && within(bullet.position, centre, reach) &&
               !bullet.kind(world).lance;
    };
    const auto close = [&](const Bullet& bullet) { return caught(bullet, radius / 2); };
    if (std::ranges::none_of(world.objects.all<Bullet>(), close)) return false;
    world.objects.release_if<Bullet>([&](const Bullet& bullet) { return caught(bullet, radius); });
    world.report({EventKind::pulse, centre, radius});
    return true;
}

}  // namespace

void ShieldAura::draw(DrawList& list, const Ship& ship, const World& world) const {
    if (in_action(world, ship)) draw_circle(list, world.rules().cues.shelter, ship, def->radius, 1);
}

bool sheltered(const World& world, const Ship& enemy) {
    if (screened(world, enemy)) return true;
    const auto covers_it = [&](std::size_t place) {
        const Enemy& other = world.objects.all<Enemy>()[place];
        const auto* shelter = other.components.get<ShieldAura>();
        return shelter != nullptr && other.alive() && in_action(world, other) &&
               within(other.position, enemy.position, shelter->def->radius);
    };
    return !enemy.components.has<ShieldAura>() && std::ranges::any_of(world.broad_phase.shelters(), covers_it);
}

void PerkRunner::update(Ship& ship, World& world, const Input& /*input*/) {
    FleetState& fleet = world.fleets[ship.seat];
    if (!fleet.on_field() || ship.components.has<DriftController>()) return;
    const auto own = [&](Stat which) { return stat(world, ship, which); };
    const auto every = [&](Stat which) { return interval(world, ship, static_cast<int>(own(which))); };
    mending.tick();
    recharging.tick();

    fleet.earn_charge(own(Stat::charge_per_second) / ticks_per_second, world.rules().charge);
    if (own(Stat::mends_every) > 0 && !mending.running() && mend(world, ship.seat))
        mending.start(static_cast<int>(static_cast<float>(every(Stat::mends_every)) / healing_rate(world)));
    if (own(Stat::pulse) > 0 && !recharging.running() && pulse(world, ship.position, own(Stat::pulse)))
        recharging.start(every(Stat::pulse_every));

    Ally* ally = ship.components.get<Ally>();
    if (ally != nullptr && own(Stat::orbit) != 0 && !world.flagship(ship.seat)->components.has<Formation>()) {
        const Vec2 place = heading(bearing(ally->offset) + own(Stat::orbit)) * world.rules().fleet.nearest;
        ally->offset = approach(ally->offset, place, world.rules().fleet.catch_up_speed);
    }
    const float magnet = own(Stat::magnet);
    if (magnet == 0) return;
    world.objects.for_each<Pickup>([&](Pickup& pickup) {
        if (within(pickup.position, ship.position, magnet)) pickup.draw_in();
    });
}

void PerkRunner::draw(DrawList& list, const Ship& ship, const World& world) const {
    const Ally* ally = ship.components.get<Ally>();
    if (ally == nullptr || ship.components.has<DriftController>()) return;
    const IndicatorSprites& cues = world.rules().cues;
    if (stat(world, ship, Stat::shield) > 0)
        draw_circle(list, cues.shield, ship, shield_radius(world, ship), ally->intangible.running() ? 0.2f : 1);
    if (const float ward = stat(world, ship, Stat::ward); ward > 0) draw_circle(list, cues.aura, ship, ward, 1);
    if (const float reach = stat(world, ship, Stat::pulse); reach > 0 && !recharging.running())
        draw_circle(list, cues.aura, ship, reach / 2, 1);
}

}  // namespace turncoat

#include "game/components/health.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/score.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {

Health Health::of(const World& world, int listed, float times) {
    const double toughened = listed * static_cast<double>(world.toughness() * times);
    const int points = static_cast<int>(std::clamp(toughened, 1.0, ranges::points.high));
    return {.points = points, .full = points};
}

void Health::update(Ship& /*ship*/, World& /*world*/, const Input& /*input*/) {
    hurt.tick();
    flag.tick();
}

// However hard the blow, it stops at the flag, so the window to turn a heavy hull cannot be shot past.
void Health::on_hit(Ship& ship, World& world) {
    constexpr int hurt_ticks = 4;
    if (ship.side != Side::hostile) return;
    hurt.start(hurt_ticks);
    ship.appearance.hit = 0;

    const TurningRules& rules = world.rules().turning;
    const int threshold = std::max(1, static_cast<int>(static_cast<float>(full) * rules.flag_health));
    if (!ship.needs_flag() || !ship.hull().turnable() || has_shown_flag || points > threshold) return;
    points = threshold;
    has_shown_flag = true;
    flag.start(static_cast<int>(run_stat(world, Stat::flag_time, static_cast<float>(rules.flag_lasts))));
    world.report({.kind = EventKind::flag_raised, .position = ship.position, .subject = ship.id()});
}

void Health::on_kill(Ship& ship, World& world, PlayerIndex by) {
    if (ship.side != Side::hostile) return;
    ++world.stats.kills;
    const std::int64_t paid = ship.worthless ? 0 : award(world, {ScoreSource::kills, ship.hull().score, by});
    if (!ship.worthless) scatter_medals(world, ship.position, ship.hull().medals, false);
    drop_pickup(world, ship);
    Event kill = ship.event(EventKind::kill, paid);
    kill.seat = by;
    world.report(kill);

    const ChargeRules& charge = world.rules().charge;
    const Player* flagship = world.flagship(by);
    if (flagship && within(flagship->position, ship.position, charge.kill_range)) {
        const std::optional<float> own = ship.hull().charge;
        world.fleets[by].earn_charge(own.value_or(charge.kill), charge);
        if (own != 0.0f) feed_chain(world, &ChainRules::kill);
    }
}

void Health::draw(DrawList& list, const Ship& ship, const World& world) const {
    Sprite hull = ship.sprite(list);
    if (ship.appearance.flashing()) {
        // What is large, or is hit for many seconds on end, would strobe. It only glows.
        constexpr int sturdy = 2000;
        constexpr float large_ship = 24;
        const bool glows = full >= sturdy || ship.extent() > large_ship;
        hull.look.blend = Blend::add;
        hull.pose.alpha *= glows ? 0.14f : 0.9f;
        hull.pose.scale.x *= 1 - 0.2f * std::abs(ship.appearance.bank);
        list.add(hull);
    }
    if (flag.running()) {
        constexpr int ticks_per_frame = 6;
        SpriteDef waving = world.rules().cues.flag;
        waving.frame = static_cast<std::uint16_t>(flag.left / ticks_per_frame);
        list.add({waving, hull.position + Vec2{8, -20}, {.scale = {1.3f, 1.3f}}, layers::cues});
    }
}

}  // namespace turncoat

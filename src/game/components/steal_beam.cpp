#include "game/components/steal_beam.hpp"

#include "game/draw/layers.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
#include "game/rules/turning.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

constexpr int spent_ticks = 18;
constexpr int afterglow_ticks = 18;
constexpr float beam_length = 800;

template <class Test>
Ship* nearest_prey(World& world, Vec2 thief, Test&& test) {
    Ship* nearest = nullptr;
    world.objects.for_each<Player>([&](Player& ship) {
        if (!ship.components.has<Ally>() || ship.components.has<DriftController>() || !test(ship)) return;
        if (!nearest || length_squared(ship.position - thief) < length_squared(nearest->position - thief)) {
            nearest = &ship;
        }
    });
    return nearest;
}

}  // namespace

void StealBeam::start(Ship& /*ship*/, World& /*world*/) {
    wait.start(def->first);
}

void StealBeam::update(Ship& ship, World& world, const Input& /*input*/) {
    spent.tick();
    afterglow = std::max(0, afterglow - 1);
    if (!in_action(world, ship)) {
        if (std::exchange(warning, {}).running()) wait.start(def->every);
        return;
    }
    if (wait.tick()) {
        const Ship* prey = nearest_prey(world, ship.position, [](const Ship& /*ally*/) { return true; });
        if (!prey) {
            wait.start(def->every);
            return;
        }
        target = prey->position;
        warning.start(world.difficulty().lance_warning + world.rules().theft.longer_warning);
        world.report({EventKind::theft_warning, ship.position});
    } else if (warning.tick()) {
        const float angle = bearing(target - ship.position);
        const auto in_beam = [&](const Ship& ally) {
            const Vec2 along = rotated(ally.position - ship.position, -angle);
            return along.y <= 0 && std::abs(along.x) <= def->width / 2 && !warded(world, ally);
        };
        if (Ship* prey = nearest_prey(world, ship.position, in_beam)) steal(world, *prey);
        spent.start(spent_ticks);
        afterglow = afterglow_ticks;
        wait.start(def->every);
    }
}

void StealBeam::draw(DrawList& list, const Ship& ship, const World& world) const {
    if (!warning.running() && afterglow == 0) return;
    const IndicatorSprites& cues = world.rules().cues;
    const Vec2 from = ship.sprite(list).position;
    const auto draw_beam = [&](float width, float alpha) {
        const Vec2 size{width / IndicatorSprites::size, beam_length / IndicatorSprites::size};
        list.add({cues.theft, from, {bearing(target - from), size, alpha}, layers::smoke});
    };
    if (afterglow > 0) {
        const float left = static_cast<float>(afterglow) / afterglow_ticks;
        draw_beam(def->width * left, 1);
        draw_beam(def->width * left / 2, 1);
        return;
    }
    const int whole = world.difficulty().lance_warning + world.rules().theft.longer_warning;
    const float readiness = 1 - static_cast<float>(warning.left) / static_cast<float>(whole);
    draw_beam(def->width, 0.6f);
    draw_beam(def->width * readiness, 0.5f);
}

}  // namespace turncoat

#include "scenes/preview/stage_preview.hpp"

namespace turncoat {
namespace {

const Boss* fighting_boss(const World& world) {
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    return boss && boss->phase != Boss::Phase::arriving ? boss : nullptr;
}

bool has_reached(const World& world, const StagePosition& bookmark) {
    const Boss* boss = fighting_boss(world);
    if (!boss || world.stage.clock() <= bookmark.bosses_after) return world.stage.clock() >= bookmark.clock;
    return boss->attack >= bookmark.attack || boss->phase == Boss::Phase::dying;
}

}  // namespace

StagePosition StagePosition::of(const World& world) {
    // An edit may move a boss a little, so one that holds the clock near the same place is taken to be the same.
    constexpr int leeway = 10 * ticks_per_second;
    const int now = world.stage.clock();
    const Boss* boss = fighting_boss(world);
    return boss ? StagePosition{now + leeway, now - leeway, boss->attack} : StagePosition{now, now};
}

StagePosition StagePosition::beside(const World& world, bool later) {
    constexpr int stride = 2 * ticks_per_second;
    StagePosition place = of(world);
    if (fighting_boss(world) && (later ? place.attack + 1 < world.boss()->hull().attacks.size() : place.attack > 0)) {
        place.attack = later ? place.attack + 1 : place.attack - 1;
        return place;
    }
    const int now = world.stage.clock();
    return later ? StagePosition{now + stride, now} : StagePosition{now - stride, now - stride};
}

World preview_from(const std::shared_ptr<const Definitions>& definitions, const RunOptions& options,
                   StagePosition bookmark) {
    constexpr std::int64_t longest = std::int64_t{20} * 60 * ticks_per_second;
    World world(definitions, options);
    while (!has_reached(world, bookmark) && !world.stage.over() && world.tick() < longest) {
        for (FleetState& fleet : world.fleets) fleet.safe.extend_to(ticks_per_second);
        world.objects.for_each<Enemy>([&](Enemy& enemy) {
            Boss* boss = enemy.components.get<Boss>();
            if (boss && boss->phase == Boss::Phase::attacking) boss->end_attack(enemy, world, false);
        });
        world.step({});
    }
    return world;
}

void step_preview(World& world, const Input& input) {
    world.step(input);
    // One more than a hit can take, in a mod with a single life too.
    for (FleetState& fleet : world.fleets) fleet.lives = std::max(2, world.rules().flagship.lives);
}

}  // namespace turncoat

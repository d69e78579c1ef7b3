#include "scenes/preview/stage_preview.hpp"

namespace turncoat {
namespace {

const Boss* fighting_boss(const World& world) {
    const Enemy* ship = world.boss();
    const Boss* boss = ship ? ship->components.get<Boss>() : nullptr;
    return boss && boss->phase != Boss::Phase::arriving ? boss : nullptr;
}

bool has_reached(const World& world, const Bookmark& bookmark) {
    const Boss* boss = fighting_boss(world);
    if (!boss || world.stage.clock() <= bookmark.bosses_after) return world.stage.clock() >= bookmark.clock;
    return boss->attack >= bookmark.attack || boss->phase == Boss::Phase::dying;
}

}  // namespace

Bookmark Bookmark::of(const World& world) {
    // An edit may move a boss a little, so one that holds the clock near the same place is taken to be the same.
    constexpr int leeway = 10 * ticks_per_second;
    const int now = world.stage.clock();
    const Boss* boss = fighting_boss(world);
    return boss ? Bookmark{now + leeway, now - leeway, boss->attack} : Bookmark{now, now};
}

Bookmark Bookmark::beside(const World& world, bool later) {
    constexpr int stride = 2 * ticks_per_second;
    Bookmark place = of(world);
    if (fighting_boss(world) && (later ? place.attack + 1 < world.boss()->hull().attacks.size() : place.attack > 0)) {
        place.attack = later ? place.attack + 1 : place.attack - 1;
        return place;
    }
    const int now = world.stage.clock();
    return later ? Bookmark{now + stride, now} : Bookmark{now - stride, now - stride};
}

World rehearse_from(const std::shared_ptr<const Definitions>& definitions, const RunOptions& options,
                    Bookmark bookmark) {
    constexpr std::int64_t longest = std::int64_t{20} * 60 * ticks_per_second;
    World world(definitions, options);
    while (!has_reached(world, bookmark) && !world.stage.over() && world.tick() < longest) {
        for (Fleet& fleet : world.fleets) fleet.safe.extend_to(ticks_per_second);
        world.objects.for_each<Enemy>([&](Enemy& enemy) {
            Boss* boss = enemy.components.get<Boss>();
            if (boss && boss->phase == Boss::Phase::attacking) boss->end_attack(enemy, world, false);
        });
        world.step({});
    }
    return world;
}

void rehearse(World& world, const Input& input) {
    world.step(input);
    // One more than a hit can take, in a mod with a single life too.
    for (Fleet& fleet : world.fleets) fleet.lives = std::max(2, world.rules().flagship.lives);
}

}  // namespace turncoat

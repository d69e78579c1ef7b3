#include "game/stage/respawn.hpp"

#include <utility>

#include "core/angle.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

Vec2 anywhere(Random& random) {
    const float x = random.between(field.min.x, field.max.x);
    return {x, random.between(field.min.y, field.max.y)};
}

}  // namespace

void respawn_missing(World& world, const Respawn& respawn) {
    Random& random = world.random;

    SpawnOverrides flight;
    for (int missing = world.run().respawned_bullets - world.hostile_bullets; missing > 0; --missing) {
        const Vec2 course = heading(random.between(0, 360));
        flight.velocity = course * random.between(1, 3);
        spawn(world, respawn.bullet, anywhere(random), Id::none, flight);
    }
    // A hull's parts count, so that no mod can multiply the number.
    while (std::cmp_less(world.objects.size_after_commit<Enemy>(), world.run().respawned_enemies)) {
        spawn(world, respawn.enemy, anywhere(random), Id::none, {.harmless = true, .worthless = true});
    }
}

}  // namespace turncoat

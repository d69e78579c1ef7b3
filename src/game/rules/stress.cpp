#include "game/rules/stress.hpp"

#include "game/factory.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

Vec2 anywhere(Random& random) {
    const float x = random.between(field.min.x, field.max.x);
    return {x, random.between(field.min.y, field.max.y)};
}

}  // namespace

void replenish(World& world) {
    const std::optional<Stress>& stress = world.mode().stress;
    if (!stress) return;
    Random& random = world.random;

    Overrides flight;
    for (int missing = world.run().stress_bullets - world.hostile_bullets; missing > 0; --missing) {
        const Vec2 course = heading(random.between(0, 360));
        flight.velocity = course * random.between(1, 3);
        spawn(world, stress->bullet, anywhere(random), Id::none, flight);
    }
    // A hull's parts count, so that no mod can multiply the number.
    while (std::cmp_less(world.objects.size_after_commit<Enemy>(), world.run().stress_enemies)) {
        spawn(world, stress->enemy, anywhere(random), Id::none, {.harmless = true, .worthless = true});
    }
}

Input under_stress(Input input) {
    for (Controls& controls : input.seats) {
        controls.release(Button::turn);
        controls.hold(Button::fire);
    }
    return input;
}

}  // namespace turncoat

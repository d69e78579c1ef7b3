#include <algorithm>

#include "support/arena.hpp"

namespace turncoat {

TEST_CASE("a homing shot's target is the nearest of all, and the older of two as near") {
    Random random{9};
    // On a coarse lattice, where many are as near as each other.
    const auto somewhere = [&](int beyond) {
        return Vec2{static_cast<float>(random.below(13 + 2 * beyond) - beyond), static_cast<float>(random.below(12))} *
               40;
    };
    for (const int count : {1, 3, 40}) {
        Arena arena;
        CHECK_FALSE(arena.world.broad_phase.nearest_target({}).has_value());
        std::vector<Vec2> middles;
        for (int i = 0; i < count; ++i) {
            const Ship& enemy = arena.ship(arena.spawn("wasp", somewhere(-1) + Vec2{0, 40}));
            middles.push_back(enemy.position + enemy.hull().hitbox.offset);
        }
        arena.world.broad_phase.gather(arena.world);
        for (int i = 0; i < 300; ++i) {
            const Vec2 point = somewhere(4) + Vec2{i % 2 == 0 ? 0 : random.between(0, 40), 0};
            const auto far = [&](Vec2 middle) { return length_squared(middle - point); };
            REQUIRE(arena.world.broad_phase.nearest_target(point) == *std::ranges::min_element(middles, {}, far));
        }
    }
}

}  // namespace turncoat

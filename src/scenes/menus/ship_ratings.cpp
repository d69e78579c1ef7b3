#include "scenes/menus/ship_ratings.hpp"

#include <limits>

#include "game/rules/lives.hpp"
#include "game/rules/stats.hpp"

namespace turncoat {

ShipRatings ShipRatings::of(World world) {
    while (world.choice()) world.step({{PlayerInput::choosing(0)}});
    Player& flagship = *world.flagship(0);
    ShipRatings ratings{
        .speed = flagship.hull().speed,
        .reach = turning_range(world, 0),
        .charge = world.rules().charge.creep_per_second + stat(world, flagship, Stat::charge_per_second)};

    if (flagship.hull().guns.empty()) return ratings;

    // Too short a time for any shot to leave the field.
    constexpr int ticks_of_fire = 20;
    set_gun_level(world, flagship, std::numeric_limits<int>::max());
    Input firing;
    firing.seats[0].hold(Button::fire);
    for (int tick = 0; tick < ticks_of_fire; ++tick) world.step(firing);
    for (const Bullet& shot : world.objects.all<Bullet>()) {
        if (!shot.hostile() && &shot.kind(world) == world.flagship(0)->hull().guns.back().bullet)
            ratings.gun += static_cast<float>(shot.damage());
    }
    return ratings;
}

}  // namespace turncoat

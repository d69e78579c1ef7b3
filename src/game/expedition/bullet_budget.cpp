#include "game/expedition/bullet_budget.hpp"

#include <algorithm>
#include "core/closest_approach.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

// One that hangs counts too, since it may set off anywhere.
bool is_inbound(const Bullet& bullet, Vec2 flagship) {
    constexpr float reach = 100;
    constexpr float hanging = 0.5f;
    const Vec2 course = bullet.velocity();
    if (length_squared(course) < hanging * hanging) return true;
    const float ticks = time_of_closest_approach(bullet.position - flagship, course);
    return within(bullet.position + course * ticks, flagship, reach);
}

// Slow bullets stay longer, so the same fire would fill more of the field.
float budget_of(const World& world) {
    return static_cast<float>(world.difficulty().most_bullets) * std::min(world.difficulty().speed, 1.0f);
}

}  // namespace

float share_of_bullets_for_waves(const World& world) {
    const ExpeditionRules& rules = *world.expedition()->rules;
    if (!rules.inbound_bullets) return rules.wave_bullets;
    const auto most = static_cast<int>(*rules.inbound_bullets * budget_of(world));
    for (PlayerIndex seat = 0; seat < seat_count && world.hostile_bullets >= most; ++seat) {
        const Player* flagship = world.flagship(seat);
        if (!flagship) continue;
        int inbound = 0;
        world.objects.for_each<Bullet>([&](const Bullet& bullet) {
            inbound += bullet.hostile() && is_inbound(bullet, flagship->position) ? 1 : 0;
        });
        if (inbound >= most) return 0;
    }
    return rules.wave_bullets;
}

bool waves_may_open_fire(const World& world) {
    return world.expedition() == nullptr || world.stage.held() || world.expedition()->fire_owed == 0;
}

void count_wave_bullet(World& world) {
    Expedition* expedition = world.expedition();
    if (expedition && expedition->rules->bullets_a_second && !world.stage.held()) ++expedition->fire_owed;
}

void repay_wave_fire(World& world) {
    Expedition& expedition = *world.expedition();
    const float allowance = expedition.rules->bullets_a_second.value_or(0) * budget_of(world);
    expedition.fire_owed = std::max(expedition.fire_owed - allowance / ticks_per_second, 0.0f);
}

}  // namespace turncoat

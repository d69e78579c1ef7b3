#include "game/rules/score.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/lives.hpp"
#include "game/rules/perks.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

std::int64_t add_score(World& world, std::int64_t points) {
    RunStats& stats = world.stats;
    stats.score += points;

    const std::vector<int>& thresholds = world.rules().score.extra_lives;
    while (std::cmp_less(stats.extra_lives, thresholds.size()) && stats.score >= thresholds[stats.extra_lives]) {
        ++stats.extra_lives;
        grant_extra_life(world);
        world.report({EventKind::extra_life, field.centre()});
    }
    return points;
}

}  // namespace

int multiplier(const World& world) {
    return 1 + filled_slots(world) + fleet_total(world, 0, &Perks::multiplier) +
           fleet_total(world, 1, &Perks::multiplier);
}

std::int64_t award(World& world, int points) {
    return add_score(world, std::int64_t{points} * multiplier(world));
}

std::int64_t pay_survivors(World& world) {
    const std::int64_t payout = add_score(world, std::int64_t{world.rules().score.survivor} * filled_slots(world));
    world.stats.survivor_payout += payout;
    return payout;
}

void update_heat(World& world) {
    const int hidden = fleet_total(world, 0, &Perks::cools) + fleet_total(world, 1, &Perks::cools);
    const float share =
        static_cast<float>(std::max(0, filled_slots(world) - hidden)) / static_cast<float>(world.rules().fleet.slots);
    world.heat = approach(world.heat, std::min(share, 1.0f), 1 / static_cast<float>(world.rules().heat.rise));
}

}  // namespace turncoat

#include "game/rules/chain.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/combat.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

float patience_of(const World& world, const ChainRules& rules) {
    return std::max(run_stat(world, Stat::chain_time, static_cast<float>(rules.idle)), 1.0f);
}

bool anything_to_fight(const World& world) {
    return std::ranges::any_of(world.objects.all<Enemy>(), [&](const Enemy& enemy) {
        return enemy.components.has<Health>() && in_action(world, enemy);
    });
}

void drop_to(World& world, int level) {
    const bool falls = level < world.chain.level;
    world.chain = {.level = level};
    if (falls) world.report({.kind = EventKind::chain_fell, .position = field.centre(), .amount = level});
}

}  // namespace

int multiplier(const World& world) {
    const int base = world.rules().chain ? world.chain.level : 1 + filled_slots(world);
    return std::max(1, static_cast<int>(run_stat(world, Stat::multiplier, static_cast<float>(base))));
}

void raise_chain(World& world, int levels, Vec2 where) {
    const std::optional<ChainRules>& rules = world.rules().chain;
    if (!rules || levels <= 0) return;
    const int level = std::min(world.chain.level + levels, rules->top);
    if (level > world.chain.level) world.report({.kind = EventKind::chain_rose, .position = where, .amount = level});
    world.chain = {.level = level};
    world.stats.best_chain = std::max(world.stats.best_chain, level);
}

void feed_chain(World& world, int ChainRules::* deed) {
    if (const std::optional<ChainRules>& rules = world.rules().chain)
        world.chain.idle = std::max(0, world.chain.idle - (*rules).*deed);
}

void halve_chain(World& world) {
    world.chain = {.level = (world.chain.level + 1) / 2};
}

void end_chain(World& world) {
    drop_to(world, 1);
}

void update_chain(World& world) {
    const std::optional<ChainRules>& rules = world.rules().chain;
    if (!rules || world.chain.level == 1 || !anything_to_fight(world)) return;
    if (static_cast<float>(++world.chain.idle) >= patience_of(world, *rules)) drop_to(world, world.chain.level - 1);
}

float chain_time_left(const World& world) {
    const std::optional<ChainRules>& rules = world.rules().chain;
    return rules ? std::max(0.0f, 1 - static_cast<float>(world.chain.idle) / patience_of(world, *rules)) : 1;
}

void update_heat(World& world) {
    const Rules& rules = world.rules();
    const int stoked = rules.chain ? world.chain.level - 1 : filled_slots(world);
    const int most = rules.chain ? rules.chain->top - 1 : rules.fleet.slots;
    const float felt = std::max(0.0f, static_cast<float>(stoked) - run_stat(world, Stat::cools));
    const float share = std::min(felt / static_cast<float>(most), 1.0f);
    const float before = world.heat;
    world.heat = approach(before, mix(share, share * (2 - share), rules.heat.front_loading),
                          1 / static_cast<float>(rules.heat.rise));
    if (rules.chain && before < 1 && world.heat == 1) world.report({EventKind::heat_peaked, field.centre()});
}

}  // namespace turncoat

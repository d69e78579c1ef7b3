#include "game/stage/stage_sequence.hpp"

#include <algorithm>

namespace turncoat {
namespace {

constexpr int ticks_before_boss = ticks_per_second;
constexpr int ticks_of_waves = 45 * ticks_per_second;
constexpr int ticks_of_wave = 7 * ticks_per_second;

struct BossSpawnIndex {
    std::size_t stage = 0;
    std::size_t spawn = 0;
};

// Calls `visit` for each boss of the run's stages, in order, and returns how many there are.
template <class Visit>
int for_each_boss(const Run& run, Visit&& visit) {
    int count = 0;
    for (std::size_t stage = run.first_stage; stage <= run.last_stage; ++stage) {
        const std::vector<Spawn>& spawns = run.mode->stages[stage]->spawns;
        for (std::size_t i = 0; i < spawns.size(); ++i) {
            if (spawns[i].boss()) visit(count++, BossSpawnIndex{stage, i});
        }
    }
    return count;
}

StageSegment segment_to(const Run& run, BossSpawnIndex place, int lead_in) {
    const StageDef* plan = run.mode->stages[place.stage];
    const int first_tick = std::max(0, plan->spawns[place.spawn].tick - lead_in);
    return {place.stage, first_tick, {plan, place.spawn, place.spawn + 1}};
}

std::optional<StageSegment> segment_to_boss(const Run& run, int wanted, int lead_in) {
    std::optional<StageSegment> segment;
    for_each_boss(run, [&](int number, BossSpawnIndex place) {
        if (number == wanted) segment = segment_to(run, place, lead_in);
    });
    return segment;
}

// Each segment has a wider choice than the last, and no boss comes twice running if there is another.
int draw_boss(const Run& run, int segment) {
    const int bosses = for_each_boss(run, [](int /*number*/, BossSpawnIndex /*place*/) {});
    Random random(run.seed);
    int boss = -1;
    for (int i = 0; i <= segment; ++i) {
        const int choices = std::min(bosses, 4 + 2 * i);
        const int skipped = boss >= 0 && choices > 1 ? 1 : 0;
        const int drawn = random.below(choices - skipped);
        boss = drawn >= boss ? drawn + skipped : drawn;
    }
    return boss;
}

}  // namespace

std::optional<StageSegment> segment_of(const Run& run, int number) {
    if (run.attack)
        return number == 0 ? std::optional(segment_to(run, {run.first_stage, run.attack->spawn}, 0)) : std::nullopt;
    switch (run.mode->order) {
        case StageOrder::bosses: return segment_to_boss(run, number, ticks_before_boss);
        case StageOrder::endless: return segment_to_boss(run, draw_boss(run, number), ticks_of_waves);
        case StageOrder::expedition: return std::nullopt;
        case StageOrder::stages: break;
    }
    const std::size_t stage = run.first_stage + static_cast<std::size_t>(number);
    if (stage > run.last_stage) return std::nullopt;
    const StageDef* plan = run.mode->stages[stage];
    return StageSegment{stage, 0, {plan, 0, plan->spawns.size()}};
}

SpawnCursor pick_random_wave(const Run& run, int segment, int tick, Random& random) {
    const int stages = std::min(static_cast<int>(run.last_stage - run.first_stage) + 1, 2 + segment);
    const StageDef* plan = run.mode->stages[run.first_stage + static_cast<std::size_t>(random.below(stages))];
    const std::vector<Spawn>& spawns = plan->spawns;
    if (spawns.empty()) return {plan};
    const auto first = static_cast<std::size_t>(random.below(static_cast<int>(spawns.size())));
    const bool mirrored = random.below(2) == 1;

    std::size_t end = first;
    while (end < spawns.size() && spawns[end].tick < spawns[first].tick + ticks_of_wave) ++end;
    return {plan, first, end, tick - spawns[first].tick, mirrored, true};
}

bool can_relocate(const Spawn& spawn) {
    const HullKind* const* hull = std::get_if<const HullKind*>(&spawn.kind);
    if (hull == nullptr || spawn.boss() || (*hull)->ground || spawn.overrides.prompt) return false;
    return (*hull)->hostile && (*hull)->hostile->controller != ControllerKind::none;
}

}  // namespace turncoat

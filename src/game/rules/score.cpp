#include "game/rules/score.hpp"

#include "game/rules/allies.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/lives.hpp"
#include "game/world.hpp"

namespace turncoat {

std::int64_t award(World& world, ScoreEvent event) {
    event.points *= multiplier(world);
    return add_score(world, event);
}

std::int64_t add_score(World& world, const ScoreEvent& event) {
    RunStats& stats = world.stats;
    const std::int64_t points = std::min(event.points, RunStats::greatest_score - stats.score);
    stats.score += points;
    stats.run[event.source] += points;
    stats.stage[event.source] += points;
    if (event.seat) stats.by_seat[*event.seat] += points;

    if (const Expedition* expedition = world.expedition();
        expedition != nullptr && !expedition->rules->lives_from_score)
        return points;
    const std::vector<int>& thresholds = world.rules().score.extra_lives;
    while (std::cmp_less(stats.extra_lives, thresholds.size()) && stats.score >= thresholds[stats.extra_lives]) {
        ++stats.extra_lives;
        grant_extra_life(world);
        world.report({EventKind::extra_life, field.centre()});
    }
    return points;
}

std::int64_t pay_survivors(World& world) {
    const std::int64_t payout = std::int64_t{world.rules().score.survivor} * filled_slots(world);
    world.stats.survivor_payout += payout;
    return add_score(world, {ScoreSource::survivors, payout});
}

void note_offer(World& world, int points) {
    world.stats.run.offered += points;
    world.stats.stage.offered += points;
}

std::int64_t score_for_grade(const ScoreBreakdown& breakdown, const ScoreRules& rules, int grade) {
    constexpr std::int64_t step = 1000;
    const auto times = static_cast<double>(rules.grades[static_cast<std::size_t>(grade - 1)]);
    const double needed = std::min(static_cast<double>(breakdown.offered) * times, 1e18);
    return (static_cast<std::int64_t>(needed) + step - 1) / step * step;
}

std::optional<int> grade_of(const ScoreBreakdown& breakdown, const ScoreRules& rules) {
    if (rules.grades.empty() || breakdown.offered == 0) return std::nullopt;
    int grade = 0;
    while (grade < std::ssize(rules.grades) && breakdown.total() >= score_for_grade(breakdown, rules, grade + 1))
        ++grade;
    return grade;
}

}  // namespace turncoat

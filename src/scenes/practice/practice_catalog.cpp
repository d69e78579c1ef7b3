#include "scenes/practice/practice_catalog.hpp"

#include <fmt/format.h>

#include "ui/display_names.hpp"

namespace turncoat {

std::vector<PracticeEntry> exercises_of(const Definitions& definitions, const Run& run, const Progress& progress) {
    const StageDef& stage = *run.mode->stages[run.first_stage];
    const bool opens_a_mode = std::ranges::any_of(definitions.modes, [&](const Mode& mode) {
        return mode.order == StageOrder::stages && mode.stages.front() == &stage;
    });
    std::vector<PracticeEntry> exercises{{std::nullopt, opens_a_mode || progress.stages.contains(stage.name)}};
    for (const BossAttackRef& place : attacks_of(stage, *run.difficulty)) {
        const auto met = [&](const auto& entry) { return entry.first.attack == place.plan().name; };
        exercises.push_back({place, std::ranges::any_of(progress.attacks, met)});
    }
    return exercises;
}

bool has_turned(const Progress& progress, const std::string& hull) {
    const auto found = progress.turned.find(hull);
    return found != progress.turned.end() && found->second > 0;
}

AttackRecord record_of(const Progress& progress, const Attack& attack, const Difficulty& difficulty) {
    const auto found = progress.attacks.find({attack.name, difficulty.name});
    return found == progress.attacks.end() ? AttackRecord{} : found->second;
}

std::string exact_time(const Strings& strings, std::int64_t ticks) {
    const std::string hundredths = fmt::format("{:02}", ticks % ticks_per_second * 100 / ticks_per_second);
    return fill_placeholders(strings["practice.time"],
                             {{"seconds", std::to_string(ticks / ticks_per_second)}, {"hundredths", hundredths}});
}

std::string best_time(const Strings& strings, const AttackRecord& record) {
    return record.best_ticks > 0 ? exact_time(strings, record.best_ticks) : strings["practice.no-time"];
}

std::string record_line(const Strings& strings, const AttackRecord& record) {
    return fill_placeholders(strings["practice.record"], {{"tries", strings.number(record.tries)},
                                                          {"clears", strings.number(record.clears)},
                                                          {"best", best_time(strings, record)}});
}

std::string_view exercise_title(const Content& content, const Run& run) {
    return run.attack ? title_of(content, run.attack->plan()) : title_of(content, *run.mode->stages[run.first_stage]);
}

}  // namespace turncoat

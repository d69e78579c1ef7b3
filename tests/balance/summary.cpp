#include "balance/summary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace turncoat::balance {
namespace {

constexpr int ticks_per_section = 10 * ticks_per_second;

// A boss's attacks follow the stretch of the clock in which it appears.
std::vector<Section> sections_of(const Content& content, const StageDef& stage) {
    std::vector<Section> sections;
    int clock = 0;
    for (const Spawn& spawn : stage.spawns) {
        for (; clock <= spawn.tick; clock += ticks_per_section) {
            sections.push_back({content.strings.duration(clock), {clock}});
        }
        const auto* hull = std::get_if<const HullKind*>(&spawn.kind);
        if (!hull) continue;
        for (const Attack& attack : (*hull)->attacks) {
            sections.push_back({content.strings.at("attacks", attack.name), {spawn.tick, &attack}});
        }
    }
    return sections;
}

}  // namespace

Summary::Summary(const Series& series) : flights(static_cast<int>(series.flights.size())) {
    for (const Flight& flight : series.flights) {
        clears += flight.result == Result::cleared ? 1 : 0;
        stuck += flight.result == Result::running ? 1 : 0;
        deaths += static_cast<double>(flight.log.deaths.size());
        score += static_cast<double>(flight.score);
        minutes += static_cast<double>(flight.ticks);
    }
    deaths /= flights;
    score /= flights;
    minutes /= flights * 60.0 * ticks_per_second;
}

std::vector<int> Chapter::deaths_by_section(const Series& series) const {
    std::vector<int> counts(sections.size());
    for (const Flight& flight : series.flights) {
        for (const Place& death : flight.log.deaths) {
            for (std::size_t i = sections.size(); i-- > 0;) {
                if (sections[i].start.attack != death.attack || sections[i].start.clock > death.clock) continue;
                ++counts[i];
                break;
            }
        }
    }
    return counts;
}

std::string Chapter::flier_of(const Series& series) const {
    if (rows.front().options.ship == rows.back().options.ship) return series.pilot;
    return fmt::format("{} in {}", series.pilot, series.options.ship);
}

std::vector<Chapter> chapters_of(const Content& content, std::span<const Series> all) {
    std::vector<Chapter> chapters;
    while (!all.empty()) {
        const RunOptions& options = all.front().options;
        const auto end =
            std::ranges::find_if(all, [&](const Series& row) { return row.options.stage != options.stage; });
        Chapter chapter{.title = "The whole campaign", .rows = {all.begin(), end}};
        if (options.stage) {
            const Run run(*content.gameplay.definitions, options);
            const StageDef& stage = *run.mode->stages[run.first_stage];
            chapter.title = fmt::format("Stage {}: {}", *options.stage, content.strings.at("stages", stage.name));
            chapter.sections = sections_of(content, stage);
        }
        chapters.push_back(std::move(chapter));
        all = {end, all.end()};
    }
    return chapters;
}

std::vector<std::string> list_breaches(std::span<const Series> all) {
    std::vector<std::string> lines;
    for (const Series& series : all) {
        const std::string& difficulty = series.options.difficulty;
        for (const Flight& flight : series.flights) {
            for (const Limit limit : all_limits) {
                const std::optional<Reading>& worst = flight.extremes[limit];
                if (!worst || !breaches(limit, worst->value, difficulty)) continue;
                lines.push_back(fmt::format("{}, tick {}: {} {:g}, was {:.4g}{}{}", describe(series, flight),
                                            worst->tick, title_of(limit), bound_of(limit, difficulty), worst->value,
                                            worst->bullet.empty() ? "" : " for the bullet ", worst->bullet));
            }
        }
    }
    return lines;
}

}  // namespace turncoat::balance

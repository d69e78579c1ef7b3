#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "balance/markdown.hpp"
#include "balance/report.hpp"
#include "balance/targets.hpp"

namespace turncoat::balance {
namespace {

double seconds(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

std::string worst_reading(std::span<const Series> all, Limit limit, const std::string& difficulty) {
    Extremes extremes;
    for (const Series& series : all) {
        if (series.options.difficulty != difficulty) continue;
        for (const Flight& flight : series.flights) {
            if (const std::optional<Reading>& one = flight.extremes[limit]) extremes.note(limit, one->value, one->tick);
        }
    }
    const std::optional<Reading>& worst = extremes[limit];
    if (!worst) return "none seen";
    const std::string text =
        fmt::format("{:g} ({:g})", std::round(worst->value * 100) / 100, bound_of(limit, difficulty));
    return breaches(limit, worst->value, difficulty) ? fmt::format("**{}**", text) : text;
}

Cells difficulties_of(std::span<const Series> all) {
    Cells names;
    for (const Series& series : all) {
        if (std::ranges::count(names, series.options.difficulty) == 0) names.push_back(series.options.difficulty);
    }
    return names;
}

std::string verdicts(std::string_view title, const std::vector<Target>& targets) {
    std::string text;
    for (const Target& target : targets) text += row({target.promise, target.measured, target.met ? "yes" : "**no**"});
    return text.empty() ? text : fmt::format("\n## {}\n{}{}", title, header_row({"target", "measured", "met"}), text);
}

std::string limits(std::span<const Series> all) {
    Cells head = difficulties_of(all);
    head.insert(head.begin(), "worst seen (limit)");
    std::string text = header_row(head);
    for (const Limit limit : all_limits) {
        Cells cells{std::string(title_of(limit))};
        for (const std::string& level : difficulties_of(all)) cells.push_back(worst_reading(all, limit, level));
        text += row(cells);
    }
    return text;
}

std::string results(const Content& content, const Chapter& chapter) {
    std::string text = header_row({"pilot", "difficulty", "clears", "deaths", "score", "minutes", "heat", "lull"});
    for (const Series& series : chapter.rows) {
        const Summary sum(series);
        const float heat = std::ranges::max_element(series.flights, {}, &Flight::peak_heat)->peak_heat;
        const auto lull_of = [](const Flight& flight) { return flight.log.longest_lull.ticks; };
        const Lull lull = std::ranges::max_element(series.flights, {}, lull_of)->log.longest_lull;
        const std::string stuck = sum.stuck > 0 ? fmt::format(", **{} stuck**", sum.stuck) : "";
        text += row({chapter.flier_of(series), series.options.difficulty,
                     fmt::format("{}/{}{}", sum.clears, sum.flights, stuck), fmt::format("{:.1f}", sum.deaths),
                     content.strings.number(std::llround(sum.score)), fmt::format("{:.1f}", sum.minutes),
                     fmt::format("{:.0f}%", heat * 100),
                     fmt::format("{:.1f} s at {}", seconds(lull.ticks), content.strings.duration(lull.from))});
    }
    return text;
}

std::string deaths(const Chapter& chapter) {
    std::string text;
    for (const Series& series : chapter.rows) {
        const std::vector<int> counts = chapter.deaths_by_section(series);
        Cells places;
        for (std::size_t i = 0; i < counts.size(); ++i) {
            if (counts[i] > 0) places.push_back(fmt::format("{} ×{}", chapter.sections[i].title, counts[i]));
        }
        if (places.empty()) continue;
        text += row({chapter.flier_of(series), series.options.difficulty, fmt::to_string(fmt::join(places, ", "))});
    }
    return text.empty() ? text : header_row({"pilot", "difficulty", "where the deaths fall"}) + text;
}

std::string allies(const Chapter& chapter) {
    std::string text;
    for (const Series& series : chapter.rows) {
        std::array<int, static_cast<std::size_t>(Fate::survived) + 1> fates{};
        std::int64_t ticks = 0;
        int count = 0;
        for (const Flight& flight : series.flights) {
            for (const auto& [id, life] : flight.log.allies) {
                ++fates[static_cast<std::size_t>(life.fate)];
                ticks += life.ticks;
                ++count;
            }
        }
        if (count == 0) continue;
        text += row({chapter.flier_of(series), series.options.difficulty, fmt::to_string(count),
                     fmt::format("{:.0f} s", seconds(ticks) / count), fmt::to_string(fmt::join(fates, " | "))});
    }
    if (text.empty()) return text;
    return header_row({"pilot", "difficulty", "allies", "life", "shot down", "sacrificed", "merged", "retired",
                       "left adrift", "stolen", "survived"}) +
           text;
}

// Empty if no flight came that far.
std::string bouts_against(const Attack* attack, const Series& series) {
    int begun = 0;
    int ended = 0;
    int unhit = 0;
    int timed_out = 0;
    std::int64_t ticks = 0;
    for (const Flight& flight : series.flights) {
        for (const AttackLog& bout : flight.log.bouts) {
            if (bout.attack != attack) continue;
            ++begun;
            if (bout.end == AttackLog::End::unfinished) continue;
            ++ended;
            ticks += bout.ticks;
            unhit += bout.end == AttackLog::End::unhit ? 1 : 0;
            timed_out += bout.end == AttackLog::End::timed_out ? 1 : 0;
        }
    }
    if (ended == 0) return begun == 0 ? "" : fmt::format("0/{}", begun);
    return fmt::format("{:.0f} s, {}/{}{}", seconds(ticks) / ended, unhit, begun,
                       timed_out > 0 ? fmt::format(", {} timed out", timed_out) : "");
}

std::string attacks(const Chapter& chapter) {
    std::vector<Section> named = chapter.sections;
    std::erase_if(named, [](const Section& section) { return section.start.attack == nullptr; });

    std::string text;
    for (const Series& series : chapter.rows) {
        Cells cells{chapter.flier_of(series), series.options.difficulty};
        for (const Section& section : named) cells.push_back(bouts_against(section.start.attack, series));
        if (std::ranges::count(cells, "") < std::ssize(named)) text += row(cells);
    }
    Cells head{"attacks: length, unhit", "difficulty"};
    for (const Section& section : named) head.push_back(section.title);
    return text.empty() ? text : header_row(head) + text;
}

}  // namespace

std::string write_findings(const Findings& findings) {
    return verdicts("Measures", findings.targets) + findings.tables;
}

std::string write_table(const Content& content, std::span<const Series> all, std::string_view command,
                        const Findings& findings) {
    const std::vector<Flight>& flights = all.front().flights;
    std::string text = fmt::format(
        "# Balance\n\nHow the autopilots fare on seeds {} to {}. `docs/balance.md` explains each figure.\n"
        "This page and its chart are written by:\n\n    {}\n\n"
        "![Clears, deaths and score, and where the deaths fall]({})\n",
        flights.front().seed, flights.back().seed, command, chart_file);

    text += verdicts("Targets", judge(content, all)) + write_findings(findings) + "\n## Breaches\n\n";
    const Cells breaches = list_breaches(all);
    if (breaches.empty()) text += "No flight broke a limit.\n";
    for (const std::string& line : breaches) text += fmt::format("- {}\n", line);

    for (const Chapter& chapter : chapters_of(content, all)) {
        text += fmt::format("\n## {}\n", chapter.title);
        for (const std::string& part :
             {limits(chapter.rows), results(content, chapter), deaths(chapter), allies(chapter), attacks(chapter)}) {
            text += part;
        }
    }
    return text;
}

}  // namespace turncoat::balance

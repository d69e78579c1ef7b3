#include "balance/measures.hpp"

#include <fmt/ranges.h>

#include <functional>

#include "balance/expedition_measures.hpp"
#include "balance/firing_range.hpp"
#include "balance/markdown.hpp"

namespace turncoat::balance {
namespace {

template <class Figure>
double mean(const Series& series, Figure&& figure) {
    double sum = 0;
    for (const Flight& flight : series.flights) sum += static_cast<double>(std::invoke(figure, flight));
    return sum / static_cast<double>(series.flights.size());
}

double share_at_top(const Flight& flight) {
    return static_cast<double>(flight.log.ticks_at_top) / static_cast<double>(flight.ticks);
}

class Measurer {
public:
    Measurer(const Content& content, const MeasureRequest& request, std::ostream& progress)
        : content_(&content), request_(&request), progress_(&progress) {}

    void stage_score() { score("in stage 1", {.stage = 1}, 1); }
    void campaign_score() { score("over the campaign", {}, 2); }

    void fleet() {
        const Series run = flown({series({}, "planner")}).front();
        const FiringRange range(content_->files);
        const std::size_t stages = Run(*content_->gameplay.definitions, {}).mode->open_stages();
        Cells head{"`planner`, at the end of stage"};
        Cells power{"Its allies' damage a second"};
        Cells lengths{"Seconds that the stage's attacks took it"};
        std::vector<double> firepower;
        for (std::size_t stage = 0; stage < stages; ++stage) {
            firepower.push_back(mean(run, [&](const Flight& flight) {
                return stage < flight.log.fleets.size() ? range.firepower(flight.log.fleets[stage]) : 0;
            }));
            head.push_back(std::to_string(stage + 1));
            power.push_back(fmt::format("{:.0f}", firepower.back()));
            lengths.push_back(fmt::format("{:.0f}", fmt::join(attack_seconds(run, stage), ", ")));
        }
        const double growth = firepower.back() / std::max(firepower.front(), 1.0);
        target("`planner`'s fleet ends the campaign with twice the firepower that it ended stage 1 with",
               fmt::format("{:.1f} times", growth), growth >= 2);
        const auto [shortest, longest] = std::ranges::minmax(attack_seconds(run, std::nullopt));
        target("Each attack takes `planner` 10 to 30 seconds in the campaign",
               fmt::format("{:.1f} to {:.1f}", shortest, longest), shortest >= 10 && longest <= 30);
        findings.tables +=
            "\n### The fleet\n" + header_row(head) + row(power) + row(lengths) + row(battle(run, stages));
    }

    // Returns the row of peaks.
    Cells battle(const Series& run, std::size_t stages) {
        Cells cells{"Hostile bullets at the stage's peak"};
        std::vector<double> peaks;
        for (int stage = 1; std::cmp_less_equal(stage, stages); ++stage) {
            peaks.push_back(mean(run, [stage](const Flight& flight) {
                const auto peak = flight.log.peak_bullets.find(stage);
                return peak == flight.log.peak_bullets.end() ? 0 : peak->second;
            }));
            cells.push_back(fmt::format("{:.0f}", peaks.back()));
        }
        const double pace = mean(run, &Flight::kills) / mean(run, &Flight::ticks) * ticks_per_second;
        target("`planner`'s campaign has two kills a second", fmt::format("{:.1f}", pace), pace >= 2);
        target(fmt::format("Stage {} peaks at 300 bullets, and at half as many again as stage 1", stages),
               fmt::format("{:.0f} against {:.0f}", peaks.back(), peaks.front()),
               peaks.back() >= 300 && peaks.back() >= 1.5 * peaks.front());
        const auto bosses = std::ranges::count_if(content_->gameplay.definitions->hulls, &HullKind::captain);
        const double turned = mean(run, &Flight::bosses_turned);
        target("`planner` turns nine bosses in ten", fmt::format("{:.1f} of {}", turned, bosses),
               turned >= 0.9 * static_cast<double>(bosses));
        return cells;
    }

    void hulls() { add(compare_hulls(*content_)); }

    void add(Findings found) {
        std::ranges::move(found.targets, std::back_inserter(findings.targets));
        findings.tables += found.tables;
    }

    void flagships() {
        std::vector<Series> all;
        for (const HullKind* hull : Run(*content_->gameplay.definitions, {}).mode->flagships)
            all.push_back(series({.ship = hull->name}, "novice", 3));
        all = flown(std::move(all));
        std::vector<double> rates;
        Cells words;
        for (const Series& ship : all) {
            const Summary sum(ship);
            rates.push_back(100.0 * sum.clears / sum.flights);
            words.push_back(fmt::format("{} {} of {}", ship.options.ship, sum.clears, sum.flights));
        }
        const auto [worst, best] = std::ranges::minmax(rates);
        target(
            "`novice`'s clears of the campaign with each flagship are within 25 points, and the first is not the worst",
            fmt::to_string(fmt::join(words, ", ")), best - worst <= 25 && rates.front() > worst);
    }

    void heat() {
        std::vector<Series> all{series({}, "novice"), series({}, "novice")};
        // Lives enough to finish, so that both meet every stage.
        all[0].rules = changed([](Rules& rules) { rules.flagship.lives = 99; });
        all[1].rules = changed([](Rules& rules) {
            rules.flagship.lives = 99;
            rules.heat = {.rise = 1, .cold_tempo = rules.heat.cold_tempo, .hot_tempo = rules.heat.cold_tempo};
        });
        all = flown(std::move(all));
        const double hot = Summary(all[0]).deaths;
        const double cold = Summary(all[1]).deaths;
        target("`novice` dies a third more over the campaign with heat than without",
               fmt::format("{:.1f} against {:.1f}", hot, cold), hot >= cold * 4 / 3);
    }

    void endless() {
        constexpr int seeds = 3;
        std::vector<Series> all;
        for (const Difficulty& level : content_->gameplay.definitions->difficulties) {
            all.push_back(series({.mode = "endless", .difficulty = level.name}, "expert"));
            all.back().flights.resize(static_cast<std::size_t>(std::min(seeds, request_->seeds)));
        }
        Cells words;
        bool met = true;
        for (const Series& level : flown(std::move(all))) {
            const Flight& longest = *std::ranges::max_element(level.flights, {}, &Flight::ticks);
            const double minutes = static_cast<double>(longest.ticks) / 60 / ticks_per_second;
            words.push_back(fmt::format("{} {:.0f}", level.options.difficulty, minutes));
            met = met && minutes <= 45;
        }
        target("Endless ends `expert`'s run within 45 minutes on each difficulty",
               fmt::format("At most: {}", fmt::join(words, ", ")), met);
    }

    Findings findings;

private:
    Series series(const RunOptions& options, const std::string& pilot, int times_the_seeds = 1) const {
        return {options, pilot, unflown(request_->first_seed, request_->seeds * times_the_seeds), nullptr, false};
    }

    std::vector<Series> flown(std::vector<Series> all) const {
        fly(content_->gameplay.definitions, all, request_->threads, *progress_);
        return all;
    }

    std::shared_ptr<const Definitions> changed(const std::function<void(Rules&)>& change) const {
        const auto definitions = std::const_pointer_cast<Definitions>(load_gameplay(content_->files).definitions);
        change(definitions->rules);
        return definitions;
    }

    void target(std::string promise, std::string measured, bool met) {
        findings.targets.push_back({std::move(promise), std::move(measured), met});
    }

    // The mean length of each attack of a stage, or of them all.
    std::vector<double> attack_seconds(const Series& run, std::optional<std::size_t> only) const {
        const Run campaign(*content_->gameplay.definitions, {});
        std::vector<double> seconds;
        for (std::size_t stage = only.value_or(0); stage <= only.value_or(campaign.last_stage); ++stage) {
            for (const BossAttackRef& attack : attacks_of(*campaign.mode->stages[stage], *campaign.difficulty)) {
                seconds.push_back(mean(run, [&](const Flight& flight) {
                    const auto bout = std::ranges::find(flight.log.bouts, &attack.plan(), &AttackLog::attack);
                    return bout == flight.log.bouts.end() ? 0 : static_cast<double>(bout->ticks) / ticks_per_second;
                }));
            }
        }
        return seconds;
    }

    void score(const std::string& where, const RunOptions& options, std::size_t fewer_seeds) {
        enum Flier : std::uint8_t { planner, hoarder, spender, by_chance, no_sacrifice, no_promotion, staller };
        std::vector<Series> all;
        for (const char* pilot : {"planner", "hoarder", "spender", "random", "planner-barred", "planner", "staller"})
            all.push_back(series(options, pilot));
        all[no_promotion].rules = changed([](Rules& rules) {
            if (rules.promotion) rules.promotion->set = rules.promotion->heavy_set = 1000;
        });
        for (Series& each : all) each.flights.resize((each.flights.size() + fewer_seeds - 1) / fewer_seeds);
        all = flown(std::move(all));
        all[no_promotion].pilot = "planner, with no promotion";
        findings.tables += fmt::format("\n### The score {}\n{}", where, score_table(all));

        const auto share = [&](Flier which) { return Summary(all[which]).score / Summary(all[planner]).score; };
        const auto leads = [&](Flier which, double times) {
            target(fmt::format("`planner` scores {:g} times what `{}` does {}", times, all[which].pilot, where),
                   fmt::format("{:.1f} times", 1 / share(which)), share(which) * times <= 1);
        };
        const auto loses = [&](Flier which, std::string_view what) {
            const double loss = 100 * (1 - share(which));
            target(fmt::format("Barred from {}, it loses 20 to 60% of that", what), fmt::format("{:.0f}%", loss),
                   loss >= 20 && loss <= 60);
        };
        leads(hoarder, 3);
        leads(spender, 1.7);
        loses(no_sacrifice, "sacrifice");
        loses(no_promotion, "promotion");
        const double at_top = mean(all[planner], share_at_top);
        target("It spends under a third of the time at the top of the chain", fmt::format("{:.0f}%", 100 * at_top),
               at_top < 1.0 / 3);
        target("It scores less if it stalls every attack", fmt::format("{:.0f}% as much", 100 * share(staller)),
               share(staller) < 1);
    }

    std::string score_table(const std::vector<Series>& all) const {
        Cells head{"pilot",      "score",        "deaths",     "promotions",
                   "sacrifices", "best cash-in", "at the top", "of face value"};
        std::vector<ScoreSource> sources;
        for (std::size_t i = 0; i < score_source_count; ++i) {
            if (static_cast<ScoreSource>(i) == ScoreSource::survivors) continue;
            head.emplace_back(word_for(sources.emplace_back(static_cast<ScoreSource>(i))));
        }
        std::string text = header_row(head);
        for (const Series& run : all) {
            const Summary sum(run);
            const auto number = [&](double value) { return content_->strings.number(std::llround(value)); };
            const double offered = mean(run, [](const Flight& flight) { return flight.breakdown.offered; });
            Cells cells{run.pilot,
                        number(sum.score),
                        fmt::format("{:.1f}", sum.deaths),
                        number(mean(run, &Flight::promotions)),
                        number(mean(run, &Flight::sacrifices)),
                        number(mean(run, &Flight::best_cash)),
                        fmt::format("{:.0f}%", 100 * mean(run, share_at_top)),
                        fmt::format("×{:.1f}", sum.score / offered)};
            for (const ScoreSource source : sources) {
                const double points = mean(run, [&](const Flight& flight) { return flight.breakdown[source]; });
                cells.push_back(fmt::format("{:.0f}%", 100 * points / sum.score));
            }
            text += row(cells);
        }
        return text;
    }

    const Content* content_;
    const MeasureRequest* request_;
    std::ostream* progress_;
};

constexpr std::array<std::pair<std::string_view, void (Measurer::*)()>, 7> measures{{
    {"score", &Measurer::stage_score},
    {"campaign", &Measurer::campaign_score},
    {"fleet", &Measurer::fleet},
    {"hulls", &Measurer::hulls},
    {"flagships", &Measurer::flagships},
    {"heat", &Measurer::heat},
    {"endless", &Measurer::endless},
}};

// These take so long that they are taken only when they are asked for by name.
constexpr std::array<std::pair<std::string_view, Findings (*)(const Content&, const MeasureRequest&)>, 4>
    expedition_measures{{{"wins", measure_wins},
                         {"classes", measure_classes},
                         {"upgrades", measure_upgrades},
                         {"charts", measure_charts}}};

}  // namespace

std::vector<std::string> measure_names() {
    std::vector<std::string> names;
    names.reserve(measures.size() + expedition_measures.size());
    for (const auto& measure : measures) names.emplace_back(measure.first);
    for (const auto& measure : expedition_measures) names.emplace_back(measure.first);
    return names;
}

Findings take_measures(const Content& content, const MeasureRequest& request, std::ostream& progress) {
    Measurer measurer(content, request, progress);
    for (const auto& [name, take] : measures) {
        if (request.names.empty() || std::ranges::count(request.names, name) > 0) (measurer.*take)();
    }
    for (const auto& [name, take] : expedition_measures) {
        if (std::ranges::count(request.names, name) > 0) measurer.add(take(content, request));
    }
    return measurer.findings;
}

}  // namespace turncoat::balance

#include "balance/targets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace turncoat::balance {
namespace {

constexpr int whole_campaign = 0;
constexpr int any_stage = -1;

class TargetChecker {
public:
    TargetChecker(const Content& content, std::span<const Series> all)
        : content_(&content),
          all_(all),
          stages_(Run(*content.gameplay.definitions, {}).mode->stages),
          open_stages_(Run(*content.gameplay.definitions, {}).mode->open_stages()) {}

    std::vector<Target> verdicts() const {
        const int last = static_cast<int>(open_stages_);
        std::vector<const Series*> dummies = rows("idle", "normal");
        std::ranges::copy(rows("camper", "normal"), std::back_inserter(dummies));
        std::ranges::copy_if(rows("sweeper", "normal"), std::back_inserter(dummies),
                             [](const Series* row) { return row->options.stage != 1; });
        return {all_end("`expert` clears every stage on every difficulty", rows("expert"), Result::cleared),
                all_end("`expert` clears the campaign with each flagship", rows("expert", "", whole_campaign),
                        Result::cleared),
                attacks_unhit(),
                all_end("`idle` and `camper` lose every stage on normal, and `sweeper` all but the first", dummies,
                        Result::lost),
                all_end("`novice` clears stage 1 on easy", rows("novice", "easy", 1), Result::cleared),
                novice_deaths(1, 0, 1),
                novice_deaths(last, 2, 4),
                deaths_rise(),
                turning_scores(),
                turning_saves(),
                all_end("`gunner` clears the campaign with each flagship", rows("gunner", "", whole_campaign),
                        Result::cleared),
                lengths(),
                lulls()};
    }

private:
    std::vector<const Series*> rows(std::string_view pilot, std::string_view level = "", int stage = any_stage) const {
        std::vector<const Series*> found;
        for (const Series& series : all_) {
            const int own = series.options.stage.value_or(whole_campaign);
            const bool in_stage = stage == any_stage ? own != whole_campaign : own == stage;
            if (in_stage && series.pilot == pilot && (level.empty() || series.options.difficulty == level)) {
                found.push_back(&series);
            }
        }
        return found;
    }

    static double total(const std::vector<const Series*>& some, double Summary::* figure) {
        double sum = 0;
        for (const Series* series : some) sum += Summary(*series).*figure;
        return sum;
    }

    static Target all_end(std::string promise, const std::vector<const Series*>& some, Result result) {
        std::ptrdiff_t ended = 0;
        std::ptrdiff_t flown = 0;
        for (const Series* series : some) {
            ended += std::ranges::count(series->flights, result, &Flight::result);
            flown += std::ssize(series->flights);
        }
        return {std::move(promise), fmt::format("{} of {} flights", ended, flown), ended == flown};
    }

    Target attacks_unhit() const {
        std::set<std::pair<const Attack*, std::string>> cleared;
        std::vector<const Series*> barred = rows("hoarder-barred");
        std::ranges::copy(rows("planner-barred"), std::back_inserter(barred));
        for (const Series* series : barred) {
            for (const Flight& flight : series->flights) {
                for (const AttackLog& bout : flight.log.bouts) {
                    if (bout.end == AttackLog::End::unhit) cleared.emplace(bout.attack, series->options.difficulty);
                }
            }
        }
        std::size_t attacks = 0;
        for (const StageDef* stage : stages_) {
            for (const Spawn& spawn : stage->spawns) {
                if (spawn.boss()) attacks += std::get<const HullKind*>(spawn.kind)->attacks.size();
            }
        }
        const std::size_t wanted = attacks * content_->gameplay.definitions->difficulties.size();
        return {
            fmt::format("Barred from sacrifice, `expert` clears each of the {} named attacks unhit on each difficulty",
                        attacks),
            fmt::format("{} of {}", cleared.size(), wanted), cleared.size() == wanted};
    }

    Target novice_deaths(int stage, double least, double most) const {
        const double deaths = total(rows("novice", "normal", stage), &Summary::deaths);
        return {fmt::format("`novice` averages {:g} to {:g} deaths in stage {} on normal", least, most, stage),
                fmt::format("{:.1f}", deaths), deaths >= least && deaths <= most};
    }

    // A flight ends with its last life, which flattens the totals on the harder levels. So the rate must rise too.
    Target deaths_rise() const {
        std::vector<double> deaths;
        std::vector<double> rates;
        for (const Difficulty& level : content_->gameplay.definitions->difficulties) {
            deaths.push_back(total(rows("novice", level.name), &Summary::deaths));
            rates.push_back(deaths.back() / std::max(0.01, total(rows("novice", level.name), &Summary::minutes)));
        }
        const auto rises = [](const std::vector<double>& figures) {
            return std::ranges::adjacent_find(figures, std::greater_equal()) == figures.end();
        };
        return {"`novice`'s deaths over all stages rise from easy to insane",
                fmt::format("{:.1f}; or {:.2f} a minute", fmt::join(deaths, ", "), fmt::join(rates, ", ")),
                rises(deaths) && rises(rates)};
    }

    Target turning_scores() const {
        const double ratio = total(rows("expert", "normal"), &Summary::score) /
                             std::max(1.0, total(rows("gunner", "normal"), &Summary::score));
        return {"`expert` scores at least twice what `gunner` does on normal", fmt::format("{:.1f} times", ratio),
                ratio >= 2};
    }

    Target turning_saves() const {
        const double with = total(rows("novice", "normal"), &Summary::deaths);
        const double without = total(rows("novice-gunner", "normal"), &Summary::deaths);
        return {"`novice` dies less on normal with turning than without",
                fmt::format("{:.1f} against {:.1f}", with, without), with < without};
    }

    Target lengths() const {
        std::vector<double> minutes;
        for (const Series* series : rows("expert", "normal")) {
            if (std::cmp_less_equal(series->options.stage.value_or(0), open_stages_))
                minutes.push_back(Summary(*series).minutes);
        }
        const auto [shortest, longest] = std::ranges::minmax(minutes);
        return {"Each stage but the secret one takes `expert` three to four minutes on normal",
                fmt::format("{:.1f} to {:.1f}", shortest, longest), shortest >= 3 && longest <= 4};
    }

    Target lulls() const {
        int longest = 0;
        for (const Series& series : all_) {
            for (const Flight& flight : series.flights) longest = std::max(longest, flight.log.longest_lull.ticks);
        }
        return {"No flight has three seconds with nothing to do",
                fmt::format("{:.1f} s at most", static_cast<double>(longest) / ticks_per_second),
                longest < 3 * ticks_per_second};
    }

    const Content* content_;
    std::span<const Series> all_;
    std::vector<const StageDef*> stages_;
    std::size_t open_stages_;
};

}  // namespace

std::vector<Target> judge(const Content& content, std::span<const Series> all) {
    const auto same_row = [](const Series& one, const Series& other) {
        return one.pilot == other.pilot && one.options.stage == other.options.stage &&
               one.options.difficulty == other.options.difficulty && one.options.ship == other.options.ship;
    };
    if (!std::ranges::equal(all, plan(*content.gameplay.definitions, {}), same_row)) return {};
    return TargetChecker(content, all).verdicts();
}

}  // namespace turncoat::balance

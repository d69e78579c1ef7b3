#include "balance/expedition_measures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "balance/bullet_watch.hpp"
#include "balance/corridor.hpp"
#include "balance/markdown.hpp"
#include "balance/parallel_for.hpp"
#include "pilot/navigator.hpp"
#include "pilot/pilot.hpp"

namespace turncoat::balance {
namespace {

constexpr std::int64_t ticks_a_minute = std::int64_t{60} * ticks_per_second;
constexpr std::int64_t ticks_of_a_hang = 60 * ticks_a_minute;

// Calls `job` with each of so many seeds, on every thread, and returns what it gave in their order.
template <class Job>
auto for_seeds(const MeasureRequest& request, int count, const Job& job) {
    std::vector<std::invoke_result_t<Job, std::uint64_t>> results(static_cast<std::size_t>(count));
    parallel_for(results.size(), request.threads, [&](std::size_t i) { results[i] = job(request.first_seed + i); });
    return results;
}

/// Until `stop` says so, or the run ends or hangs.
void fly_until(World& world, Pilot& pilot, const auto& stop) {
    while (world.result == Result::running && world.tick() < ticks_of_a_hang && !stop())
        world.step({{pilot.fly(world)}});
}

struct Tally {
    void add(const Tally& more) {
        runs += more.runs;
        wins += more.wins;
        stops += more.stops;
        deaths += more.deaths;
        reached_four += more.reached_four;
        ticks_of_wins += more.ticks_of_wins;
    }

    double percent() const { return 100.0 * wins / runs; }

    Cells cells(const std::string& name) const {
        const auto each = [this](int total) { return fmt::format("{:.1f}", static_cast<double>(total) / runs); };
        return {name,
                fmt::format("{} of {}", wins, runs),
                each(stops),
                each(deaths),
                fmt::format("{:.0f}%", 100.0 * reached_four / runs),
                fmt::format("{:.1f}", static_cast<double>(ticks_of_wins) / std::max(wins, 1) / ticks_a_minute)};
    }

    int runs = 0;
    int wins = 0;
    int stops = 0;
    int deaths = 0;
    int reached_four = 0;  ///< In the class that it was held to, or else in any.
    std::int64_t ticks_of_wins = 0;
};

std::string tally_header() {
    return "\n" + header_row({"pilot", "wins", "stops", "deaths", "had a class at four", "minutes of a win"});
}

struct Squad {
    Tally fly(int seeds, RunOptions options, const pilot::Skill& skill, const pilot::Strategy& strategy) const {
        options.mode = "expedition";
        const auto fly_one = [&](std::uint64_t seed) {
            RunOptions own = options;
            own.seed = seed;
            World world(content.gameplay.definitions, own);
            bool four = false;
            fly_until(world, *make_pilot(skill, strategy, 0, seed), [&] {
                for (std::size_t i = 0; i < ShipClass::most; ++i)
                    four = four || (strategy.held_to.value_or(i) == i &&
                                    world.expedition()->classes[i].bonuses == ShipClass::needs.size());
                return false;
            });
            const bool won = world.result == Result::cleared;
            return Tally{1,
                         won ? 1 : 0,
                         world.expedition()->stops_done,
                         world.stats.deaths,
                         four ? 1 : 0,
                         won ? world.tick() : 0};
        };
        Tally all;
        for (const Tally& one : for_seeds(request, seeds, fly_one)) all.add(one);
        return all;
    }

    const Content& content;
    const MeasureRequest& request;
};

struct Verdict {
    const Boon* upgrade = nullptr;
    bool best = false;
    double lives_saved = 0;  ///< Against the mean of the offer.
};

// By the lives lost over an act's worth of stops, and then by the score. Less is better.
std::pair<int, std::int64_t> try_option(World world, std::size_t option, std::uint64_t seed) {
    const int goal = world.expedition()->stops_done + static_cast<int>(Act::rows) + 2;
    const int lives = world.fleets[0].lives - world.stats.extra_lives;
    world.step({{PlayerInput::choosing(option)}});
    fly_until(world, *make_pilot(pilot::novice, pilot::planner, 0, seed),
              [&] { return world.expedition()->stops_done >= goal; });
    return {lives - (world.fleets[0].lives - world.stats.extra_lives), -world.stats.score};
}

void judge_offer(const World& world, std::uint64_t seed, std::vector<Verdict>& verdicts) {
    const Choice& choice = *world.choice();
    std::vector<std::pair<int, std::int64_t>> costs;
    for (std::size_t i = 0; i < choice.options.size() && choice.options[i].boon; ++i)
        costs.push_back(try_option(world, i, seed));
    const auto best = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
    double mean = 0;
    for (const auto& cost : costs) mean += cost.first / static_cast<double>(costs.size());
    for (std::size_t i = 0; i < costs.size(); ++i)
        verdicts.push_back({choice.options[i].boon, i == best, mean - costs[i].first});
}

class Wanderer final : public Pilot {
public:
    explicit Wanderer(std::uint64_t seed)
        : seed_(seed),
          hands_(make_pilot(pilot::expert, {.cashing = pilot::Cashing::never, .keeps_clear = true}, 0, seed)) {}

    PlayerInput fly(const World& world) override {
        return world.choice() ? pilot::answer_choice(world, pilot::by_chance, seed_) : hands_->fly(world);
    }

private:
    std::uint64_t seed_;
    std::unique_ptr<Pilot> hands_;
};

std::vector<std::string> faults_of_chart(const Content& content, std::uint64_t seed) {
    const Definitions& definitions = *content.gameplay.definitions;
    const std::string& level = definitions.difficulties[seed % definitions.difficulties.size()].name;
    const int tier = static_cast<int>(seed / definitions.difficulties.size() % definitions.expedition.tiers.size()) + 1;
    World world(content.gameplay.definitions, {.mode = "expedition", .difficulty = level, .seed = seed, .tier = tier});
    // The way through is measured around a pilot that keeps clear and never sacrifices.
    // It answers by chance, so that every sort of stop, upgrade and reply is met.
    Wanderer hands(seed);
    BulletWatch watch;
    Corridor corridor;
    std::vector<std::string> faults;
    const auto fault = [&](std::int64_t tick, std::string_view what) {
        faults.push_back(fmt::format("seed {}, {}, tier {}, tick {}: {}", seed, level, tier, tick, what));
    };
    fly_until(world, hands, [&] {
        world.fleets[0].lives = std::max(world.fleets[0].lives, 2);
        if (const Choice* choice = world.choice()) return choice->options.empty();
        watch.observe(world);
        corridor.observe(world, watch.extremes());
        return false;
    });
    if (world.result == Result::running) fault(world.tick(), world.choice() ? "an empty choice" : "it hangs");
    for (const Limit limit : all_limits) {
        const auto worst = watch.extremes()[limit];
        if (worst && breaches(limit, worst->value, level))
            fault(worst->tick, fmt::format("{} was {:g}", title_of(limit), worst->value));
    }
    return faults;
}

}  // namespace

Findings measure_wins(const Content& content, const MeasureRequest& request) {
    const Squad squad{content, request};
    const int seeds = request.seeds * 10;
    const auto last_tier = static_cast<int>(content.gameplay.definitions->expedition.tiers.size());
    const Tally planner = squad.fly(seeds, {}, pilot::novice, pilot::planner);
    const Tally by_chance = squad.fly(seeds, {}, pilot::novice, pilot::by_chance);
    const Tally hardest = squad.fly(seeds, {.tier = last_tier}, pilot::novice, pilot::planner);
    const double lead = planner.percent() - by_chance.percent();
    Findings found{
        {{"With `novice`'s hands, `planner` wins 45 to 75% of Expeditions on tier 1",
          fmt::format("{:.0f}%", planner.percent()), planner.percent() >= 45 && planner.percent() <= 75},
         {"It wins under 10% on the last tier", fmt::format("{:.0f}%", hardest.percent()), hardest.percent() < 10},
         {"It leads `random` by 25 points", fmt::format("{:.0f}", lead), lead >= 25}},
        tally_header() + row(planner.cells("planner")) + row(by_chance.cells("random")) +
            row(hardest.cells("planner, last tier"))};
    int fewest = seeds;
    for (const HullKind* ship : Run(*content.gameplay.definitions, {.mode = "expedition"}).mode->flagships) {
        const Tally expert =
            squad.fly((request.seeds + 4) / 5, {.ship = ship->name, .tier = last_tier}, pilot::expert, pilot::planner);
        fewest = std::min(fewest, expert.wins);
        found.tables += row(expert.cells("expert, last tier, " + ship->name));
    }
    found.targets.push_back(
        {"`expert` wins some on the last tier with every flagship", fmt::format("{} at least", fewest), fewest > 0});
    return found;
}

Findings measure_classes(const Content& content, const MeasureRequest& request) {
    Findings found{.tables = tally_header()};
    std::vector<double> rates;
    for (const ShipClass& ship_class : content.gameplay.definitions->expedition.classes) {
        pilot::Strategy held = pilot::planner;
        held.held_to = rates.size();
        const Tally tally = Squad{content, request}.fly(request.seeds * 10, {}, pilot::novice, held);
        rates.push_back(tally.percent());
        found.tables += row(tally.cells("planner, held to " + ship_class.name));
    }
    const auto [worst, best] = std::ranges::minmax(rates);
    found.targets.push_back({"Held to each class in turn, `planner`'s wins are within 15 points",
                             fmt::format("{:.0f} to {:.0f}%", worst, best), best - worst <= 15});
    return found;
}

Findings measure_upgrades(const Content& content, const MeasureRequest& request) {
    const ExpeditionRules& rules = content.gameplay.definitions->expedition;
    const auto last_stop = static_cast<int>((rules.acts.size() - 1) * (Act::rows + 1));
    const auto judge_run = [&](std::uint64_t seed) {
        World world(content.gameplay.definitions, {.mode = "expedition", .seed = seed});
        std::vector<Verdict> verdicts;
        fly_until(world, *make_pilot(pilot::novice, pilot::planner, 0, seed), [&] {
            const Choice* choice = world.choice();
            if (choice && choice->question == Question::upgrade && choice->listening())
                judge_offer(world, seed, verdicts);
            return world.expedition()->stops_done >= last_stop;
        });
        return verdicts;
    };
    std::map<const Boon*, Tally> tallies;
    std::map<const Boon*, double> lives_saved;
    for (const std::vector<Verdict>& run : for_seeds(request, request.seeds * 10, judge_run)) {
        for (const Verdict& verdict : run) {
            tallies[verdict.upgrade].add({1, verdict.best ? 1 : 0});
            lives_saved[verdict.upgrade] += verdict.lives_saved;
        }
    }
    Findings found{.tables = "\n" + header_row({"upgrade", "offers", "best in", "lives saved"})};
    std::vector<std::string> outside;
    for (const Boon& upgrade : rules.upgrades) {
        const Tally& tally = tallies[&upgrade];
        const double percent = tally.runs > 0 ? tally.percent() : 0;
        found.tables += row({upgrade.name, std::to_string(tally.runs), fmt::format("{:.0f}%", percent),
                             fmt::format("{:+.2f}", lives_saved[&upgrade] / std::max(tally.runs, 1))});
        if (percent < 10 || percent > 60) outside.push_back(fmt::format("{} {:.0f}%", upgrade.name, percent));
    }
    found.targets.push_back({"Each upgrade is the best in 10 to 60% of its offers",
                             outside.empty() ? "all" : fmt::format("all but {}", fmt::join(outside, ", ")),
                             outside.empty()});
    return found;
}

Findings measure_charts(const Content& content, const MeasureRequest& request) {
    const int seeds = request.seeds * 50;
    Findings found{.tables = "\n"};
    int faulty = 0;
    for (const std::vector<std::string>& faults :
         for_seeds(request, seeds, [&](std::uint64_t seed) { return faults_of_chart(content, seed); })) {
        faulty += faults.empty() ? 0 : 1;
        for (const std::string& fault : faults) found.tables += fmt::format("- {}\n", fault);
    }
    found.targets.push_back({"No Expedition hangs, breaks a limit of fairness or has an empty choice",
                             fmt::format("{} of {} did", faulty, seeds), faulty == 0});
    return found;
}

}  // namespace turncoat::balance

// Tries a fleet of each hull at each task, and ranks them.
#include "balance/firing_range.hpp"
#include "balance/markdown.hpp"
#include "balance/measures.hpp"
#include "game/rules/promotion.hpp"

namespace turncoat::balance {
namespace {

constexpr int slots_of_recruits = 12;
constexpr int most_tasks_led = 7;

// What that many slots' worth of recruits merge into.
std::vector<FleetEntry> fleet_built_on(const HullKind& hull, const PromotionRules& rules) {
    std::vector<FleetEntry> fleet;
    int left = slots_of_recruits / hull.slots;
    for (const Rank rank : {Rank::ace, Rank::veteran, Rank::recruit}) {
        for (const int cost = recruits_in(rules, hull, rank); left >= cost; left -= cost)
            fleet.push_back({&hull, rank});
    }
    return fleet;
}

struct Trial {
    std::string hull;
    std::vector<double> results;  ///< One for each task.
};

// A tie counts against it, so that a task at which most hulls are alike has few leaders.
bool leads(const Trial& trial, std::size_t task, const std::vector<Trial>& all) {
    constexpr double rounding = 1e-3;
    const auto as_good = [&](const Trial& other) { return other.results[task] >= trial.results[task] - rounding; };
    return std::ranges::count_if(all, as_good) <= std::ssize(all) / 3;
}

}  // namespace

Findings compare_hulls(const Content& content) {
    const FiringRange range(content.files);
    const std::optional<PromotionRules>& rules = range.definitions().rules.promotion;
    if (!rules) return {};
    std::vector<Trial> trials;
    for (const HullKind& hull : content.gameplay.definitions->hulls) {
        if (!hull.friendly || !hull.hostile || hull.friendly->controller == ControllerKind::grid) continue;
        // There is only one of a captain's ship, so no fleet is built on it.
        if (hull.least_rank != Rank::recruit) continue;
        Trial& trial = trials.emplace_back(Trial{hull.name});
        for (const FiringRange::Task& task : FiringRange::tasks)
            trial.results.push_back((range.*task.run)(fleet_built_on(hull, *rules)));
    }

    Cells head{"hull"};
    std::string key = header_row({"task", "what is measured"});
    for (const FiringRange::Task& task : FiringRange::tasks) {
        head.emplace_back(task.name);
        key += row({std::string(task.name), std::string(task.measure)});
    }
    std::string table = header_row(head);
    std::vector<int> led;
    for (const Trial& trial : trials) {
        Cells cells{trial.hull};
        led.push_back(0);
        for (std::size_t task = 0; task < trial.results.size(); ++task) {
            const double result = trial.results[task];
            const std::string figure = fmt::format("{:.{}f}", result, result < 10 ? 1 : 0);
            const bool top = leads(trial, task, trials);
            led.back() += top ? 1 : 0;
            cells.push_back(top ? "**" + figure + "**" : figure);
        }
        table += row(cells);
    }
    const auto [fewest, most] = std::ranges::minmax(led);
    return {
        {{fmt::format("A fleet of each of the {} hulls is in the top third at one task, and none at more than seven",
                      trials.size()),
          fmt::format("{} to {} tasks", fewest, most), fewest >= 1 && most <= most_tasks_led}},
        fmt::format("\n### Hulls\n\nEach fleet is what {} slots' worth of one hull's recruits merge into, behind a "
                    "Kestrel that does "
                    "not fire.\nA task lasts 20 seconds. The top third is in bold, and a tie for it counts against a "
                    "hull.\n{}{}",
                    slots_of_recruits, table, key)};
}

}  // namespace turncoat::balance

#include "balance/flights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <ostream>

#include "balance/bullet_watch.hpp"
#include "balance/corridor.hpp"
#include "balance/parallel_for.hpp"
#include "balance/test_pilots.hpp"

namespace turncoat::balance {
namespace {

using Names = std::vector<std::string>;

constexpr const char* campaign_word = "campaign";
constexpr std::int64_t most_ticks_of_endless = std::int64_t{60} * 60 * ticks_per_second;
constexpr std::int64_t most_ticks_a_stage = std::int64_t{15} * 60 * ticks_per_second;

// In the order of the choices, whatever order they were asked for in.
Names choose(std::string_view what, const Names& wanted, const Names& choices, const Names& usual) {
    for (const std::string& name : wanted) {
        if (std::ranges::count(choices, name) == 0) throw Error(unknown(what, name, choices));
    }
    Names chosen = choices;
    std::erase_if(chosen, [&](const std::string& name) {
        return std::ranges::count(wanted.empty() ? usual : wanted, name) == 0;
    });
    return chosen;
}

void fly_one(const std::shared_ptr<const Definitions>& definitions, const Series& series, Flight& flight) {
    RunOptions options = series.options;
    options.seed = flight.seed;
    World world(series.rules ? series.rules : definitions, options);
    const std::unique_ptr<Pilot> pilot = make_test_pilot(series.pilot, flight.seed);
    const auto stages = static_cast<std::int64_t>(world.run().last_stage - world.run().first_stage + 1);
    BulletWatch watch;
    // The others fly into corners that no pattern has to leave open, or into the thick of it with a sacrifice ready.
    const bool keeps_clear = series.pilot == "hoarder-barred" || series.pilot == "gunner";
    const auto corridor = series.watched && keeps_clear ? std::make_unique<Corridor>() : nullptr;
    const std::int64_t most_ticks =
        world.mode().order == StageOrder::endless ? most_ticks_of_endless : stages * most_ticks_a_stage;
    while (world.result == Result::running && world.tick() < most_ticks) {
        world.step({{pilot->fly(world)}});
        if (series.watched) watch.observe(world);
        if (corridor) corridor->observe(world, watch.extremes());
        flight.log.observe(world);
        flight.peak_heat = std::max(flight.peak_heat, world.heat);
    }
    flight.breakdown = world.stats.run;
    flight.best_cash = world.stats.best_cash;
    flight.sacrifices = world.stats.sacrifices;
    flight.promotions = world.stats.promotions;
    flight.kills = world.stats.kills;
    flight.bosses_turned = world.stats.bosses_turned;
    flight.result = world.result;
    flight.ticks = world.tick();
    flight.score = world.stats.score;
    flight.extremes = watch.extremes();
}

}  // namespace

std::vector<Flight> unflown(std::uint64_t first_seed, int seeds) {
    std::vector<Flight> flights(static_cast<std::size_t>(seeds));
    for (std::size_t i = 0; i < flights.size(); ++i) flights[i].seed = first_seed + i;
    return flights;
}

std::vector<Series> plan(const Definitions& definitions, const Filters& filters) {
    const Mode& campaign = *Run(definitions, {}).mode;
    Names stages;
    for (std::size_t i = 1; i <= campaign.stages.size(); ++i) stages.push_back(std::to_string(i));
    stages.emplace_back(campaign_word);
    Names ships;
    for (const HullKind* hull : campaign.flagships) ships.push_back(hull->name);
    const Names levels = names_of(definitions.difficulties);
    const Names pilots = stage_pilots();

    const std::vector<Flight> flights = unflown(filters.first_seed, filters.seeds);

    // A stage is flown by every pilot on every difficulty, and the long campaign with every flagship instead.
    std::vector<Series> all;
    for (const std::string& stage : choose("stage", filters.stages, stages, stages)) {
        const bool whole = stage == campaign_word;
        const std::optional<int> number = whole ? std::nullopt : std::optional(std::stoi(stage));
        const Names its_ships = choose("ship", filters.ships, ships, whole ? ships : Names{ships.front()});
        const Names its_pilots = choose("pilot", filters.pilots, pilots, whole ? Names{"gunner", "expert"} : pilots);
        const Names its_levels = choose("difficulty", filters.difficulties, levels, whole ? Names{"normal"} : levels);
        for (const std::string& ship : its_ships) {
            for (const std::string& pilot : its_pilots) {
                for (const std::string& level : its_levels) {
                    all.push_back({{.difficulty = level, .ship = ship, .stage = number}, pilot, flights});
                }
            }
        }
    }
    return all;
}

void fly(const std::shared_ptr<const Definitions>& definitions, std::span<Series> all, int threads,
         std::ostream& progress) {
    // From the end, where the long flights are, so that no core is left with one after the rest have finished.
    std::vector<std::pair<const Series*, Flight*>> queue;
    for (Series& series : all) {
        for (Flight& flight : series.flights) queue.emplace_back(&series, &flight);
    }
    std::ranges::reverse(queue);

    std::mutex speaking;
    std::size_t landed = 0;
    parallel_for(queue.size(), threads, [&](std::size_t i) {
        const auto [series, flight] = queue[i];
        fly_one(definitions, *series, *flight);
        const std::scoped_lock lock(speaking);
        progress << fmt::format("[{}/{}] {}: {}\n", ++landed, queue.size(), describe(*series, *flight),
                                word_for(flight->result));
    });
}

std::string describe(const Series& series, const Flight& flight) {
    const RunOptions& options = series.options;
    return fmt::format("{}, {}, {} in {}, seed {}",
                       options.stage ? fmt::format("stage {}", *options.stage) : options.mode, options.difficulty,
                       series.pilot, options.ship, flight.seed);
}

}  // namespace turncoat::balance

// The longest rollback, tried all through a run of two expert pilots.
#include <algorithm>

#include "bench/cases.hpp"
#include "net/rollback.hpp"
#include "pilot/pilot_set.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

/// The first of the guessed ticks proves wrong each time. The least of three tries leaves out the machine's hiccups.
double rollback_from(const World& confirmed, net::InputLog& log) {
    net::Rollback rollback(confirmed);
    for (int tick = 0; tick < net::Rollback::window; ++tick) rollback.step(log);
    double least = 1e9;
    for (int tries = 0; tries < 3; ++tries) {
        PlayerInput& late = log.seats[1].back();
        late.steer({tries % 2 == 0 ? 1.0f : -1.0f, 0.3f});
        const Stopwatch watch;
        if (rollback.correct(confirmed, log)) least = std::min(least, watch.milliseconds());
    }
    return least;
}

void rollback(benchmark::State& state, const RunOptions& options) {
    World world(shipped_content().gameplay.definitions, options);
    PilotSet pilots("expert", seat_count, 1);
    net::InputLog log;
    std::vector<double> times;
    while (state.KeepRunning()) {
        while (world.result == Result::running) {
            const Input input = pilots.fly(world);
            for (PlayerIndex seat = 0; seat < seat_count; ++seat) log.seats[seat].push_back(input.seats[seat]);
            if (world.tick() % net::Rollback::window == 0) times.push_back(rollback_from(world, log));
            world.step(input);
        }
    }
    std::ranges::sort(times);
    state.counters["ticks"] = static_cast<double>(world.tick());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["slowest_ms"] = times.back();
}
BENCHMARK_CAPTURE(rollback, campaign, RunOptions{.difficulty = "insane", .players = 2})->Apply(once);
BENCHMARK_CAPTURE(rollback, expedition, RunOptions{.mode = "expedition", .difficulty = "hard", .players = 2})
    ->Apply(once);

}  // namespace
}  // namespace turncoat

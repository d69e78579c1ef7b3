// Commands as a user types them, from their launch until they end.
#include <fmt/format.h>

#include <string>
#include <vector>

#include "bench/cases.hpp"
#include "bench/launched.hpp"

namespace turncoat {
namespace {

void time_command(benchmark::State& state, const std::vector<std::string>& command) {
    while (state.KeepRunning()) {
        const Stopwatch watch;
        run_to_end(command);
        state.SetIterationTime(watch.milliseconds() / 1000);
    }
}

/// For five minutes of play.
void sim_stress(benchmark::State& state) {
    constexpr int bullets = 100'000;
    constexpr int ticks = 18'000;
    time_command(state, {TURNCOAT_BENCH_PROGRAM, "sim", "--mode", "stress", "--bullets", std::to_string(bullets),
                         "--ticks", std::to_string(ticks)});
    state.counters["per_bullet"] = time_for_each(double{bullets} * ticks);
}
BENCHMARK(sim_stress)->Apply(each_launch);

[[maybe_unused]] const bool traces_registered = [] {
    const std::string ticks = "1200";
    for (const std::string name : {"stalking", "twitching", "wheeling"}) {
        const std::string file = fmt::format("{}/mixed-{}.xml", TURNCOAT_BENCH_PATTERNS, name);
        const std::vector<std::string> own{TURNCOAT_BENCH_PROGRAM, "trace", file, "--ticks", ticks, "--every", ticks};
        const std::vector<std::string> baseline{TURNCOAT_BENCH_LIBRARY_TRACE, file, ticks};
        benchmark::RegisterBenchmark(("trace/" + name).c_str(), time_command, own)->Apply(each_launch);
        benchmark::RegisterBenchmark(("library_trace/" + name).c_str(), time_command, baseline)->Apply(each_launch);
    }
    return true;
}();

}  // namespace
}  // namespace turncoat

// The real program beside chromium-bsu, each in a window of 1280x720: launching, memory, and doing nothing.
#include <thread>

#include "bench/cases.hpp"
#include "bench/launched.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

constexpr auto time_in_play = 30s;

Launched chromium_in(const Scratch& home) {
    home.write(".chromium-bsu", "screenWidth 1280\nscreenHeight 720\nfull_screen 0\n");
    return {{"/usr/games/chromium-bsu"}, home};
}

Launched campaign_in(const Scratch& home, const std::string& stage) {
    return {{TURNCOAT_BENCH_PROGRAM, "play", "--stage", stage, "--pilot", "expert", "--seed", "1"}, home};
}

void launch_chromium(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Scratch home;
        const Stopwatch watch;
        const Launched game = chromium_in(home);
        state.SetIterationTime(watch.milliseconds() / 1000);
    }
}
BENCHMARK(launch_chromium)->Apply(each_launch);

void launch_turncoat(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Scratch home;
        const Stopwatch watch;
        const Launched game({TURNCOAT_BENCH_PROGRAM}, home);
        state.SetIterationTime(watch.milliseconds() / 1000);
        game.await_title("Main menu");
        state.counters["title_ms"] = watch.milliseconds();
    }
}
BENCHMARK(launch_turncoat)->Apply(each_launch);

void play_chromium(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Scratch home;
        const Launched game = chromium_in(home);
        std::this_thread::sleep_for(3s);
        game.press("Return");
        state.counters["percent_of_a_core"] = game.percent_of_a_core(time_in_play);
        state.counters["peak_MiB"] = game.peak_mebibytes();
    }
}
BENCHMARK(play_chromium)->Apply(once);

/// The most over the opening of every stage.
void play_turncoat(benchmark::State& state) {
    constexpr int stages = 6;
    double peak = 0;
    double busy = 0;
    while (state.KeepRunning()) {
        for (int stage = 1; stage <= stages; ++stage) {
            const Scratch home;
            const Launched game = campaign_in(home, std::to_string(stage));
            game.await_title("Playing");
            busy = std::max(busy, game.percent_of_a_core(time_in_play / stages));
            peak = std::max(peak, game.peak_mebibytes());
        }
    }
    state.counters["percent_of_a_core"] = busy;
    state.counters["peak_MiB"] = peak;
}
BENCHMARK(play_turncoat)->Apply(once);

void idle_turncoat(benchmark::State& state) {
    const auto once_settled = [](const Launched& game) {
        std::this_thread::sleep_for(3s);
        return game.percent_of_a_core(10s);
    };
    while (state.KeepRunning()) {
        const Scratch home;
        {
            const Launched game = campaign_in(home, "1");
            game.await_title("Playing");
            std::this_thread::sleep_for(5s);
            game.press("Escape");
            game.await_title("Paused");
            state.counters["paused_percent"] = once_settled(game);
        }
        const Launched game({TURNCOAT_BENCH_PROGRAM}, home);
        game.await_title("Main menu");
        game.minimise();
        state.counters["minimised_percent"] = once_settled(game);
    }
}
BENCHMARK(idle_turncoat)->Apply(once);

}  // namespace
}  // namespace turncoat

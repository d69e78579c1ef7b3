#include "bench/scoreboard.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string_view>

namespace turncoat {
namespace {

enum class Bound : std::uint8_t { at_most, at_least };

struct Target {
    std::string_view label;
    const char* figure;
    const char* divisor;  ///< Null where the figure stands alone.
    Bound bound;
    double limit;
};

using enum Bound;

constexpr double frame_ms = 1000.0 / 60;

constexpr std::array targets{
    Target{"A tick of 100,000 bullets / bare arrays", "stress_tick/100000", "bare_arrays", at_most, 8},
    Target{"sim with 100,000 bullets / bare arrays", "sim_stress:per_bullet", "bare_arrays:per_bullet", at_most, 5},
    Target{"A bullet among 1,000,000 / among 100,000", "stress_tick/1000000:per_bullet",
           "stress_tick/100000:per_bullet", at_most, 1.5},
    Target{"Waiting bullets, libbulletml / Turncoat", "libbulletml/waiting", "machine/waiting", at_least, 5},
    Target{"Turning bullets, libbulletml / Turncoat", "libbulletml/turning", "machine/turning", at_least, 6},
    Target{"Re-aiming bullets, libbulletml / Turncoat", "libbulletml/reaiming", "machine/reaiming", at_least, 6},
    Target{"Firing bullets, libbulletml / Turncoat", "libbulletml/firing", "machine/firing", at_least, 6},
    Target{"trace of stalking bullets, libbulletml / ours", "library_trace/stalking", "trace/stalking", at_least, 5},
    Target{"trace of twitching bullets, libbulletml / ours", "library_trace/twitching", "trace/twitching", at_least, 5},
    Target{"trace of wheeling bullets, libbulletml / ours", "library_trace/wheeling", "trace/wheeling", at_least, 5},
    Target{"2,000 shots and enemies / 200 of each", "shots_against_enemies/2000", "shots_against_enemies/200", at_most,
           15},
    Target{"A snapshot of 100,000 bullets / memcpy", "snapshot", "copy_as_many_bytes", at_most, 2},
    Target{"5,000 rotated bullets, SDL / Turncoat", "rotated_by_sdl", "rotated_by_turncoat", at_least, 2},
    Target{"Draw calls in a frame of the campaign", "campaign_on_opengl:most_calls", nullptr, at_most, 24},
    Target{"Draw calls with 100,000 bullets", "stress_on_opengl:calls", nullptr, at_most, 24},
    Target{"Busiest scene in software, median ms", "busiest_scene/software:median_ms", nullptr, at_most, frame_ms},
    Target{"Busiest scene in software, 99% ms", "busiest_scene/software:p99_ms", nullptr, at_most, frame_ms},
    Target{"Wildest Expedition in software, median ms", "wildest_expedition:median_ms", nullptr, at_most, frame_ms},
    Target{"Wildest Expedition in software, 99% ms", "wildest_expedition:p99_ms", nullptr, at_most, frame_ms},
    Target{"Frames to answer a key, 60 Hz with vsync", "latency/60_vsync:most_frames", nullptr, at_most, 1},
    Target{"Frames to answer a key, 60 Hz without", "latency/60_free:most_frames", nullptr, at_most, 1},
    Target{"Frames to answer a key, 144 Hz with vsync", "latency/144_vsync:most_frames", nullptr, at_most, 1},
    Target{"Frames to answer a key, 144 Hz without", "latency/144_free:most_frames", nullptr, at_most, 1},
    Target{"Launch to a window, Turncoat / chromium-bsu", "launch_turncoat", "launch_chromium", at_most, 1.5},
    Target{"Peak memory, Turncoat / chromium-bsu", "play_turncoat:peak_MiB", "play_chromium:peak_MiB", at_most, 1.5},
    Target{"Launch to a title that takes input, ms", "launch_turncoat:title_ms", nullptr, at_most, 1000},
    Target{"Slowest seek in a campaign replay, ms", "seek:slowest_ms", nullptr, at_most, 100},
    Target{"Slowest rollback of 8 ticks, campaign, ms", "rollback/campaign:slowest_ms", nullptr, at_most, 2},
    Target{"Slowest rollback of 8 ticks, Expedition, ms", "rollback/expedition:slowest_ms", nullptr, at_most, 2},
    Target{"Paused, % of a core", "idle_turncoat:paused_percent", nullptr, at_most, 2},
    Target{"Minimised, % of a core", "idle_turncoat:minimised_percent", nullptr, at_most, 2},
};

}  // namespace

void Scoreboard::ReportRuns(const std::vector<Run>& runs) {
    for (Run run : runs) {
        if (run.repetitions > 1 && run.aggregate_name != "median") continue;
        run.run_name = {.function_name = run.run_name.function_name, .args = run.run_name.args};
        const std::string name = run.run_name.str();
        figures_[name] = run.GetAdjustedRealTime() / benchmark::GetTimeUnitMultiplier(run.time_unit) * 1e9;
        for (const auto& [counter, value] : run.counters) figures_[fmt::format("{}:{}", name, counter)] = value;
        ConsoleReporter::ReportRuns({run});
    }
}

std::optional<double> Scoreboard::figure(const std::string& name) const {
    const auto found = figures_.find(name);
    return found == figures_.end() ? std::nullopt : std::optional(found->second);
}

bool Scoreboard::print_targets() const {
    bool all_met = true;
    fmt::print("\n{:<46}{:>9}   target\n", "", "measured");
    for (const Target& target : targets) {
        const std::optional<double> above = figure(target.figure);
        const std::optional<double> below = target.divisor ? figure(target.divisor) : 1;
        if (!above || !below) continue;
        const double value = *above / *below;
        const bool met = target.bound == at_most ? value <= target.limit : value >= target.limit;
        fmt::print("{:<46}{:9.2f}   at {} {:.4g}{}\n", target.label, value, target.bound == at_most ? "most" : "least",
                   target.limit, met ? "" : "   MISSED");
        all_met = all_met && met;
    }
    return all_met;
}

}  // namespace turncoat

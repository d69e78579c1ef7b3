// Whole fights flown by the expert pilot: their frames in a window, and seeks through a campaign.
#include <algorithm>
#include <numeric>
#include <vector>

#include "bench/cases.hpp"
#include "bench/showing.hpp"
#include "pilot/pilot_set.hpp"
#include "replay/timeline.hpp"
#include "support/wild_expedition.hpp"

namespace turncoat {
namespace {

World new_campaign() {
    return {shipped_content().gameplay.definitions, {.difficulty = "insane", .continues = true}};
}

const std::vector<Input>& campaign_inputs() {
    static const std::vector<Input> inputs = [] {
        std::vector<Input> flown;
        World world = new_campaign();
        const auto pilot = make_pilot("expert", 0, 1);
        while (world.result == Result::running && world.tick() < std::int64_t{2} * 3600 * ticks_per_second) {
            PlayerInput controls = world.offer.running() ? PlayerInput{} : pilot->fly(world);
            if (world.offer.running() && world.tick() % 2 == 0) controls.hold(Button::fire);
            world.step(flown.emplace_back(Input{{controls}}));
        }
        if (world.result != Result::cleared) throw Error("the pilot did not finish the campaign");
        return flown;
    }();
    return inputs;
}

/// Calls `look(showing)` once in every `stride` ticks of the campaign, with the art ready.
void survey(const char* renderer, int stride, auto look) {
    Showing showing({renderer}, new_campaign());
    for (const Input& input : campaign_inputs()) {
        showing.step(input);
        if (showing.world.tick() % stride != 0) continue;
        showing.finish_loading();
        look(showing);
    }
}

constexpr int scene_seconds = 10;
constexpr WindowKind full_hd{"software", 1920, 1080};

/// Where the neighbours with the greatest sum begin.
std::ptrdiff_t slowest_stretch(const std::vector<double>& costs, std::ptrdiff_t length) {
    std::vector<double> sums;
    for (auto first = costs.begin(); costs.end() - first >= length; ++first)
        sums.push_back(std::reduce(first, first + length));
    return std::ranges::max_element(sums) - sums.begin();
}

/// The first tick of the ten seconds that are slowest to draw in software, going by two frames of each second.
std::size_t busiest_tick() {
    static const std::size_t tick = [] {
        constexpr int stride = ticks_per_second / 2;
        constexpr std::ptrdiff_t samples = scene_seconds * ticks_per_second / stride;
        std::vector<double> costs;
        survey("software", stride, [&](Showing& showing) {
            const Stopwatch watch;
            showing.draw();
            costs.push_back(watch.milliseconds());
        });
        return static_cast<std::size_t>(slowest_stretch(costs, samples)) * stride;
    }();
    return tick;
}

/// A frame is a tick, its drawing, and handing the picture to the X server.
double time_frame(Showing& showing, const Input& input) {
    showing.finish_loading();
    const Stopwatch watch;
    showing.step(input);
    showing.draw();
    return watch.milliseconds();
}

void report_frames(benchmark::State& state, std::vector<double> frames) {
    std::ranges::sort(frames);
    state.counters["median_ms"] = frames[frames.size() / 2];
    state.counters["p99_ms"] = frames[frames.size() * 99 / 100];
}

constexpr std::int64_t scene_ticks = std::int64_t{scene_seconds} * ticks_per_second;

void busiest_scene(benchmark::State& state, WindowKind window) {
    const std::vector<Input>& inputs = campaign_inputs();
    const std::size_t first = busiest_tick();
    Showing showing(window, new_campaign());
    for (std::size_t tick = 0; tick < first; ++tick) showing.step(inputs[tick]);

    std::vector<double> frames;
    while (state.KeepRunning()) {
        for (const Input& input : std::span(inputs).subspan(first, scene_ticks))
            frames.push_back(time_frame(showing, input));
    }
    report_frames(state, frames);
    state.SetLabel(showing.world.stage.plan().name + ", from tick " + std::to_string(first));
}
BENCHMARK_CAPTURE(busiest_scene, software, full_hd)->Apply(once);
BENCHMARK_CAPTURE(busiest_scene, opengl, WindowKind{"opengl"})->Apply(once);

/// An Expedition from where its most crowded ten seconds begin.
struct Stretch {
    World start;
    std::vector<Input> inputs;
    double crowd = 0;  ///< Objects in the mean tick.
    std::string name;
};

Stretch most_crowded_stretch(std::size_t ship_class) {
    const auto& definitions = shipped_content().gameplay.definitions;
    World world(definitions, {.mode = "expedition", .seed = 1 + ship_class, .players = 2});
    Stretch stretch{world, {}, 0, definitions->expedition.classes[ship_class].name};
    PilotSet pilots("expert", seat_count, 1, "planner", ship_class);
    std::vector<Input> inputs;
    std::vector<double> crowds;
    while (world.result == Result::running) {
        world.step(inputs.emplace_back(pilots.fly(world)));
        crowds.push_back(world.choice() ? 0 : static_cast<double>(world.objects.size()));
    }
    const std::ptrdiff_t first = slowest_stretch(crowds, scene_ticks);
    for (const Input& input : std::span(inputs).first(first)) stretch.start.step(input);
    stretch.inputs.assign(inputs.begin() + first, inputs.begin() + first + scene_ticks);
    stretch.crowd = std::reduce(crowds.begin() + first, crowds.begin() + first + scene_ticks) / scene_ticks;
    return stretch;
}

/// The slowest to draw, of a run by two expert pilots for each class.
void wildest_expedition(benchmark::State& state) {
    double slowest = 0;
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < shipped_content().gameplay.definitions->expedition.classes.size(); ++i) {
            const Stretch stretch = most_crowded_stretch(i);
            Showing showing(full_hd, stretch.start);
            showing.finish_loading();
            showing.draw();
            std::vector<double> frames;
            frames.reserve(stretch.inputs.size());
            for (const Input& input : stretch.inputs) frames.push_back(time_frame(showing, input));
            const double total = std::reduce(frames.begin(), frames.end());
            if (total < slowest) continue;
            slowest = total;
            report_frames(state, frames);
            state.counters["objects"] = stretch.crowd;
            state.SetLabel(stretch.name + ", from tick " + std::to_string(stretch.start.tick()));
        }
    }
}
BENCHMARK(wildest_expedition)->Apply(once);

/// No run can hold so much.
void every_upgrade_at_once(benchmark::State& state) {
    World start(shipped_content().gameplay.definitions, wild_expedition(1));
    make_wild(start);
    while (start.choice()) start.step({{PlayerInput::choosing(0)}});
    Showing showing(full_hd, std::move(start));
    PilotSet pilots("expert", seat_count, 1);
    std::vector<double> frames;
    while (state.KeepRunning()) {
        for (World& world = showing.world; world.tick() < 2 * scene_ticks;) {
            hold_every_class_bonus(*world.expedition());
            const Input input = pilots.fly(world);
            if (world.tick() < scene_ticks) {
                showing.step(input);
            } else {
                frames.push_back(time_frame(showing, input));
            }
        }
    }
    report_frames(state, frames);
}
BENCHMARK(every_upgrade_at_once)->Apply(once);

void campaign_on_opengl(benchmark::State& state) {
    std::vector<int> calls;
    while (state.KeepRunning()) {
        survey("opengl", ticks_per_second, [&](Showing& showing) { calls.push_back(showing.draw()); });
    }
    std::ranges::sort(calls);
    if (calls.front() == 0) throw Error("OpenGL is not to be had");
    state.counters["median_calls"] = calls[calls.size() / 2];
    state.counters["most_calls"] = calls.back();
}
BENCHMARK(campaign_on_opengl)->Apply(once);

void stress_on_opengl(benchmark::State& state) {
    Showing showing({"opengl"}, {shipped_content().gameplay.definitions, {.mode = "stress", .bullets = 100'000}});
    for (int tick = 0; tick < ticks_per_second; ++tick) showing.step({});
    showing.finish_loading();
    while (state.KeepRunning()) state.counters["calls"] = showing.draw();
}
BENCHMARK(stress_on_opengl)->Apply(once);

void seek(benchmark::State& state) {
    // Opened as the replay viewer opens it.
    Timeline timeline(new_campaign(), campaign_inputs());
    const Stopwatch opening;
    timeline.seek(timeline.length());
    timeline.seek(0);
    state.counters["opening_ms"] = opening.milliseconds();

    Random random;
    std::vector<double> seeks;
    while (state.KeepRunning()) {
        while (seeks.size() < 500) {
            const Stopwatch watch;
            timeline.seek(random.below(static_cast<int>(timeline.length())));
            seeks.push_back(watch.milliseconds());
        }
    }
    std::ranges::sort(seeks);
    state.counters["median_ms"] = seeks[seeks.size() / 2];
    state.counters["slowest_ms"] = seeks.back();
}
BENCHMARK(seek)->Apply(once);

}  // namespace
}  // namespace turncoat

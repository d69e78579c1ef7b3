// A whole campaign on Insane, flown by the expert pilot: its frames in a window of 1280x720, and seeks through it.
#include <algorithm>
#include <numeric>
#include <vector>

#include "bench/cases.hpp"
#include "pilot/pilot.hpp"
#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/render/renderer.hpp"
#include "platform/sdl.hpp"
#include "replay/timeline.hpp"
#include "support/shipped.hpp"
#include "view/play_view.hpp"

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

/// A run in a window, drawn by the SDL renderer of that name.
class Showing {
public:
    Showing(const char* renderer, World start) : world(std::move(start)), display_(window_with(renderer)) {
        display_.set_vsync(false);
        pool_.set_scale(view_.scale);
    }

    void step(const Input& input) {
        world.step(input);
        play_.observe(world);
    }

    void finish_loading() { pool_.finish(); }

    /// Returns the draw calls that it took.
    int draw() {
        display_.clear(backdrop);
        play_.draw({renderer_, list_, view_}, world);
        display_.present();
        return display_.draw_calls();
    }

    World world;

private:
    static Display window_with(const char* renderer) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, renderer);
        return Display::window("bench", {0, 0, 1280, 720});
    }

    Display display_;
    InputSystem devices_;
    Audio audio_{reader_of(shipped_content()), false};
    Services services_{{shipped_content()}, audio_, devices_};
    TexturePool pool_{display_, reader_of(shipped_content())};
    TexturePool::Scope textures_ = pool_.open_scope();
    Renderer renderer_{display_, pool_};
    DrawList list_;
    View view_ = fit_layout(display_.size());
    PlayView play_{services_, textures_, shipped_content().gameplay, world};
};

/// Calls `look(showing)` once in every `stride` ticks of the campaign, with the art ready.
void survey(const char* renderer, int stride, auto look) {
    Showing showing(renderer, new_campaign());
    for (const Input& input : campaign_inputs()) {
        showing.step(input);
        if (showing.world.tick() % stride != 0) continue;
        showing.finish_loading();
        look(showing);
    }
}

constexpr int scene_seconds = 10;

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
        std::vector<double> sums;
        for (auto first = costs.begin(); first + samples < costs.end(); ++first)
            sums.push_back(std::reduce(first, first + samples));
        return static_cast<std::size_t>(std::ranges::max_element(sums) - sums.begin()) * stride;
    }();
    return tick;
}

/// A frame is a tick, its drawing, and handing the picture to the X server.
void time_busiest_scene(benchmark::State& state, const char* renderer) {
    const std::vector<Input>& inputs = campaign_inputs();
    const std::size_t first = busiest_tick();
    Showing showing(renderer, new_campaign());
    for (std::size_t tick = 0; tick < first; ++tick) showing.step(inputs[tick]);

    std::vector<double> frames;
    while (state.KeepRunning()) {
        for (const Input& input : std::span(inputs).subspan(first, std::size_t{scene_seconds} * ticks_per_second)) {
            showing.finish_loading();
            const Stopwatch watch;
            showing.step(input);
            showing.draw();
            frames.push_back(watch.milliseconds());
        }
    }
    std::ranges::sort(frames);
    state.counters["median_ms"] = frames[frames.size() / 2];
    state.counters["p99_ms"] = frames[frames.size() * 99 / 100];
    state.SetLabel(showing.world.stage.plan().name + ", from tick " + std::to_string(first));
}

void busiest_scene(benchmark::State& state) {
    time_busiest_scene(state, "software");
}
BENCHMARK(busiest_scene)->Apply(once);

void busiest_scene_on_opengl(benchmark::State& state) {
    time_busiest_scene(state, "opengl");
}
BENCHMARK(busiest_scene_on_opengl)->Apply(once);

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
    Showing showing("opengl", {shipped_content().gameplay.definitions, {.mode = "stress", .bullets = 100'000}});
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

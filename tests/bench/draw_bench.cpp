// Measures what it costs to load and draw the title and a stage. docs/drawing.md explains the figures.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "pilot/pilot.hpp"
#include "platform/audio.hpp"
#include "platform/canvas.hpp"
#include "platform/devices.hpp"
#include "platform/renderer.hpp"
#include "scenes/field/play_view.hpp"
#include "scenes/scene_stack.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

/// The processor time of this process, which other programs disturb far less than they do the time of day.
class ProcessClock final : public Clock {
public:
    std::chrono::nanoseconds now() override { return std::chrono::nanoseconds(1s) / CLOCKS_PER_SEC * std::clock(); }
    void sleep(std::chrono::nanoseconds /*duration*/) override {}
};

class Timings {
public:
    void time(auto work) {
        const std::chrono::nanoseconds start = clock_.now();
        work();
        milliseconds_.push_back(std::chrono::duration<double, std::milli>(clock_.now() - start).count());
    }

    std::size_t count() const { return milliseconds_.size(); }

    void report(std::string_view name) {
        if (milliseconds_.empty()) return;
        std::ranges::sort(milliseconds_);
        const auto percentile = [this](std::size_t rank) { return milliseconds_[(count() - 1) * rank / 100]; };
        fmt::print("{:<24}{:5} frames, median {:5.1f} ms, 99% {:5.1f} ms, worst {:5.1f} ms\n", name, count(),
                   percentile(50), percentile(99), percentile(100));
    }

private:
    ProcessClock clock_;
    std::vector<double> milliseconds_;
};

/// In software, unless SDL_RENDER_DRIVER asks for a window with another renderer.
Display display_of(int width, int height) {
    if (!SDL_getenv("SDL_RENDER_DRIVER")) return Display::offscreen(width, height);
    Display display = Display::window("draw_bench");
    SDL_Window* window = nullptr;
    for (Uint32 id = 1; !window; ++id) window = SDL_GetWindowFromID(id);
    SDL_SetWindowSize(window, width, height);
    SDL_PumpEvents();
    return display;
}

struct Bench {
    Display display;
    Content content{Files(from_utf8(TURNCOAT_BENCH_ASSETS))};
    Devices devices;
    Audio audio{reader_of(content), false};
    Services services{content, audio, devices};
    TexturePool pool{display, reader_of(content)};
    Renderer renderer{display, pool};
    DrawList list;
    View view = fit_layout(display.size());
    int most_draw_calls = 0;

    void load(std::string_view name, std::chrono::nanoseconds budget) {
        ProcessClock clock;
        Timings frames;
        pool.set_scale(view.scale);
        while (pool.progress() < 1) frames.time([&] { pool.work(clock, budget); });
        frames.report(name);
    }

    void draw(Timings& frames, auto scene) {
        frames.time([&] {
            display.clear(backdrop);
            scene(Frame{renderer, list, view});
            display.present();
        });
        most_draw_calls = std::max(most_draw_calls, display.canvas().draw_calls());
    }

    void report(Timings& frames, std::string_view name) {
        frames.report(name);
        if (display.accelerated()) fmt::print("{:<24}{:5} draw calls at most\n", "", std::exchange(most_draw_calls, 0));
    }

    void title() {
        SceneStack scenes(services, pool);
        scenes.push(title_scene({}));
        scenes.update({});
        load("loading the title, 25 ms", 25ms);
        Timings frames;
        while (frames.count() < 240) {
            scenes.update({});
            draw(frames, [&](const Frame& frame) { scenes.draw(frame); });
        }
        report(frames, "title");
    }

    void boss_fight(int stage) {
        World world(content.gameplay.definitions, {.stage = stage});
        TexturePool::Scope textures = pool.open_scope();
        PlayView play(services, textures, content.gameplay, world);
        load("loading the stage, 3 ms", 3ms);
        const auto pilot = make_pilot("expert", 0, 1);
        Timings frames;
        while (world.result == Result::running) {
            world.step({{pilot->fly(world)}});
            play.observe(world);
            if (world.boss()) draw(frames, [&](const Frame& frame) { play.draw(frame, world); });
        }
        report(frames, "boss fight");
    }
};

}  // namespace
}  // namespace turncoat

int main(int count, char** arguments) try {
    if (count < 3) {
        fmt::print(stderr, "usage: draw_bench WIDTH HEIGHT [STAGE]\n");
        return 2;
    }
    turncoat::Bench bench{turncoat::display_of(std::stoi(arguments[1]), std::stoi(arguments[2]))};
    bench.title();
    bench.boss_fight(count > 3 ? std::stoi(arguments[3]) : 1);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

// Measures what it costs to load and draw the title and a stage. docs/drawing.md explains the figures.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <string>
#include <utility>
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

    void note_draw_calls(int calls) { draw_calls_.push_back(calls); }

    std::size_t count() const { return milliseconds_.size(); }

    void report(std::string_view name) {
        if (milliseconds_.empty()) return;
        std::ranges::sort(milliseconds_);
        const auto percentile = [this](std::size_t rank) { return milliseconds_[(count() - 1) * rank / 100]; };
        fmt::print("{:<24}{:5} frames, median {:5.1f} ms, 99% {:5.1f} ms, worst {:5.1f} ms, in all {:4.1f} s\n", name,
                   count(), percentile(50), percentile(99), percentile(100),
                   std::reduce(milliseconds_.begin(), milliseconds_.end()) / 1000);
        std::ranges::sort(draw_calls_);
        if (draw_calls_.empty() || draw_calls_.back() == 0) return;
        fmt::print("{:<24}draw calls: median {}, most {}\n", "", draw_calls_[count() / 2], draw_calls_.back());
    }

private:
    ProcessClock clock_;
    std::vector<double> milliseconds_;
    std::vector<int> draw_calls_;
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
    int stride;  ///< One tick in so many is drawn.
    Content content{Files(from_utf8(TURNCOAT_BENCH_ASSETS))};
    Devices devices{};
    Audio audio{reader_of(content), false};
    Services services{content, audio, devices};
    TexturePool pool{display, reader_of(content)};
    Renderer renderer{display, pool};
    DrawList list;
    View view = fit_layout(display.size());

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
        frames.note_draw_calls(display.canvas().draw_calls());
    }

    void title() {
        SceneStack scenes(services, pool);
        scenes.push(title_scene({}));
        scenes.update({});
        load("loading the title, 25 ms", 25ms);
        Timings frames;
        while (std::cmp_less(frames.count(), 120 / stride)) {
            scenes.update({});
            draw(frames, [&](const Frame& frame) { scenes.draw(frame); });
        }
        frames.report("title");
    }

    void fly(int stage, const std::string& picture) {
        World world(content.gameplay.definitions, {.stage = stage});
        TexturePool::Scope textures = pool.open_scope();
        PlayView play(services, textures, content.gameplay, world);
        load("loading the stage, 3 ms", 3ms);
        const auto pilot = make_pilot("expert", 0, 1);
        Timings waves;
        Timings fights;
        Timings deaths;
        int fighting = 0;
        int aftermath = 0;
        for (int tick = 0; world.result == Result::running || aftermath > 0; ++tick) {
            if (world.result == Result::running) world.step({{pilot->fly(world)}});
            play.observe(world);
            const bool fight = world.result == Result::running && world.boss() != nullptr;
            fighting = fight ? fighting + 1 : 0;
            aftermath = fight ? 4 * ticks_per_second : std::max(aftermath - 1, 0);
            const auto scene = [&](const Frame& frame) { play.draw(frame, world); };
            if (aftermath > 0 && tick % stride == 0) draw(fight ? fights : deaths, scene);
            if (aftermath == 0 && tick % (20 * stride) == 0) draw(waves, scene);
            if (fighting == 10 * ticks_per_second && !picture.empty()) save_picture(play, world, picture);
        }
        waves.report("waves");
        fights.report("boss fights");
        deaths.report("bosses' deaths");
    }

    // A GPU's frame cannot be read once it has been presented.
    void save_picture(const PlayView& play, const World& world, const std::string& path) {
        display.clear(backdrop);
        play.draw(Frame{renderer, list, view}, world);
        display.save_png(from_utf8(path));
    }
};

}  // namespace
}  // namespace turncoat

int main(int count, char** arguments) try {
    if (count < 3) {
        fmt::print(stderr, "usage: draw_bench WIDTH HEIGHT [STAGE [STRIDE [PICTURE.png]]]\n");
        return 2;
    }
    turncoat::Bench bench{turncoat::display_of(std::stoi(arguments[1]), std::stoi(arguments[2])),
                          count > 4 ? std::max(std::stoi(arguments[4]), 1) : 1};
    bench.title();
    bench.fly(count > 3 ? std::stoi(arguments[3]) : 1, count > 5 ? arguments[5] : "");
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}

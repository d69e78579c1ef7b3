// From a key to the first frame whose pixels it changes, in the whole game, on a screen with simulated refreshes.
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>
#include <string_view>

#include "app/window/game_window.hpp"
#include "bench/cases.hpp"
#include "platform/sdl.hpp"
#include "scenes/scenes.hpp"
#include "session/player_files.hpp"
#include "support/environment.hpp"
#include "support/fake_clock.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

/// A hash of each frame's pixels.
using Film = std::array<std::size_t, 5>;

class SimulatedScreen {
public:
    SimulatedScreen(int hertz, bool vsync) : hertz_(hertz), vsync_(vsync) {
        while (window_.played_world() == nullptr) frame();
    }

    void frame() {
        loop_.frame(window_);
        // It takes 3 ms to make, a sleep runs a little long, and a screen is a little slower than it says.
        clock_.time += 3ms;
        clock_.oversleep = std::chrono::microseconds(random_.below(500));
        const auto period = std::chrono::nanoseconds(1001ms) / hertz_;
        if (vsync_) clock_.time += period - clock_.time % period;
        loop_.pace(hertz_, vsync_);
    }

    Film film() {
        Film hashes{};
        for (std::size_t& hash : hashes) {
            frame();
            const Bitmap picture = display_.picture();
            hash = std::hash<std::string_view>()({reinterpret_cast<const char*>(picture.row(0)),
                                                  sizeof(Pixel) * static_cast<std::size_t>(picture.width()) *
                                                      static_cast<std::size_t>(picture.height())});
        }
        return hashes;
    }

private:
    int hertz_;
    bool vsync_;
    Random random_;
    Variable silence_{"SDL_AUDIODRIVER", "none"};
    Scratch folder_;
    PlayerFiles player_{folder_.path()};
    FakeClock clock_;
    Display display_ = Display::offscreen(1280, 720);
    std::shared_ptr<const Content> base_ = std::make_shared<const Content>(shipped_content());
    ContentSource source_ =
        game_source(base_, {}, [](const std::string& /*mode*/) { return play_scene({{.stage = 1}}); });
    GameWindow window_{display_, clock_, base_, player_, source_, source_.load()};
    Loop loop_{clock_};
};

/// A copy of this process gets the key, so its frames can differ from this one's by nothing else.
Film film_of_a_copy(SimulatedScreen& screen, SDL_Scancode key) {
    void* shared = mmap(nullptr, sizeof(Film), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t copy = shared == MAP_FAILED ? -1 : fork();
    if (copy == 0) {
        SDL_Event press{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}};
        if (key != SDL_SCANCODE_UNKNOWN) SDL_PushEvent(&press);
        *static_cast<Film*>(shared) = screen.film();
        _exit(0);
    }
    int status = 0;
    if (copy < 0 || waitpid(copy, &status, 0) < 0 || status != 0) throw Error("a copy of the game failed");
    const Film film = *static_cast<Film*>(shared);
    munmap(shared, sizeof(Film));
    return film;
}

void latency(benchmark::State& state, int hertz, bool vsync) {
    constexpr int presses = 50;
    SimulatedScreen screen(hertz, vsync);
    for (int frame = 0; frame < hertz; ++frame) screen.frame();
    if (const Film copied = film_of_a_copy(screen, SDL_SCANCODE_UNKNOWN); copied != screen.film())
        throw Error("the frames differ with no key");

    double most = 0;
    double sum = 0;
    while (state.KeepRunning()) {
        for (int press = 0; press < presses; ++press) {
            const Film pressed = film_of_a_copy(screen, press % 2 == 0 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
            const Film untouched = screen.film();
            const auto frames =
                static_cast<double>(std::ranges::mismatch(pressed, untouched).in1 - pressed.begin() + 1);
            most = std::max(most, frames);
            sum += frames;
        }
    }
    state.counters["mean_frames"] = sum / presses;
    state.counters["most_frames"] = most;
}
BENCHMARK_CAPTURE(latency, 60_vsync, 60, true)->Apply(once);
BENCHMARK_CAPTURE(latency, 60_free, 60, false)->Apply(once);
BENCHMARK_CAPTURE(latency, 144_vsync, 144, true)->Apply(once);
BENCHMARK_CAPTURE(latency, 144_free, 144, false)->Apply(once);

}  // namespace
}  // namespace turncoat

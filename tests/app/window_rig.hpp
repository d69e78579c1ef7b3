// A real window around a scene that only watches, on a clock that the test winds.
#pragma once

#include <functional>
#include <sstream>

#include "app/app_fixture.hpp"
#include "app/shell.hpp"
#include "platform/render/renderer.hpp"
#include "platform/sdl.hpp"
#include "support/window.hpp"

namespace turncoat {

/// What a Probe has met, and how it is to behave.
struct ProbeLog {
    int ticks = 0;
    int frames = 0;
    Vec2 frame{};
    TickInput input{};
    int speed = 100;
    bool is_idle = false;
    std::string motto{};
    int interruptions = 0;
    std::function<void()> at_next_frame{};
};

/// Draws a white square in the frame's top left corner, with a black line down it that is half a unit wide.
class Probe final : public Scene {
public:
    static constexpr std::string_view picture =
        "<svg width='40' height='40'><rect width='40' height='40' fill='#ffffff'/>"
        "<rect x='20' width='0.5' height='40' fill='#000000'/></svg>";

    explicit Probe(ProbeLog& seen) : seen_(seen) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        image_ = textures.load("a.svg");
        seen_.motto = services.content.strings["game.motto"];
    }
    void update(const TickInput& input, SceneStack& /*stack*/) override {
        ++seen_.ticks;
        seen_.input = input;
    }
    void draw(const DrawContext& frame) const override {
        ++seen_.frames;
        if (const auto act = std::exchange(seen_.at_next_frame, nullptr)) act();
        seen_.frame = frame.view.clip.size();
        frame.list.reset();
        frame.list.add({.look = {.image = image_}, .position = {20, 20}});
        frame.renderer.draw(frame.list, {.scale = frame.view.scale});
    }
    void interrupt(SceneStack& /*stack*/) override { ++seen_.interruptions; }
    int speed() const override { return seen_.speed; }
    bool is_idle() const override { return seen_.is_idle; }
    std::string_view name() const override { return "pause"; }

private:
    ProbeLog& seen_;
    ImageId image_;
};

/// Closes the window at a given time. It also does so if it is asked the time for ever, as by a loop that spins.
class AlarmClock final : public Clock {
public:
    std::chrono::nanoseconds now() override {
        time += step;
        if (time >= alarm || ++readings > 20'000) FakeInput::send({.type = SDL_QUIT});
        return time;
    }
    void sleep(std::chrono::nanoseconds duration) override {
        slept += std::max(duration, std::chrono::nanoseconds::zero());
        time += std::max(duration, std::chrono::nanoseconds::zero());
    }

    std::chrono::nanoseconds time{};
    std::chrono::nanoseconds step{};
    std::chrono::nanoseconds alarm = std::chrono::hours(24);
    std::chrono::nanoseconds slept{};
    int readings = 0;
};

/// One launch of the game, on a desktop of 1024 x 768 that nobody sees.
struct WindowRig {
    explicit WindowRig(const Scratch& folder, std::shared_ptr<const Content> content = AppFixture::base())
        : player(folder.path()),
          window(display, clock, AppFixture::base(), player, {},
                 {.content = std::move(content),
                  .loose = Vfs(art.write("a.svg", Probe::picture).parent_path()),
                  .opening = [this] { return std::make_unique<Probe>(seen); }}) {
        while (window.loading()) window.draw({});
        run(1);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            clock.time += std::chrono::milliseconds(17);
            window.tick();
        }
        window.draw({});
    }

    /// As the program does, until the window closes itself.
    std::string run_for(std::chrono::nanoseconds time) {
        seen.ticks = seen.frames = 0;
        clock.alarm = clock.time + time;
        std::ostringstream err;
        window.run(err);
        return err.str();
    }

    template <class T>
    void choose(T Options::* option, T value) {
        Options options = player.settings.options();
        options.*option = std::move(value);
        player.settings.set(options);
        run(1);
    }

    void tap(SDL_Scancode key) {
        FakeInput::tap(key);
        run(1);
    }

    std::string headline() const { return window.toast().showing().headline; }

    Variable video{"SDL_VIDEODRIVER", "dummy"};
    Scratch art;
    ProbeLog seen;
    PlayerFiles player;
    AlarmClock clock;
    Display display = open_window("test", player.settings.options());
    GameWindow window;
};

inline void write_settings(const Scratch& folder, const std::string& lines) {
    folder.write("settings.toml", "version = 1\n" + lines + "\n[end]\n");
}

}  // namespace turncoat

// The whole game, from SDL's event queue to the pixels.
#pragma once

#include "app/window/game_window.hpp"
#include "core/file.hpp"
#include "scenes/scenes.hpp"
#include "session/player_files.hpp"
#include "support/environment.hpp"
#include "support/fake_clock.hpp"
#include "support/fake_input.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {

struct AppFixture {
    static std::shared_ptr<const Content> base() {
        static const auto content = std::make_shared<const Content>(shipped_content());
        return content;
    }

    static ContentSource title() {
        return game_source(base(), {}, [](const std::string& /*mode*/) { return title_scene({}); });
    }

    static ContentSource straight_into(const RunConfig& config) {
        return game_source(base(), {}, [=](const std::string& /*mode*/) { return play_scene(config); });
    }

    /// So that the title does not start by offering the tutorial.
    static PlayerFiles& returning(PlayerFiles& files) {
        files.progress.update("", [](Progress& progress) { progress.tutorial_offered = true; });
        return files;
    }

    explicit AppFixture(const ContentSource& source = title(), WebPage* in_page = nullptr)
        : window(display, clock, base(), returning(player), source, source.load(), in_page) {}

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            clock.time += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
            window.tick();
            while (window.loading()) window.draw({});
        }
    }

    void tap(SDL_Scancode key) {
        FakeInput::tap(key);
        run(6);
    }

    void drop(const std::filesystem::path& path) {
        FakeInput::send({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(to_utf8(path).c_str())}});
        run(2);
    }

    /// Enough of the picture to tell one frame from another.
    std::vector<int> look(int left = 80, int columns = 1) {
        window.draw({});
        std::vector<int> greens;
        for (int x = left; x < left + columns; ++x) {
            for (int y = 0; y < 90; ++y) greens.push_back(display.pixel(x, y).green);
        }
        return greens;
    }

    /// From the start of Classic to its results.
    void win_classic() {
        tap(SDL_SCANCODE_D);
        for (int column = 9; column >= 0; --column) {
            tap(SDL_SCANCODE_SPACE);
            tap(SDL_SCANCODE_A);
        }
        run(60);
    }

    Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Scratch folder;
    PlayerFiles player{folder.path()};
    FakeClock clock;
    Display display = Display::offscreen(160, 90);
    GameWindow window;
};

}  // namespace turncoat

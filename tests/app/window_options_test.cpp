// The window around the scenes: its options, its place on the desktop, and its speed.
#include "app/window_rig.hpp"
#include "support/audio_capture.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

TEST_CASE_FIXTURE(Scratch, "the window follows each option as it changes, and starts that way the next time") {
    const auto check_chosen = [](const WindowRig& game) {
        CHECK(game.display.fullscreen());
        CHECK_FALSE(game.display.vsync());
        CHECK(game.display.rotation() == 270);
        CHECK(form_for(game.seen.frame) == LayoutMode::tall);
    };
    {
        WindowRig game(*this);
        CHECK(game.seen.frame == Vec2{1024, 720});
        game.choose(&Options::rotation, 270);
        CHECK(game.seen.frame == Vec2{720, 1024});
        game.choose(&Options::vsync, false);
        game.choose(&Options::fullscreen, true);
        check_chosen(game);
    }
    check_chosen(WindowRig(*this));
}

TEST_CASE_FIXTURE(Scratch, "the devices follow the bindings, and the mouse follows the rotation") {
    write_settings(*this, "controls.solo.keys.fire = ['Q']");
    WindowRig game(*this);
    game.tap(SDL_SCANCODE_Q);
    CHECK(game.seen.input.play.seats[0].holds(Button::fire));
    game.choose(&Options::controls, {});
    game.tap(SDL_SCANCODE_Q);
    CHECK_FALSE(game.seen.input.play.seats[0].holds(Button::fire));
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);

    game.choose(&Options::rotation, 90);
    FakeInput::send(
        {.motion = {.type = SDL_MOUSEMOTION, .windowID = SDL_GetWindowID(the_window()), .x = 1000, .y = 10}});
    game.run(1);
    CHECK(distance(game.seen.input.menu.pointer.position, {10, 24}) < 1);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE_FIXTURE(Scratch, "F11 and Alt+Enter change the option, so full screen lasts") {
    WindowRig(*this).tap(SDL_SCANCODE_F11);
    WindowRig game(*this);
    CHECK(game.display.fullscreen());
    FakeInput::press(SDL_SCANCODE_RETURN, KMOD_LALT);
    game.run(1);
    CHECK_FALSE(game.display.fullscreen());
    CHECK_FALSE(Settings(path()).options().fullscreen);
}

TEST_CASE_FIXTURE(Scratch, "the volumes multiply, and reach a sound that is already playing") {
    const auto level = [this](bool music, const Options& chosen) {
        Settings settings(path());
        settings.set({});
        Display display = Display::offscreen(1, 1);
        InputSystem devices;
        AudioCapture microphone(reader_of(shipped_content()));
        Audio& audio = microphone.audio();
        OptionsApplier preferences(settings, display, audio, devices);
        audio.play_music(music ? "music/title.ogg" : "");
        audio.play(audio.load("sounds/boss-death.ogg"), music ? 0 : 0.5f);
        settings.set(chosen);
        const std::vector<float> mix = microphone.record([&](int tick) {
            if (tick == 5) preferences.update({}, {});
            return tick < 50;
        });
        return level_of(excerpt(mix, 0.5, 0.3));
    };
    const Options chosen{.volume = 50, .music_volume = 20, .effects_volume = 50};
    CHECK(std::abs(level(true, chosen) - level(true, {}) + 20) < 0.5);
    CHECK(std::abs(level(false, chosen) - level(false, {}) + 12) < 0.5);
}

TEST_CASE_FIXTURE(Scratch, "a window's place is saved once it rests or closes, and it opens there again") {
    {
        WindowRig game(*this);
        game.run(120);
        for (int step = 0; step <= 100; ++step) {
            SDL_SetWindowPosition(the_window(), step, 40);
            SDL_SetWindowSize(the_window(), 700, 500);
            game.clock.time += 17ms;
            game.window.tick();
        }
        CHECK_FALSE(fs::exists(path() / "settings.toml"));
        game.run(61);
        CHECK(Settings(path()).options().window_x == 100);

        SDL_SetWindowPosition(the_window(), 120, 60);
        game.run(1);
        game.tap(SDL_SCANCODE_F11);
    }
    Settings settings(path());
    Options windowed = settings.options();
    windowed.fullscreen = false;
    settings.set(windowed);
    CHECK(WindowRig(*this).display.place() == Area{120, 60, 820, 560});
}

TEST_CASE_FIXTURE(Scratch,
                  "a window whose monitor is gone opens on one that is there, and its place is not forgotten") {
    write_settings(*this, "window_x = 2000\nwindow_y = 100\nwindow_width = 800\nwindow_height = 600");
    {
        WindowRig game(*this);
        game.run(120);
        CHECK(game.display.place() == Area{112, 84, 912, 684});
    }
    CHECK(Settings(path()).options().window_x == 2000);
}

TEST_CASE_FIXTURE(Scratch, "the window's title names the scene") {
    const WindowRig game(*this);
    CHECK(SDL_GetWindowTitle(the_window()) == std::string("Paused - Turncoat"));
}

TEST_CASE_FIXTURE(Scratch, "the language follows the system, then the option, and a broken translation gives English") {
    write("mod/strings/eo.toml", "version = 1\ngame.motto = 'Saluton'\n");
    write("mod/strings/la.toml", "version = 1\ngame.motto = 'Salve'\n");
    write("mod/strings/vo.toml", "version = 1\ngame.motto = = 'Glidis'\n");
    const Variable system("SDL_PREFERRED_LOCALES", "eo");
    WindowRig game(*this, std::make_shared<const Content>(shipped_content().files.with(Vfs(path() / "mod"))));
    CHECK(game.seen.motto == "Saluton");
    game.choose<std::string>(&Options::language, "la");
    CHECK(game.seen.motto == "Salve");
    game.choose<std::string>(&Options::language, "vo");
    CHECK(game.seen.motto == shipped_content().strings["game.motto"]);
    CHECK(mentions(game.window.notice().message(), "vo.toml:2: "));
}

TEST_CASE_FIXTURE(Scratch, "a slow scene has fewer ticks, and as many frames") {
    WindowRig game(*this);
    game.seen.speed = 50;
    game.run_for(1s);
    CHECK(std::abs(game.seen.ticks - 30) <= 2);
    CHECK(std::abs(game.seen.frames - 60) <= 3);
}

TEST_CASE_FIXTURE(Scratch, "a window that loses the focus interrupts its scene") {
    WindowRig game(*this);
    FakeInput::send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    game.run(3);
    CHECK(game.seen.interruptions == 1);
}

TEST_CASE_FIXTURE(Scratch, "a window that cannot be seen draws nothing, and sleeps") {
    WindowRig game(*this);
    SDL_HideWindow(the_window());
    game.clock.step = 10us;
    game.run_for(1s);
    CHECK(game.seen.frames == 0);
    CHECK(game.clock.slept > 950ms);
}

TEST_CASE_FIXTURE(Scratch, "art is drawn again for a large window's pixels, and after a device reset") {
    WindowRig game(*this);
    SDL_SetWindowSize(the_window(), 2560, 1440);
    const auto line_is_one_sharp_pixel = [&] {
        return game.display.pixel(39, 9).red == 255 && game.display.pixel(40, 9).red == 0 &&
               game.display.pixel(41, 9).red == 255;
    };
    game.run(1);
    CHECK_FALSE(line_is_one_sharp_pixel());
    game.run(30);
    CHECK(line_is_one_sharp_pixel());

    FakeInput::send({.type = SDL_RENDER_DEVICE_RESET});
    game.window.tick();
    CHECK(game.window.loading());
    game.window.draw({});
    CHECK(line_is_one_sharp_pixel());
}

}  // namespace
}  // namespace turncoat

// The window around the scenes: options, its place on the desktop, speed, screenshots, and news of the player's files.
#include <SDL_image.h>
#include <fmt/format.h>

#include <functional>
#include <sstream>

#include "app/cabinet.hpp"
#include "app/shell.hpp"
#include "platform/renderer.hpp"
#include "platform/sdl.hpp"
#include "support/microphone.hpp"
#include "support/window.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

/// What a Probe has met, and how it is to behave.
struct Sightings {
    int ticks = 0;
    int frames = 0;
    Vec2 frame{};
    TickInput input{};
    int speed = 100;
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

    explicit Probe(Sightings& seen) : seen_(seen) {}

    void init(const Services& services, TexturePool::Scope& textures) override {
        image_ = textures.load("a.svg");
        seen_.motto = services.content.strings["game.motto"];
    }
    void update(const TickInput& input, SceneStack& /*stack*/) override {
        ++seen_.ticks;
        seen_.input = input;
    }
    void draw(const Frame& frame) const override {
        ++seen_.frames;
        if (const auto act = std::exchange(seen_.at_next_frame, nullptr)) act();
        seen_.frame = frame.view.clip.size();
        frame.list.reset();
        frame.list.add({.look = {.image = image_}, .position = {20, 20}});
        frame.renderer.draw(frame.list, {.scale = frame.view.scale});
    }
    void interrupt(SceneStack& /*stack*/) override { ++seen_.interruptions; }
    int speed() const override { return seen_.speed; }
    std::string_view name() const override { return "pause"; }

private:
    Sightings& seen_;
    ImageId image_;
};

/// Closes the window at a given time. It also does so if it is asked the time for ever, as by a loop that spins.
class AlarmClock final : public Clock {
public:
    std::chrono::nanoseconds now() override {
        time += step;
        if (time >= alarm || ++readings > 20'000) Desk::send({.type = SDL_QUIT});
        return time;
    }
    void sleep(std::chrono::nanoseconds duration) override {
        slept += std::max(duration, 0ns);
        time += std::max(duration, 0ns);
    }

    std::chrono::nanoseconds time{};
    std::chrono::nanoseconds step{};
    std::chrono::nanoseconds alarm = 24h;
    std::chrono::nanoseconds slept{};
    int readings = 0;
};

/// One launch of the game, on a desktop of 1024 x 768 that nobody sees.
struct Launch {
    explicit Launch(const Scratch& folder, std::shared_ptr<const Content> content = Cabinet::base())
        : player(folder.path()),
          window(display, clock, Cabinet::base(), player, {},
                 {.content = std::move(content),
                  .loose = Files(art.write("a.svg", Probe::picture).parent_path()),
                  .opening = [this] { return std::make_unique<Probe>(seen); }}) {
        while (window.loading()) window.draw(1);
        run(1);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            clock.time += 17ms;
            window.tick();
        }
        window.draw(1);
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
        Desk::tap(key);
        run(1);
    }

    std::string headline() const { return window.toast().showing().headline; }

    Variable video{"SDL_VIDEODRIVER", "dummy"};
    Scratch art;
    Sightings seen;
    PlayerFiles player;
    AlarmClock clock;
    Display display = open_window("test", player.settings.options());
    GameWindow window;
};

void write_settings(const Scratch& folder, const std::string& lines) {
    folder.write("settings.toml", "version = 1\n" + lines + "\n[end]\n");
}

TEST_CASE_FIXTURE(Scratch, "the window follows each option as it changes, and starts that way the next time") {
    const auto check_chosen = [](const Launch& game) {
        CHECK(game.display.fullscreen());
        CHECK_FALSE(game.display.vsync());
        CHECK(game.display.rotation() == 270);
        CHECK(form_for(game.seen.frame) == Form::tall);
    };
    {
        Launch game(*this);
        CHECK(game.seen.frame == Vec2{1024, 720});
        game.choose(&Options::rotation, 270);
        CHECK(game.seen.frame == Vec2{720, 1024});
        game.choose(&Options::vsync, false);
        game.choose(&Options::fullscreen, true);
        check_chosen(game);
    }
    check_chosen(Launch(*this));
}

TEST_CASE_FIXTURE(Scratch, "the devices follow the bindings, and the mouse follows the rotation") {
    write_settings(*this, "controls.solo.keys.fire = ['Q']");
    Launch game(*this);
    game.tap(SDL_SCANCODE_Q);
    CHECK(game.seen.input.play.seats[0].holds(Button::fire));
    game.choose(&Options::controls, {});
    game.tap(SDL_SCANCODE_Q);
    CHECK_FALSE(game.seen.input.play.seats[0].holds(Button::fire));
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);

    game.choose(&Options::rotation, 90);
    Desk::send({.motion = {.type = SDL_MOUSEMOTION, .windowID = SDL_GetWindowID(the_window()), .x = 1000, .y = 10}});
    game.run(1);
    CHECK(distance(game.seen.input.menu.pointer.position, {10, 24}) < 1);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE_FIXTURE(Scratch, "F11 and Alt+Enter change the option, so full screen lasts") {
    Launch(*this).tap(SDL_SCANCODE_F11);
    Launch game(*this);
    CHECK(game.display.fullscreen());
    Desk::press(SDL_SCANCODE_RETURN, KMOD_LALT);
    game.run(1);
    CHECK_FALSE(game.display.fullscreen());
    CHECK_FALSE(Settings(path()).options().fullscreen);
}

TEST_CASE_FIXTURE(Scratch, "the volumes multiply, and reach a sound that is already playing") {
    const auto level = [this](bool music, const Options& chosen) {
        Settings settings(path());
        settings.set({});
        Display display = Display::offscreen(1, 1);
        Devices devices;
        Microphone microphone(reader_of(shipped_content()));
        Audio& audio = microphone.audio();
        Preferences preferences(settings, display, audio, devices);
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
        Launch game(*this);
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
    CHECK(Launch(*this).display.place() == Area{120, 60, 820, 560});
}

TEST_CASE_FIXTURE(Scratch,
                  "a window whose monitor is gone opens on one that is there, and its place is not forgotten") {
    write_settings(*this, "window_x = 2000\nwindow_y = 100\nwindow_width = 800\nwindow_height = 600");
    {
        Launch game(*this);
        game.run(120);
        CHECK(game.display.place() == Area{112, 84, 912, 684});
    }
    CHECK(Settings(path()).options().window_x == 2000);
}

TEST_CASE_FIXTURE(Scratch, "the window's title names the scene") {
    const Launch game(*this);
    CHECK(SDL_GetWindowTitle(the_window()) == std::string("Paused - Turncoat"));
}

TEST_CASE_FIXTURE(Scratch, "the language follows the system, then the option, and a broken translation gives English") {
    write("mod/strings/eo.toml", "version = 1\ngame.motto = 'Saluton'\n");
    write("mod/strings/la.toml", "version = 1\ngame.motto = 'Salve'\n");
    write("mod/strings/vo.toml", "version = 1\ngame.motto = = 'Glidis'\n");
    const Variable system("SDL_PREFERRED_LOCALES", "eo");
    Launch game(*this, std::make_shared<const Content>(shipped_content().files.with(Files(path() / "mod"))));
    CHECK(game.seen.motto == "Saluton");
    game.choose<std::string>(&Options::language, "la");
    CHECK(game.seen.motto == "Salve");
    game.choose<std::string>(&Options::language, "vo");
    CHECK(game.seen.motto == shipped_content().strings["game.motto"]);
    CHECK(mentions(game.window.notice().message(), "vo.toml:2: "));
}

TEST_CASE_FIXTURE(Scratch, "a slow scene has fewer ticks, and as many frames") {
    Launch game(*this);
    game.seen.speed = 50;
    game.run_for(1s);
    CHECK(std::abs(game.seen.ticks - 30) <= 2);
    CHECK(std::abs(game.seen.frames - 60) <= 3);
}

TEST_CASE_FIXTURE(Scratch, "a window that loses the focus interrupts its scene") {
    Launch game(*this);
    Desk::send({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    game.run(3);
    CHECK(game.seen.interruptions == 1);
}

TEST_CASE_FIXTURE(Scratch, "a window that cannot be seen draws nothing, and sleeps") {
    Launch game(*this);
    SDL_HideWindow(the_window());
    game.clock.step = 10us;
    game.run_for(1s);
    CHECK(game.seen.frames == 0);
    CHECK(game.clock.slept > 950ms);
}

TEST_CASE_FIXTURE(Scratch, "art is drawn again for a large window's pixels, and after a device reset") {
    Launch game(*this);
    SDL_SetWindowSize(the_window(), 2560, 1440);
    const auto line_is_one_sharp_pixel = [&] {
        return game.display.pixel(39, 9).red == 255 && game.display.pixel(40, 9).red == 0 &&
               game.display.pixel(41, 9).red == 255;
    };
    game.run(1);
    CHECK_FALSE(line_is_one_sharp_pixel());
    game.run(30);
    CHECK(line_is_one_sharp_pixel());

    Desk::send({.type = SDL_RENDER_DEVICE_RESET});
    game.window.tick();
    CHECK(game.window.loading());
    game.window.draw(1);
    CHECK(line_is_one_sharp_pixel());
}

TEST_CASE_FIXTURE(Scratch, "F12 saves an upright picture without the toast, overwrites nothing, and says where") {
    const auto name = [](int number) { return fmt::format("screenshots/turncoat-{}-00{}.png", today(), number); };
    const fs::path taken = write(name(1), "mine");
    write_settings(*this, "rotation = 90");
    Launch game(*this);
    game.tap(SDL_SCANCODE_F12);
    CHECK(game.headline() == "Screenshot saved");
    CHECK(game.window.toast().showing().body == to_utf8(path() / name(2)));
    game.run(30);
    game.tap(SDL_SCANCODE_F12);
    CHECK(read_file(taken) == "mine");
    CHECK((read_file(path() / name(3)) == read_file(path() / name(2))));

    const OwnedSurface png(IMG_Load(to_utf8(path() / name(2)).c_str()));
    REQUIRE(png != nullptr);
    const Bitmap picture = bitmap_of(*png);
    CHECK(picture.size() == Vec2{720, 1024});
    CHECK(picture.row(5)[5] == 0xffffffff);

    game.run(30);
    CHECK((game.display.pixel(54, 60) != backdrop));
    game.run(200);
    CHECK(game.headline().empty());
    CHECK((game.display.pixel(54, 60) == backdrop));
}

TEST_CASE_FIXTURE(Scratch, "the time that a screenshot takes is not made up afterwards") {
    Launch game(*this);
    Desk::tap(SDL_SCANCODE_F12);
    game.window.tick();
    game.seen.at_next_frame = [&game] { game.clock.time += 500ms; };
    game.run_for(1s);
    CHECK(std::abs(game.seen.ticks - 30) <= 2);
}

TEST_CASE_FIXTURE(Scratch, "a screenshot that cannot be saved says why") {
    write("screenshots", "a file where the folder should be");
    Launch game(*this);
    game.tap(SDL_SCANCODE_F12);
    CHECK(game.headline() == "The screenshot could not be saved");
    CHECK(mentions(game.window.toast().showing().body, ".png: cannot be written: "));
    CHECK(mentions(game.run_for(50ms), "screenshots/turncoat-"));
}

#ifdef __linux__
TEST_CASE_FIXTURE(Scratch, "with a full disk the window says what was not saved, once, and plays on") {
    Launch game(*this);
    const auto fill_disk_for = [&](const std::string& file) {
        fs::create_symlink("/dev/full", path() / (file + ".new"));
    };
    fill_disk_for("settings.toml");
    game.choose(&Options::rotation, 180);
    CHECK(game.headline() == "Your options could not be saved");
    CHECK(mentions(game.window.toast().showing().body, "full or read-only"));
    CHECK(game.display.rotation() == 180);
    game.run(500);
    fill_disk_for("settings.toml");
    game.choose(&Options::rotation, 0);
    CHECK(game.headline().empty());

    fill_disk_for("progress.toml");
    game.player.progress.update("", [](Progress& progress) { progress.tutorial_offered = true; });
    fill_disk_for("scores.toml");
    game.player.scores.add({"campaign", "normal", "kestrel"}, {.points = 100, .date = today()});
    game.run(1);
    CHECK(game.headline() == "Your score could not be saved");
    game.run(500);
    CHECK(game.headline() == "Your progress could not be saved");
    CHECK(mentions(game.run_for(50ms), "scores.toml: cannot be written: No space left on device"));
}
#endif

TEST_CASE_FIXTURE(Scratch,
                  "the window tells of each file that was damaged, restored or too new, and of a bad setting") {
    write_settings(*this, "volume = 'loud'");
    fs::rename(path() / "settings.toml", path() / "settings.toml.bak");
    write("settings.toml", "version = 1\nvolu");
    write("progress.toml", "???");
    write("scores.toml", "version = 99\n[end]\n");
    Launch game(*this);
    for (const char* headline : {"Your scores belong to a newer Turncoat", "Your progress was damaged",
                                 "Your options were restored from their backup"}) {
        CHECK(game.headline() == headline);
        game.run(8 * ticks_per_second);
    }
    CHECK(game.window.toast().showing().body == "settings.toml:2: 'volume' should be a whole number from 0 to 100");
    CHECK(read_file(path() / "progress.toml.damaged-1") == "???");
}

}  // namespace
}  // namespace turncoat

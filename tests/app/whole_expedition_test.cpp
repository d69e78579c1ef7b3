// The shipped Expedition from its first choice to its last boss, through a window, by an autopilot that has to work a
// device as a player does. With SDL_VIDEODRIVER=x11 it can be watched.
#include "app/app_fixture.hpp"
#include "app/replay_seeking.hpp"
#include "pilot/pilot.hpp"
#include "replay/replay_file.hpp"
#include "support/window.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {
namespace {

enum class Device : std::uint8_t { keyboard, gamepad, touchscreen };

struct Control {
    SDL_Scancode key;
    SDL_GameControllerButton button;
};

/// The program, from its start to the closing of its window.
struct Launch {
    Launch(const Scratch& folder, const std::function<std::unique_ptr<Scene>()>& opening)
        : source(game_source(AppFixture::base(), {}, [=](const std::string& /*mode*/) { return opening(); })),
          player(folder.path()),
          window(display, clock, AppFixture::base(), player, source, source.load()) {}

    ContentSource source;
    PlayerFiles player;
    FakeClock clock;
    Display display = open_window("test", player.settings.options());
    GameWindow window;
};

struct WholeExpedition {
    WholeExpedition() {
        folder.write("settings.toml", "version = 1\nwindow_width = 640\nwindow_height = 480\n[end]\n");
    }

    const World* world() const { return game->window.played_world(); }

    void run(int ticks) {
        constexpr int ticks_between_frames = 600;
        for (int i = 0; i < ticks; ++i) {
            game->clock.time += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
            game->window.tick();
            while (game->window.loading()) game->window.draw({});
            if (++ticks_run % ticks_between_frames == 0) game->window.draw({});
        }
    }

    void start(const std::function<std::unique_ptr<Scene>()>& opening) {
        game = std::make_unique<Launch>(folder, opening);
        pad = std::make_unique<VirtualPad>();
        keys = {};
        fingers = {};
        run(ticks_per_second);
        game->window.draw({});
    }

    void set(Control control, bool down) {
        if (device == Device::gamepad) down ? pad->press(control.button) : pad->release(control.button);
        if (device == Device::keyboard && std::exchange(keys.at(control.key), down) != down)
            down ? FakeInput::press(control.key) : FakeInput::release(control.key);
    }

    void tap(Control control) {
        for (const bool down : {true, false}) {
            set(control, down);
            run(2);
        }
    }

    /// At a point of the layout, or lifted.
    void put_finger(std::size_t finger, std::optional<Vec2> place) {
        const std::optional<Vec2> was = std::exchange(fingers.at(finger), place);
        if (place == was) return;
        const Vec2 size = game->display.size();
        const Vec2 pixel = fit_layout(size).to_pixels(place.value_or(was.value_or(Vec2{})));
        const Uint32 type = !was ? SDL_FINGERDOWN : SDL_FINGERMOTION;
        FakeInput::send({.tfinger = {.type = place ? type : Uint32{SDL_FINGERUP},
                                     .touchId = 1,
                                     .fingerId = static_cast<SDL_FingerID>(finger),
                                     .x = pixel.x / size.x,
                                     .y = pixel.y / size.y}});
    }

    void tap(Vec2 place) {
        for (const std::optional<Vec2> at : {std::optional(place), std::optional<Vec2>()}) {
            put_finger(0, at);
            run(2);
        }
    }

    Vec2 middle_of(const WidgetRef& piece) const { return piece.box(form_for(game->display.size())).centre(); }

    // The thumb comes down again in the middle of the glass whenever it nears a button or the edge.
    void fly_by_thumb(const PlayerInput& wanted) {
        constexpr Rect glass{{440, 80}, {840, 520}};
        const World& now = *world();
        const float pace = wanted.holds(Button::focus) ? now.rules().flagship.focus_speed : 1;
        const float scale = buttons["field"].area().size().y / field.size().y;
        const Vec2 step = wanted.stick() * (now.run().flagship->speed * pace * scale);
        const Vec2 next = fingers[0].value_or(glass.centre() - step) + step;
        put_finger(0, glass.contains(next) ? std::optional(next) : std::nullopt);
        put_finger(1, wanted.holds(Button::turn) ? std::optional(middle_of(buttons["turn"])) : std::nullopt);
        put_finger(2, wanted.holds(Button::sacrifice) ? std::optional(middle_of(buttons["sacrifice"])) : std::nullopt);
    }

    void fly(const PlayerInput& wanted) {
        constexpr float aslant = 0.2f;
        if (device == Device::touchscreen) fly_by_thumb(wanted);
        set({SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_A}, wanted.holds(Button::fire));
        set({SDL_SCANCODE_X, SDL_CONTROLLER_BUTTON_X}, wanted.holds(Button::turn));
        set({SDL_SCANCODE_C, SDL_CONTROLLER_BUTTON_B}, wanted.holds(Button::sacrifice));
        set({SDL_SCANCODE_LSHIFT, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, wanted.holds(Button::focus));
        if (device == Device::gamepad) pad->tilt(wanted.stick());
        if (device != Device::keyboard) return;
        set(left, wanted.stick().x < -aslant);
        set(right, wanted.stick().x > aslant);
        set(up, wanted.stick().y < -aslant);
        set(downwards, wanted.stick().y > aslant);
    }

    void let_go() {
        fly({});
        for (std::size_t finger = 0; finger < fingers.size(); ++finger) put_finger(finger, std::nullopt);
        run(2 * ButtonMashGuard::most_ticks);
    }

    void answer() {
        let_go();
        const Choice& choice = *world()->choice();
        const std::size_t option = pilot->fly(*world()).direction;
        const bool route = choice.question == Question::route;
        if (device == Device::touchscreen) {
            const Vec2 place = middle_of(
                route ? choices["stops"].children().at(choice.options[option].stop % Chart::stops_in_act)["token"]
                      : choices["rows"].children().at(option));
            for (int i = 0; i < 2 && choice.listening(); ++i) tap(place);
        } else {
            for (std::size_t i = 0; i < option; ++i) tap(route ? right : downwards);
            tap(confirm);
        }
        REQUIRE(choice.closing.running());
        REQUIRE(choice.answer == option);
        while (choice.closing.running()) run(1);
    }

    void play_until(const std::function<bool(const World&)>& done) {
        constexpr int an_hour = 3600 * ticks_per_second;
        std::int64_t seen = -1;
        while (world() != nullptr && world()->result == Result::running && !done(*world())) {
            REQUIRE(ticks_run < an_hour);
            if (world()->choice()) {
                answer();
                continue;
            }
            if (std::exchange(seen, world()->tick()) != world()->tick()) fly(pilot->fly(*world()));
            run(1);
        }
        REQUIRE(world() != nullptr);
    }

    /// Returns the hash of the run as it was left, if it is on the screen.
    std::uint64_t close() {
        FakeInput::send({.type = SDL_QUIT});
        run(1);
        REQUIRE_FALSE(game->window.open());
        const std::uint64_t hash = world() ? world()->hash() : 0;
        pad.reset();
        game.reset();
        return hash;
    }

    void leave_and_resume() {
        REQUIRE(world()->result == Result::running);
        const std::uint64_t hash = close();
        start([] { return expedition_scene({.mode = "expedition"}); });
        device == Device::touchscreen ? tap(middle_of(lobby["menu"]["resume"])) : tap(confirm);
        for (int i = 0; i < 3600 && world() == nullptr; ++i) run(1);
        REQUIRE_MESSAGE(world() != nullptr, std::string(game->window.scene()));
        CHECK(world()->hash() == hash);
    }

    static constexpr Control confirm{SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A};
    static constexpr Control left{SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    static constexpr Control right{SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT};
    static constexpr Control up{SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP};
    static constexpr Control downwards{SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN};

    Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
    Scratch folder;

    // Copies of the game's screens, which say where to tap.
    Display nowhere = Display::offscreen(160, 90);
    TexturePool pool{nowhere, reader_of(shipped_content())};
    TexturePool::Scope textures = pool.open_scope();
    Audio silence{reader_of(shipped_content()), false};
    Screen buttons{shipped_content().screen("touch"), textures, silence};
    Screen choices{shipped_content().screen("choice"), textures, silence};
    Screen lobby{shipped_content().screen("expedition"), textures, silence};

    Device device = Device::keyboard;
    std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1);
    std::unique_ptr<Launch> game;
    std::unique_ptr<VirtualPad> pad;
    std::array<bool, SDL_NUM_SCANCODES> keys{};
    std::array<std::optional<Vec2>, 3> fingers{};
    int ticks_run = 0;
};

}  // namespace

TEST_CASE_FIXTURE(WholeExpedition, "a whole Expedition is won through the window, which is closed twice on the way" *
                                       doctest::test_suite("slow")) {
    SUBCASE("by keys") {}
    SUBCASE("by pad") {
        device = Device::gamepad;
    }
    SUBCASE("by touch") {
        device = Device::touchscreen;
    }
    start([this] {
        return play_scene(
            {.options = {.mode = "expedition", .seed = 7 + static_cast<std::uint64_t>(device)}, .fixed_seed = true});
    });
    play_until([](const World& now) { return now.expedition()->stops_done == 5 && now.hostile_bullets > 10; });
    leave_and_resume();
    play_until([](const World& now) { return now.expedition()->stops_done >= 10 && now.choice() != nullptr; });
    leave_and_resume();
    play_until([](const World& /*now*/) { return false; });
    CHECK(world()->result == Result::cleared);
    CHECK(world()->stats.turned > 50);
    CHECK(world()->stats.sacrifices > 5);
    const std::uint64_t hash = world()->hash();
    let_go();
    close();

    const PlayerFiles kept(folder.path());
    REQUIRE(kept.replays.list().size() == 1);
    CHECK(check_seeking_through_choices(read_replay(kept.replays.list().front().path), 25) == hash);
}

}  // namespace turncoat

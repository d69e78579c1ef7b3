// The Options and Controls screens, worked through SDL's events as a player would work them.
#include <fstream>
#include <set>

#include "app/app_fixture.hpp"
#include "scenes/scene_fixture.hpp"

namespace turncoat {
namespace {

using Names = std::vector<std::string>;

struct OptionsDesk : SceneFixture {
    const Options& options() const { return player.settings.options(); }
    Options saved() const { return Settings(folder.path()).options(); }

    TickInput tick() {
        devices.configure(options());
        devices.poll();
        const TickInput input = devices.take();
        run(1, input);
        return input;
    }

    void keys(std::initializer_list<SDL_Scancode> codes, int times = 1) {
        for (int i = 0; i < times; ++i) {
            for (const SDL_Scancode code : codes) {
                FakeInput::tap(code);
                tick();
            }
        }
        tick();
    }

    void buttons(VirtualPad& pad, std::initializer_list<SDL_GameControllerButton> codes, int times = 1) {
        for (int i = 0; i < times; ++i) {
            for (const SDL_GameControllerButton code : codes) {
                pad.press(code);
                tick();
                pad.release(code);
                tick();
            }
        }
    }

    Variable background_pads{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
};

constexpr SDL_Scancode up_key = SDL_SCANCODE_UP;
constexpr SDL_Scancode down_key = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode left_key = SDL_SCANCODE_LEFT;
constexpr SDL_Scancode right_key = SDL_SCANCODE_RIGHT;
constexpr SDL_Scancode enter_key = SDL_SCANCODE_RETURN;
constexpr SDL_Scancode escape = SDL_SCANCODE_ESCAPE;

constexpr SDL_GameControllerButton pad_up = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr SDL_GameControllerButton pad_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr SDL_GameControllerButton pad_left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr SDL_GameControllerButton pad_a = SDL_CONTROLLER_BUTTON_A;
constexpr SDL_GameControllerButton pad_b = SDL_CONTROLLER_BUTTON_B;
constexpr SDL_GameControllerButton pad_y = SDL_CONTROLLER_BUTTON_Y;

TEST_CASE_FIXTURE(OptionsDesk, "by keyboard alone, every option has a row that changes it and nothing else") {
    open(options_scene());
    std::set<std::string_view> changed;
    for (const int rows : {5, 4, 3, 6, 6}) {
        for (int row = 0; row < rows; ++row) {
            const Options before = options();
            keys({down_key, left_key});
            if (options() == before) keys({right_key});
            int changes = 0;
            for_each_option([&](std::string_view name, auto member, auto /*values*/) {
                if (options().*member == before.*member) return;
                ++changes;
                changed.insert(name);
                CHECK(shows(fill_placeholders(content.strings["option-blurbs." + std::string(name)], {{"key", "R"}})));
            });
            CHECK(changes <= 1);
        }
        keys({down_key, right_key});
    }
    for_each_option(
        [&](std::string_view name, auto /*member*/, auto /*values*/) { CHECK_MESSAGE(changed.contains(name), name); });
    CHECK(saved() == options());
    keys({escape});
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(OptionsDesk, "a slider stops at its ends and finds its steps, and rotation goes round") {
    player.settings.set({.volume = 73});
    open(options_scene());
    keys({right_key, up_key, up_key, left_key});
    CHECK(options().rotation == 270);
    keys({enter_key});
    CHECK(options().rotation == 0);

    keys({SDL_SCANCODE_C});
    CHECK(shows("‹ 73% ›"));
    keys({left_key});
    CHECK(options().volume == 70);
    keys({right_key}, 5);
    CHECK(options().volume == 100);
}

TEST_CASE_FIXTURE(OptionsDesk, "by pad alone, options change, rumble is felt, and the prompts are the pad's") {
    VirtualPad pad;
    open(options_scene());
    tick();
    buttons(pad, {pad_y, pad_y, pad_y, pad_up, pad_left});
    CHECK(options().rumble == 90);
    CHECK(pad.shaking() == about(0.9f));
    CHECK(shows("A|Select|Y|Next page|B|Back"));

    buttons(pad, {pad_y, pad_left});
    CHECK(options().game_speed == 90);
    CHECK(shows("Below 100%, a run is marked as assisted."));
    buttons(pad, {pad_b});
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(OptionsDesk, "by pointer alone, in every form, options are clicked and dragged") {
    for (const Vec2 size : {Vec2{160, 90}, Vec2{120, 90}, Vec2{54, 96}}) {
        view = fit_layout(size);
        player.settings.set({.music_volume = 50});
        open(options_scene());
        click("Rewind");
        CHECK(options().rewind);
        click("SOUND");
        click_arrow("‹ 50% ›", false);
        CHECK(options().music_volume == 40);

        // It strays over the row below.
        const Rect track = box_of("options", "track");
        drag(track.centre(), {mix(track.min.x, track.max.x, 0.2f), track.max.y + 50});
        CHECK(options() == Options{.rewind = true, .volume = 20, .music_volume = 40});
        click("Back");
        CHECK(stack.empty());
    }
}

TEST_CASE_FIXTURE(OptionsDesk, "a reset asks first, and keeps the name, the window and the last launch") {
    const Options kept{.window_width = 800, .flagship = "heron", .name = "ADA"};
    Options mine = kept;
    mine.volume = 10;
    mine.language = "en";
    mine.controls = {{"solo.keys.fire", {"Q"}}};
    player.settings.set(mine);
    open(options_scene());
    keys({up_key, enter_key, enter_key});
    CHECK(options() == mine);
    keys({enter_key, down_key, enter_key});
    CHECK(saved() == kept);
}

TEST_CASE_FIXTURE(OptionsDesk, "the options stay open on the language when the content is loaded again") {
    open(options_scene());
    keys({down_key, down_key, down_key});
    CHECK(shows("‹ System ›"));
    keys({right_key});
    CHECK(options().language == "en");
    open(std::move(stack.scenes_after_reload(content).at(0)));
    CHECK(shows("‹ English ›"));
    keys({left_key});
    CHECK(options().language.empty());
}

TEST_CASE_FIXTURE(OptionsDesk, "an option that cannot be saved applies all the same, and the screen says so") {
    std::filesystem::remove_all(folder.path());
    std::ofstream(folder.path()) << "A file is in the folder's place.";
    open(options_scene());
    keys({down_key, enter_key});
    CHECK(options().rewind);
    CHECK(shows(content.strings["options.not-saved"]));
}

TEST_CASE_FIXTURE(OptionsDesk, "by keyboard alone, a key is bound, saved and removed") {
    open(options_scene());
    keys({right_key, right_key, right_key, down_key, enter_key});
    keys({down_key}, 5);
    keys({enter_key});
    CHECK(shows("Press a key for|Fire|Esc cancels."));
    keys({SDL_SCANCODE_Q});
    CHECK(saved().controls == Rebindings{{"solo.keys.fire", {"Q", "Space", "J"}}});
    FakeInput::tap(SDL_SCANCODE_Q);
    CHECK(tick().play.seats[0].holds(Button::fire));
    keys({escape, right_key, SDL_SCANCODE_DELETE});
    CHECK(saved().controls == Rebindings{{"solo.keys.fire", {"Q", "J"}}});
    keys({escape});
    CHECK(shows("Keys and buttons"));
}

TEST_CASE_FIXTURE(OptionsDesk, "a clash is warned of by the other action's name, until it is mended") {
    open(controls_scene());
    keys({down_key, enter_key, SDL_SCANCODE_X});
    CHECK(shows("X does both Up and Turn."));
    keys({enter_key, up_key});
    CHECK(options().controls.empty());
    CHECK_FALSE(shows("X does both Up and Turn."));

    keys({up_key, left_key, down_key, enter_key, SDL_SCANCODE_W});
    CHECK(shows("W does both Up and Up (Player 1)."));
    CHECK(options().controls == Rebindings{{"player2.keys.up", {"W"}}});
}

TEST_CASE_FIXTURE(OptionsDesk, "waiting for a key is ended by Esc, a pad, a click, looking away or time") {
    VirtualPad pad;
    open(controls_scene());
    keys({down_key});
    const std::vector<std::function<void()>> ways{[&] { keys({escape}); },     [&] { buttons(pad, {pad_b}); },
                                                  [&] { click_at({20, 20}); }, [&] { right_click(); },
                                                  [&] { stack.interrupt(); },  [&] { run(6 * ticks_per_second); }};
    for (const auto& cancel : ways) {
        keys({enter_key});
        REQUIRE(shows("Press a key for"));
        cancel();
        tick();
        CHECK_FALSE(shows("Press a key for"));
    }
    CHECK(shows("CONTROLS"));
    CHECK(options().controls.empty());
}

TEST_CASE_FIXTURE(OptionsDesk, "Esc cannot be taken from pause, and Enter cannot be given to it") {
    open(controls_scene());
    keys({up_key, up_key, up_key, enter_key, enter_key});
    CHECK(shows("Enter is kept for the menus."));
    keys({right_key, SDL_SCANCODE_DELETE});
    CHECK(shows("Esc always pauses, and cannot be changed."));
    CHECK(options().controls.empty());
}

TEST_CASE_FIXTURE(OptionsDesk, "by pad alone, a button is bound and removed, and one player's controls are reset") {
    player.settings.set({.controls = {{"player1.keys.fire", {"Q"}}}});
    VirtualPad pad;
    open(options_scene());
    tick();
    buttons(pad, {pad_left, pad_left, pad_a, pad_a});
    buttons(pad, {pad_down}, 6);
    buttons(pad, {pad_a});
    CHECK(shows("Press a pad button for|Turn|Start cancels."));
    buttons(pad, {pad_b});
    CHECK(options().controls.at("solo.buttons.turn") == Names{"B"});
    CHECK(shows("B does both Turn and Sacrifice."));
    buttons(pad, {pad_a, SDL_CONTROLLER_BUTTON_START, pad_y});
    CHECK(options().controls.at("solo.buttons.turn").empty());

    buttons(pad, {pad_down}, 6);
    buttons(pad, {pad_a, pad_down, pad_a});
    CHECK(saved().controls == Rebindings{{"player1.keys.fire", {"Q"}}});
}

TEST_CASE_FIXTURE(OptionsDesk, "with Toggle fire left on, one press takes a continue") {
    player.settings.set({.toggle_fire = true});
    open(play_scene({{.difficulty = "insane", .continues = true}}));
    keys({SDL_SCANCODE_Z});
    int ticks = 0;
    while (tick().play.seats[0].buttons != 0) REQUIRE(++ticks < 120 * ticks_per_second);
    CHECK(ticks > ticks_per_second);
    run(ticks_per_second);
    keys({SDL_SCANCODE_Z});
    run(13 * ticks_per_second);  // Past the end of an offer that nobody took.
    CHECK(stack.name() == "play");
}

TEST_CASE_FIXTURE(OptionsDesk, "by pointer, in every form, a cell is chosen, filled and emptied") {
    for (const Vec2 size : {Vec2{160, 90}, Vec2{120, 90}, Vec2{54, 96}}) {
        view = fit_layout(size);
        player.settings.set({});
        open(controls_scene());
        click("Player 2");
        click("Keypad 1");
        keys({SDL_SCANCODE_M});
        click("J");
        click("Cancel");
        CHECK(options().controls.at("player2.keys.fire") == Names{"J", "M"});
        click("J");
        click("Remove");
        CHECK(options().controls.at("player2.keys.fire") == Names{"M"});

        click("Reset these controls");
        click("RESET");
        CHECK(options().controls.empty());
        click("Back");
        CHECK(stack.empty());
    }
}

}  // namespace
}  // namespace turncoat

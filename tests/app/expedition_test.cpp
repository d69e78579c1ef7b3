// An Expedition as a player meets it: set out, left, resumed, ended, and looked up afterwards.
#include <fmt/format.h>

#include "app/replay_seeking.hpp"
#include "core/file.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "session/records.hpp"
#include "support/environment.hpp"
#include "support/fake_input.hpp"
#include "ui/button_mash_guard.hpp"

namespace turncoat {
namespace {

/// One act of brief fights, with lives to spare.
const Content& short_voyage() {
    static const Content content = [] {
        std::string rules = R"(version = 1
patrol = 120
convoy = 120
before_midboss = 120
repairs_below = 99
tiers.fair-winds.now = [{ effect = "life", amount = 10 }]
act = [{ toughness = 0.1, attacks = 1, rows = [
  ["patrol", "patrol", "patrol"], ["signal", "signal", "signal"], ["dock", "dock", "dock"], ["patrol", "patrol", "patrol"],
] }]
)";
        for (const Place& place : shipped_content().gameplay.definitions->expedition.places)
            rules += fmt::format("places.{}.acts = [1]\n", place.name);
        return Content(Vfs(TURNCOAT_TEST_ASSETS).with({"short", Archive{{"expedition.toml", rules}}}));
    }();
    return content;
}

enum class Hands : std::uint8_t { keys, pad, thumb };

struct PadsWithoutFocus {
    Variable allowed{"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"};
};

struct Voyager : PadsWithoutFocus, SceneFixture {
    Voyager() : SceneFixture(short_voyage()) { devices.poll(); }

    void listen(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            devices.poll();
            run(1, devices.take());
        }
    }

    void hold_down(SDL_Scancode key, SDL_GameControllerButton button, int ticks = 1) {
        hands == Hands::keys ? FakeInput::press(key) : pad.press(button);
        listen(ticks);
        hands == Hands::keys ? FakeInput::release(key) : pad.release(button);
        listen(1);
    }

    void touch(Vec2 place, int ticks = 1) {
        Pointer finger = pointer_at(place);
        finger.touch = finger.pressed = finger.held = true;
        finger.fingers[0] = {finger.position, finger.origin, true, true};
        point(finger);
        finger.pressed = finger.fingers[0].landed = false;
        point(finger, ticks - 1);
        finger.held = false;
        finger.released = finger.clicked = true;
        finger.fingers[0] = {};
        point(finger);
    }

    void confirm() { hold_down(SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A); }

    /// An item that is so many rows below the one in hand.
    void pick(const std::string& line, int downs = 0) {
        REQUIRE_MESSAGE(shows(line), words());
        if (hands == Hands::thumb) {
            touch(box_of(line).centre());
        } else {
            for (int i = 0; i < downs; ++i) hold_down(SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            confirm();
        }
        run(2);
    }

    void set_out() {
        open(ship_select_scene({.mode = "expedition", .seed = 7}, true));
        pick("Launch");
    }

    void resume() {
        open(title_scene({}));
        CHECK(shows("RESUME"));
        pick("EXPEDITION", 1);
        pick("RESUME");
        for (int i = 0; i < 600 && stack.name() != "play"; ++i) run(1);
        run(2);
    }

    void save_and_quit() {
        if (hands == Hands::thumb) {
            touch(asked() ? box_of("Pause").centre() : box_of("touch", "pause").centre());
        } else {
            hold_down(SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_START);
        }
        run(1);
        pick("SAVE AND QUIT", 3);
    }

    bool asked() { return stack.name() == "play" && shows("Select"); }
    bool on_chart() { return shows("ACT 1 OF 1"); }

    /// With the first option, which on the chart is the leftmost stop that can be reached.
    void answer() {
        run(ButtonMashGuard::least_ticks + ButtonMashGuard::quiet_ticks);
        if (hands != Hands::thumb) {
            confirm();
        } else {
            TexturePool::Scope textures = pool.open_scope();
            Screen screen(content.screen("choice"), textures, audio);
            const auto form = form_for(view.clip.size());
            const bool chart = on_chart();
            for (const WidgetRef& cell : screen[chart ? "stops" : "rows"].children()) {
                touch((chart ? cell["token"] : cell).box(form).centre());
                touch((chart ? cell["token"] : cell).box(form).centre());
            }
        }
        run(Choice::closing_ticks + 2);
    }

    void fight(int ticks) {
        if (hands == Hands::thumb) {
            touch({640, 500}, ticks);
        } else {
            hold_down(SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_A, ticks);
        }
    }

    void sail_until(const std::string& line) {
        for (int i = 0; i < 80 && !shows(line); ++i) asked() ? answer() : fight(4 * ticks_per_second);
        REQUIRE_MESSAGE(shows(line), words());
    }

    /// The cards of the choice that is open, after some thought.
    std::string cards() {
        run(2 * ButtonMashGuard::most_ticks);
        const std::string all = words();
        const std::size_t first = all.find("CHOOSE AN UPGRADE");
        REQUIRE_MESSAGE(first != std::string::npos, all);
        return all.substr(first, all.find("Sail on") - first);
    }

    const Progress& progress() const { return player.progress.of(""); }

    Hands hands = Hands::keys;
    VirtualPad pad;
};

}  // namespace

TEST_CASE_FIXTURE(Voyager, "an Expedition is flown to its end, and left on the way in a fight and at a choice" *
                               doctest::test_suite("slow")) {
    SUBCASE("by keys") {}
    SUBCASE("by pad") {
        hands = Hands::pad;
    }
    SUBCASE("by thumb") {
        hands = Hands::thumb;
    }
    set_out();
    answer();
    fight(ticks_per_second);
    save_and_quit();
    CHECK(progress().expeditions.empty());
    resume();
    sail_until("CHOOSE AN UPGRADE");
    const std::string offer = cards();
    save_and_quit();
    resume();
    CHECK(cards() == offer);

    sail_until("EXPEDITION WON");
    run(2 * ButtonMashGuard::most_ticks);
    CHECK(words().find("Opens the flagship Shrike") != std::string::npos);
    quit();
    REQUIRE(progress().expeditions.size() == 1);
    CHECK(progress().expeditions[0].won);
    CHECK_FALSE(player.suspended.latest("").has_value());
    const auto kept = player.replays.list();
    REQUIRE(kept.size() == 1);
    check_seeking_through_choices(read_replay(kept.front().path), 8);

    open(expedition_scene({.mode = "expedition"}));
    CHECK_FALSE(shows("RESUME"));
    CHECK(shows("‹ 2: Thick Hulls ›"));
    pick("LOGBOOK", 4);
    CHECK(words().find("Won on tier 1") != std::string::npos);
}

TEST_CASE_FIXTURE(Voyager, "killing the game does not take back an Expedition's answer" * doctest::test_suite("slow")) {
    set_out();
    sail_until("CHOOSE AN UPGRADE");
    run(ButtonMashGuard::most_ticks);
    confirm();
    const Scratch copy;
    std::filesystem::copy(folder.path(), copy.path(), std::filesystem::copy_options::recursive);

    const PlayerFiles relaunched(copy.path());
    CHECK(relaunched.progress.of("").upgrades.size() == 3);
    CHECK(relaunched.replays.list().empty());
    Timeline timeline = Verifier(read_replay(relaunched.suspended.latest("").value_or("")), "killed").finish().timeline;
    timeline.seek(timeline.length());
    for (int i = 0; i < Choice::closing_ticks; ++i) timeline.play({});
    CHECK(timeline.world().expedition()->count(Boon::Source::upgrade) == 1);
}

TEST_CASE_FIXTURE(Voyager, "an abandoned Expedition keeps its score and its replay, and goes in the logbook" *
                               doctest::test_suite("slow")) {
    set_out();
    sail_until("CHOOSE AN UPGRADE");
    save_and_quit();
    open(expedition_scene({.mode = "expedition"}));
    pick("ABANDON RUN", 6);
    pick("END THE RUN", 1);
    for (int i = 0; i < 600 && progress().expeditions.empty(); ++i) run(1);
    run(2);
    REQUIRE(progress().expeditions.size() == 1);
    CHECK_FALSE(progress().expeditions[0].won);
    CHECK_FALSE(shows("RESUME"));
    REQUIRE(player.replays.list().size() == 1);
    const Replay replay = read_replay(player.replays.list().front().path);
    CHECK(scores.table(table_of({content, &player}, replay.start().run())).size() == 1);
}

TEST_CASE_FIXTURE(Voyager, "an Expedition that was left and has been damaged is explained, and never deleted") {
    set_out();
    answer();
    save_and_quit();
    const std::filesystem::path file = player.suspended.latest("").value_or("");
    replace_file(file, "not a replay");
    open(expedition_scene({.mode = "expedition"}));
    CHECK(words().find("cannot be opened") != std::string::npos);
    pick("ABANDON RUN", 6);
    pick("END THE RUN", 1);
    run(10);
    CHECK_FALSE(shows("RESUME"));
    CHECK(std::filesystem::exists(std::filesystem::path(file).concat(".damaged")));
}

TEST_CASE_FIXTURE(Voyager, "a typed seed is asked for before setting out, and has no upgrade locked") {
    open(expedition_scene({.mode = "expedition"}));
    press(&MenuInput::down, 3);
    press(&MenuInput::left);
    click("SET OUT");
    run(1);
    REQUIRE(std::string(stack.name()) == "name");
    type("4711");
    press(&MenuInput::confirm);
    run(1);
    pick("SET OUT");
    pick("Launch");
    answer();
    quit();
    const RunOptions options = read_replay_header(player.suspended.latest("").value_or("")).options;
    CHECK(options.seed == 4711);
    CHECK(options.locked.empty());
}

TEST_CASE_FIXTURE(Voyager, "a fleet that was given on the command line earns no feats") {
    open(play_scene({{.mode = "expedition", .fleet = {{"wasp:ace", "lancer:ace", "gnat:ace", "glint:ace"}}}}));
    sail_until("CHOOSE AN UPGRADE");
    quit();
    CHECK(progress().feats.empty());
}

}  // namespace turncoat

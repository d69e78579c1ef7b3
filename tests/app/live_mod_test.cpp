// Mods and previews in a window: choosing, dropping, and loading again when a file is saved.
#include "app/app_fixture.hpp"
#include "app/shell.hpp"
#include "app/title_keys.hpp"

using namespace turncoat;

namespace {

std::string square(const std::string& colour) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill=")" +
           colour + R"("/></svg>)";
}

std::string pattern_firing(const std::string& shot) {
    return R"(<bulletml><action label="top"><fire>)" + shot + "</fire><wait>5</wait></action></bulletml>";
}

/// A mod whose mode is Classic's board under another name.
struct ContentFixture : Scratch {
    ContentFixture() {
        write("plain/mod.toml", "version = 1\nmode = \"board\"\n");
        write("plain/modes.toml", R"(version = 1
[board]
stages = ["classic"]
flagships = ["classic-player"]
corner = [0, 80]
size = [480, 480]
start = [204, 212]
pace = 6
)");
    }

    std::filesystem::path mod() const { return path() / "plain"; }
};

/// Within the second that is promised, with time to make the textures again.
void wait_for_reload(AppFixture& app) {
    for (int tick = 0; tick < ticks_per_second; tick += 10) {
        app.run(10);
        app.window.draw({});
    }
}

Colour enlarged_sprite(AppFixture& app) {
    app.window.draw({});
    return app.display.pixel(114, 50);
}

}  // namespace

TEST_CASE("a previewed sprite follows its file, and a mistake leaves the last good one showing") {
    const Scratch folder;
    AppFixture app(preview_source(AppFixture::base(), folder.write("tile.svg", square("#ff0000"))));
    app.run(2);
    CHECK(enlarged_sprite(app) == Colour::rgb(0xff0000));

    folder.write("tile.svg", square("#00ff00") + "\n");
    wait_for_reload(app);
    CHECK(enlarged_sprite(app) == Colour::rgb(0x00ff00));

    folder.write("tile.svg", square("#0000ff").substr(0, 70));
    wait_for_reload(app);
    CHECK(mentions(app.window.notice().message(), "tile.svg"));
    CHECK(enlarged_sprite(app) == Colour::rgb(0x00ff00));

    folder.write("tile.svg", square("#0000ff"));
    wait_for_reload(app);
    CHECK(app.window.notice().message().empty());
    CHECK(enlarged_sprite(app) == Colour::rgb(0x0000ff));
}

TEST_CASE("a previewed pattern plays on through a mistake, which is shown with its line") {
    const Scratch folder;
    AppFixture app(preview_source(AppFixture::base(), folder.write("rain.xml", pattern_firing("<bullet/>"))));
    app.run(30);
    folder.write("rain.xml", "\n" + pattern_firing("<bulet/>"));
    wait_for_reload(app);
    CHECK(mentions(app.window.notice().message(), "rain.xml:2: "));

    const std::vector<int> before = app.look();
    app.run(60);
    CHECK(app.look() != before);
    CHECK(app.player.replays.list().empty());
}

TEST_CASE("a mod's stage is previewed in the mod's own mode, though Practice has it too") {
    const Scratch folder;
    const std::filesystem::path mod = folder.path() / "armada";
    REQUIRE(run({"new", to_utf8(mod)}).status == 0);
    const auto stage_heading = [](const ContentSource& source) {
        AppFixture app(source);
        app.run(2);
        return app.look(0, 40);  // The left panel.
    };
    const auto played_in = [&](const RunOptions& options) {
        return stage_heading(
            game_source(AppFixture::base(), {mod}, [&](const std::string&) { return stage_preview_scene(options); }));
    };

    const auto previewed = stage_heading(preview_source(AppFixture::base(), mod / "stages/shallows.tmx"));
    CHECK(previewed == played_in({.mode = "armada-patrol"}));
    CHECK(previewed != played_in({.mode = "practice", .stage = 8}));
}

TEST_CASE("a runaway pattern is stopped and named on screen, and the game goes on") {
    const Scratch folder;
    AppFixture app;
    app.drop(folder.write("spin.xml", R"(<bulletml><action label="top"><actionRef label="top"/></action></bulletml>)"));
    for (int tick = 0; tick < 600 && app.window.notice().message().empty(); ++tick) app.run(1);
    CHECK(mentions(app.window.notice().message(), "spin.xml:1: runaway"));
    CHECK(app.window.open());
}

TEST_CASE("a replay that is dropped on the window is shown, and one that is damaged is reported") {
    const Scratch folder;
    const std::string replay = read_file(from_utf8(TURNCOAT_TEST_SOURCES) / "kept/classic.replay");
    AppFixture app;
    app.drop(folder.write("cut.replay", replay.substr(0, replay.size() / 2)));
    CHECK(mentions(app.window.notice().message(), "cut.replay"));
    CHECK(app.window.scene() == "title");

    app.drop(folder.write("whole.replay", replay));
    CHECK(app.window.scene() == "watch");
    app.tap(SDL_SCANCODE_ESCAPE);
    CHECK(app.window.scene() == "title");
}

TEST_CASE("F3 shows the tree and the hitboxes, and hides them again") {
    AppFixture app(preview_source(AppFixture::base(), TURNCOAT_TEST_ASSETS "/stages/harbour.tmx"));
    app.run(200);
    app.tap(SDL_SCANCODE_P);
    const std::vector<int> plain = app.look(125);
    app.tap(SDL_SCANCODE_F3);
    CHECK(app.look(125) != plain);
    app.tap(SDL_SCANCODE_F3);
    CHECK(app.look(125) == plain);
}

TEST_CASE("a dropped mod starts its mode, and its scores are kept apart") {
    const ContentFixture workshop;
    AppFixture app;
    app.drop(workshop.mod());
    app.win_classic();

    const Scores reopened(app.folder.path());
    CHECK(reopened.table({"board", "normal", "classic-player", "plain"}).size() == 1);
    CHECK(reopened.table({"board", "normal", "classic-player"}).empty());
}

TEST_CASE("a mod in the player's folder is chosen from the menu, and takes the campaign's place") {
    const ContentFixture workshop;
    AppFixture app;
    std::filesystem::copy(workshop.path(), app.player.mods_folder, std::filesystem::copy_options::recursive);
    app.run(1);
    choose_on_title(app, "mods");
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_Z, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_Z})
        app.tap(key);
    app.win_classic();
    CHECK(app.player.scores.table({"board", "normal", "classic-player", "plain"}).size() == 1);
}

TEST_CASE("a dropped pattern is a fight, and anything else that is dropped is explained and changes nothing") {
    const Scratch folder;
    AppFixture app;
    app.drop(folder.write("rain.xml", pattern_firing("<bullet/>")));
    app.run(100);
    CHECK(app.window.notice().message().empty());
    CHECK(app.look(50)[10] > 60);  // The sea reaches the field's top left corner.

    app.drop(folder.write("letter.txt", "Dear Sir"));
    CHECK(mentions(app.window.notice().message(), "letter.txt"));
    app.run(100);
    app.tap(SDL_SCANCODE_P);
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_Z, SDL_SCANCODE_DOWN, SDL_SCANCODE_Z}) app.tap(key);
    REQUIRE(app.player.replays.list().size() == 1);
    CHECK(app.player.replays.list().front().header.value_or(ReplayHeader()).claimed.ticks >= 200);
}

TEST_CASE("saving a file in a running mod files the run, and the game goes on unrecorded") {
    const ContentFixture workshop;
    AppFixture app;
    app.drop(workshop.mod());
    app.run(30);
    workshop.write("plain/rules.toml", "version = 1\n[flagship]\nlives = 5\n");
    wait_for_reload(app);
    CHECK(app.window.notice().message().empty());
    CHECK(app.player.replays.list().size() == 1);

    app.win_classic();
    CHECK(app.player.scores.table({"board", "normal", "classic-player", "plain"}).empty());
}

TEST_CASE("a pilot flies on after a reload" * doctest::test_suite("slow")) {
    const ContentFixture workshop;
    const auto look_after_reload = [&](const std::string& pilot) {
        AppFixture app(game_source(AppFixture::base(), {workshop.mod()},
                                   [&](const std::string& /*mode*/) { return play_scene({.pilot = pilot}); }));
        workshop.write("plain/strings/en.toml", "version = 1 # " + pilot);
        for (int wait = 0; wait < 2; ++wait) wait_for_reload(app);
        REQUIRE(app.player.replays.list().size() == 1);
        return app.look();
    };
    // One that has been dropped leaves the flagship where an idle one does.
    CHECK(look_after_reload("sweeper") != look_after_reload("idle"));
}

TEST_CASE("a mod whose screen lacks a piece is reported, and the base game carries on") {
    const ContentFixture workshop;
    workshop.write("plain/screens/results.tmx", R"(<map width="80" height="45" tilewidth="16" tileheight="16"/>)");
    AppFixture app;
    app.drop(workshop.mod());
    app.win_classic();
    CHECK(mentions(app.window.notice().message(), "results.tmx: needs an object or layer called"));
    CHECK(app.window.open());
}

TEST_CASE("a change is reported once it has settled, and editors' litter is no change") {
    using namespace std::chrono_literals;
    const Scratch folder;
    FolderWatch watch(folder.path(), FolderWatch::Depth::all);
    folder.write(".wasp.toml.swp", "x");
    folder.write(".git/index", "x");
    CHECK_FALSE((watch.changed(1s) || watch.changed(2s)));

    folder.write("ships/wasp.toml", "half");
    CHECK_FALSE(watch.changed(3s));
    folder.write("ships/wasp.toml", "half and half");
    CHECK_FALSE(watch.changed(4s));
    CHECK(watch.changed(5s));
    CHECK_FALSE(watch.changed(6s));
}

TEST_CASE("preview saves a picture of a sprite with no display") {
    const Scratch folder;
    const Variable driver("SDL_VIDEODRIVER", "no-such-driver");
    const auto picture_of = [&](const std::string& colour) {
        const std::string png = to_utf8(folder.path() / "out.png");
        CHECK(run({"preview", to_utf8(folder.write("tile.svg", square(colour))), "--png", png}).status == 0);
        return read_file(png);
    };
    CHECK(picture_of("#ff0000") != picture_of("#00ff00"));
}

TEST_CASE("preview refuses what it cannot show before any window opens") {
    const Scratch folder;
    const Variable driver("SDL_VIDEODRIVER", "no-such-driver");
    check_refusal(run({"preview", to_utf8(folder.write("notes.txt", ""))}), 1, "cannot be previewed");
    check_refusal(run({"preview", to_utf8(folder.path() / "gone.svg")}), 1, "gone.svg");
    check_refusal(run({"play", "--mod", to_utf8(folder.path() / "gone")}), 1, "gone");
}

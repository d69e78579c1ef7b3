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
struct Workshop : Scratch {
    Workshop() {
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
void wait_for_reload(Cabinet& cabinet) {
    for (int tick = 0; tick < ticks_per_second; tick += 10) {
        cabinet.run(10);
        cabinet.window.draw(1);
    }
}

Colour enlarged_sprite(Cabinet& cabinet) {
    cabinet.window.draw(1);
    return cabinet.display.pixel(114, 50);
}

}  // namespace

TEST_CASE("a previewed sprite follows its file, and a mistake leaves the last good one showing") {
    const Scratch folder;
    Cabinet cabinet(preview_programme(Cabinet::base(), folder.write("tile.svg", square("#ff0000"))));
    cabinet.run(2);
    CHECK(enlarged_sprite(cabinet) == Colour::rgb(0xff0000));

    folder.write("tile.svg", square("#00ff00") + "\n");
    wait_for_reload(cabinet);
    CHECK(enlarged_sprite(cabinet) == Colour::rgb(0x00ff00));

    folder.write("tile.svg", square("#0000ff").substr(0, 70));
    wait_for_reload(cabinet);
    CHECK(mentions(cabinet.window.notice().message(), "tile.svg"));
    CHECK(enlarged_sprite(cabinet) == Colour::rgb(0x00ff00));

    folder.write("tile.svg", square("#0000ff"));
    wait_for_reload(cabinet);
    CHECK(cabinet.window.notice().message().empty());
    CHECK(enlarged_sprite(cabinet) == Colour::rgb(0x0000ff));
}

TEST_CASE("a previewed pattern plays on through a mistake, which is shown with its line") {
    const Scratch folder;
    Cabinet cabinet(preview_programme(Cabinet::base(), folder.write("rain.xml", pattern_firing("<bullet/>"))));
    cabinet.run(30);
    folder.write("rain.xml", "\n" + pattern_firing("<bulet/>"));
    wait_for_reload(cabinet);
    CHECK(mentions(cabinet.window.notice().message(), "rain.xml:2: "));

    const std::vector<int> before = cabinet.look();
    cabinet.run(60);
    CHECK(cabinet.look() != before);
    CHECK(cabinet.player.replays.list().empty());
}

TEST_CASE("a runaway pattern is stopped and named on screen, and the game goes on") {
    const Scratch folder;
    Cabinet cabinet;
    cabinet.drop(
        folder.write("spin.xml", R"(<bulletml><action label="top"><actionRef label="top"/></action></bulletml>)"));
    for (int tick = 0; tick < 600 && cabinet.window.notice().message().empty(); ++tick) cabinet.run(1);
    CHECK(mentions(cabinet.window.notice().message(), "spin.xml:1: runaway"));
    CHECK(cabinet.window.open());
}

TEST_CASE("a replay that is dropped on the window is shown, and one that is damaged is reported") {
    const Scratch folder;
    const std::string replay = read_file(from_utf8(TURNCOAT_TEST_SOURCES) / "kept/classic.replay");
    Cabinet cabinet;
    cabinet.drop(folder.write("cut.replay", replay.substr(0, replay.size() / 2)));
    CHECK(mentions(cabinet.window.notice().message(), "cut.replay"));
    CHECK(cabinet.window.scene() == "title");

    cabinet.drop(folder.write("whole.replay", replay));
    CHECK(cabinet.window.scene() == "watch");
    cabinet.tap(SDL_SCANCODE_ESCAPE);
    CHECK(cabinet.window.scene() == "title");
}

TEST_CASE("F3 shows the tree and the hitboxes, and hides them again") {
    Cabinet cabinet(preview_programme(Cabinet::base(), TURNCOAT_TEST_ASSETS "/stages/harbour.tmx"));
    cabinet.run(200);
    cabinet.tap(SDL_SCANCODE_P);
    const std::vector<int> plain = cabinet.look(125);
    cabinet.tap(SDL_SCANCODE_F3);
    CHECK(cabinet.look(125) != plain);
    cabinet.tap(SDL_SCANCODE_F3);
    CHECK(cabinet.look(125) == plain);
}

TEST_CASE("a dropped mod starts its mode, and its scores are kept apart") {
    const Workshop workshop;
    Cabinet cabinet;
    cabinet.drop(workshop.mod());
    cabinet.win_classic();

    const Scores reopened(cabinet.folder.path());
    CHECK(reopened.table({"board", "normal", "classic-player", "plain"}).size() == 1);
    CHECK(reopened.table({"board", "normal", "classic-player"}).empty());
}

TEST_CASE("a mod in the player's folder is chosen from the menu, and takes the campaign's place") {
    const Workshop workshop;
    Cabinet cabinet;
    std::filesystem::copy(workshop.path(), cabinet.player.mods_folder, std::filesystem::copy_options::recursive);
    cabinet.run(1);
    choose_on_title(cabinet, "mods");
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_Z, SDL_SCANCODE_Z}) cabinet.tap(key);
    cabinet.win_classic();
    CHECK(cabinet.player.scores.table({"board", "normal", "classic-player", "plain"}).size() == 1);
}

TEST_CASE("a dropped pattern is a fight, and anything else that is dropped is explained and changes nothing") {
    const Scratch folder;
    Cabinet cabinet;
    cabinet.drop(folder.write("rain.xml", pattern_firing("<bullet/>")));
    cabinet.run(100);
    CHECK(cabinet.window.notice().message().empty());
    CHECK(cabinet.look(50)[10] > 60);  // The sea reaches the field's top left corner.

    cabinet.drop(folder.write("letter.txt", "Dear Sir"));
    CHECK(mentions(cabinet.window.notice().message(), "letter.txt"));
    cabinet.run(100);
    cabinet.tap(SDL_SCANCODE_P);
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_Z, SDL_SCANCODE_DOWN, SDL_SCANCODE_Z})
        cabinet.tap(key);
    REQUIRE(cabinet.player.replays.list().size() == 1);
    CHECK(cabinet.player.replays.list().front().header.value_or(ReplayHeader()).claimed.ticks >= 200);
}

TEST_CASE("saving a file in a running mod files the run, and the game goes on unrecorded") {
    const Workshop workshop;
    Cabinet cabinet;
    cabinet.drop(workshop.mod());
    cabinet.run(30);
    workshop.write("plain/rules.toml", "version = 1\n[flagship]\nlives = 5\n");
    wait_for_reload(cabinet);
    CHECK(cabinet.window.notice().message().empty());
    CHECK(cabinet.player.replays.list().size() == 1);

    cabinet.win_classic();
    CHECK(cabinet.player.scores.table({"board", "normal", "classic-player", "plain"}).empty());
}

TEST_CASE("a mod whose screen lacks a piece is reported, and the base game carries on") {
    const Workshop workshop;
    workshop.write("plain/screens/results.tmx", R"(<map width="80" height="45" tilewidth="16" tileheight="16"/>)");
    Cabinet cabinet;
    cabinet.drop(workshop.mod());
    cabinet.win_classic();
    CHECK(mentions(cabinet.window.notice().message(), "results.tmx: needs an object or layer called"));
    CHECK(cabinet.window.open());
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

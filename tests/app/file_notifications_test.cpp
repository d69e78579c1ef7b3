// What the window says of the player's files.
#include "app/window_rig.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

#ifdef __linux__
TEST_CASE_FIXTURE(Scratch, "with a full disk the window says what was not saved, once, and plays on") {
    WindowRig game(*this);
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
    WindowRig game(*this);
    for (const char* headline : {"Your scores belong to a newer Turncoat", "Your progress was damaged",
                                 "Your options were restored from their backup"}) {
        CHECK(game.headline() == headline);
        game.run(8 * ticks_per_second);
    }
    CHECK(game.window.toast().showing().body == "settings.toml:2: 'volume' should be a whole number from 0 to 100");
    CHECK(read_file(path() / "progress.toml.damaged-1") == "???");
}

TEST_CASE_FIXTURE(Scratch, "a slip in the settings is named on screen, and by check") {
    const std::string file = to_utf8(write("settings.toml", "volume = 40\nvsync = False\n"));
    const Outcome checked = run({"check", file});
    CHECK(checked.status == 1);
    CHECK(mentions(checked.err, "settings.toml:2: this was read as vsync = false"));
    CHECK(WindowRig(*this).window.toast().showing().body.starts_with("settings.toml:2:"));
    write("settings.toml", "volume = 40\n");
    CHECK(mentions(run({"check", file}).out, "No problems"));
}

}  // namespace
}  // namespace turncoat

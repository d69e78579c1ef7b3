// The menus under a mod whose screens are those of 1.0.0, and so lack every newer piece.
#include "content/mods/mod.hpp"
#include "core/file.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

const Content& with_older_screens() {
    static const Mod refit = open_mod(from_utf8(TURNCOAT_TEST_SOURCES) / "kept/player/mods/refit.zip");
    static const Content content(Vfs(TURNCOAT_TEST_ASSETS).with(refit.files));
    return content;
}

struct OlderScreens : SceneFixture {
    OlderScreens() : SceneFixture(with_older_screens()) {
        player.progress.update("", [](Progress& progress) { progress.turned = {{"wasp", 1}}; });
    }

    RunOptions flown() {
        run(5);
        quit();
        return player.replays.list().at(0).header.value_or(ReplayHeader()).options;
    }
};

TEST_CASE_FIXTURE(OlderScreens, "on a launch screen of 1.0.0 both players fly the flagship that it shows") {
    open(ship_select_scene({.mode = "boss-rush", .players = 2, .second_ship = "swift"}));
    press(&MenuInput::right);
    press(&MenuInput::confirm);
    const RunOptions options = flown();
    CHECK(options.ship == "heron");
    CHECK(options.second_ship.empty());
}

TEST_CASE_FIXTURE(OlderScreens, "a fleet page of 1.0.0 still adds, merges and removes") {
    open(practice_scene({}));
    press(&MenuInput::confirm);
    press(&MenuInput::down, 3);
    press(&MenuInput::confirm);
    press(&MenuInput::confirm, 4);
    press(&MenuInput::up);
    press(&MenuInput::extra);
    press(&MenuInput::back);
    press(&MenuInput::up, 3);
    press(&MenuInput::confirm);
    CHECK(flown().fleet == std::vector<std::string>{"wasp:veteran"});
}

TEST_CASE_FIXTURE(OlderScreens, "a records screen of 1.0.0 still reaches the scores of 1.0.0") {
    scores.add({"campaign", "normal", "kestrel"}, {.points = 876});
    open(records_scene({}));
    CHECK_FALSE(shows("876"));
    for (int i = 0; i < 20 && !shows("876"); ++i) press(&MenuInput::right);
    CHECK(shows("876"));
    CHECK(words().find("Version 1.0") != std::string::npos);
}

}  // namespace
}  // namespace turncoat

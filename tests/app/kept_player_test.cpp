// Opens a player's folder as version 1.0 left it. If one of these fails, see docs/compatibility.md.
#include <set>

#include "app/app_fixture.hpp"
#include "app/screen_routes.hpp"
#include "app/shell.hpp"
#include "kept/player.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

std::filesystem::path kept(const char* path) {
    return from_utf8(TURNCOAT_TEST_SOURCES) / "kept" / path;
}

/// A copy, since opening a folder may write to it.
struct KeptPlayer {
    static std::filesystem::path filled(const Scratch& folder) {
        std::filesystem::copy(kept("player"), folder.path(), std::filesystem::copy_options::recursive);
        return folder.path();
    }

    void check_whole(PlayerFiles& files) const {
        CHECK(files.take_complaints().empty());
        CHECK(files.settings.options() == options);
        for (const auto& [key, table] : kept_scores()) CHECK(std::ranges::equal(files.scores.table(key), table));
        for (const auto& [mod, progress] : kept_progress()) CHECK(files.progress.of(mod) == progress);
    }

    Options options = kept_options();
    Scratch folder;
    PlayerFiles player{filled(folder)};
};

TEST_CASE_FIXTURE(KeptPlayer, "the settings, scores and progress of 1.0 open whole, and stay so when they are saved") {
    check_whole(player);

    options.volume = 10;
    player.settings.set(options);
    player.scores.add({"classic", "normal", "classic-player"}, {.points = 1, .stage = 1, .date = "2027-01-01"});
    player.progress.update("another", [](Progress& progress) { progress.tutorial_done = true; });
    PlayerFiles again(folder.path());
    check_whole(again);
    CHECK(again.scores.best({"classic", "normal", "classic-player"}) == 1);
    CHECK(again.progress.of("another").tutorial_done);
}

TEST_CASE_FIXTURE(KeptPlayer, "a record of 1.0 still has its replay, and a run that it left cut short becomes one") {
    std::map<ReplayCategory, std::int64_t> ticks;
    for (const ReplayFolder::Entry& entry : player.replays.list()) {
        ticks[entry.shelf] += verify(read_replay(entry.path), "kept").tick();
    }
    const Score record = kept_scores().at({"patrol", "normal", "kestrel", "armada"}).front();
    CHECK(ticks == std::map<ReplayCategory, std::int64_t>{{ReplayCategory::records, record.ticks},
                                                          {ReplayCategory::latest, 360}});
    CHECK(read_replay_header(player.replays.path() / record.replay).claimed.score == record.points);
}

TEST_CASE("a mod for 1.0 has no problems, and both of its stages can be cleared" * doctest::test_suite("slow")) {
    const std::string mod = to_utf8(kept("player/mods/armada.zip"));
    const Outcome checked = run({"check", mod});
    CHECK_MESSAGE(mentions(checked.out, "No problems"), checked.err);
    CHECK(mentions(run({"sim", "--mod", mod, "--pilot", "expert"}).out, R"("result": "cleared", "stage": 2)"));
}

TEST_CASE("every screen opens under a mod that replaces them all with a release's" * doctest::test_suite("slow")) {
    const char* mod = "player/mods/refit.zip";
    SUBCASE("1.0") {}
    SUBCASE("2.0") {
        mod = "player-2/mods/refit.zip";
    }
    const ContentSource refit = game_source(AppFixture::base(), {kept(mod)}, {});
    LoadedContent edition = refit.load();
    for (const ScreenRoute& route : screen_routes()) {
        edition.opening = [route] { return std::make_unique<ReopeningScene>(route, 1); };
        AppFixture app({.load = [edition] { return edition; }});
        app.tap(SDL_SCANCODE_DOWN);
        app.look();
        CAPTURE(std::string(app.window.scene()));
        app.tap(SDL_SCANCODE_ESCAPE);
        for (const std::string& complaint : app.player.take_complaints()) FAIL(complaint);
        CHECK(app.window.open());
    }
}

TEST_CASE_FIXTURE(KeptPlayer, "every score of 1.0 is in a table of the first ruleset") {
    CHECK(player.scores.rulesets("campaign", "") == std::set{1});
    CHECK(player.scores.rulesets("patrol", "armada") == std::set{1});
}

TEST_CASE("a replay is kept of every mode") {
    std::set<std::string> modes;
    for (const auto& entry : std::filesystem::directory_iterator(kept(""))) {
        if (entry.path().extension() == replay_extension) modes.insert(read_replay_header(entry.path()).options.mode);
    }
    for (const Mode& mode : shipped_content().gameplay.definitions->modes)
        CHECK_MESSAGE(modes.contains(mode.name), mode.name);
}

}  // namespace
}  // namespace turncoat

// Opens a player's folder and export as version 2.0 left them. If one of these fails, see docs/compatibility.md.
#include "kept/player_2.hpp"

#include "app/shell.hpp"
#include "core/file.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "session/player_archive.hpp"
#include "support/scratch.hpp"

namespace turncoat::kept_2 {
namespace {

namespace fs = std::filesystem;

fs::path kept_file(const char* name) {
    return from_utf8(TURNCOAT_TEST_SOURCES) / "kept" / name;
}

std::int64_t verified_ticks(const fs::path& replay) {
    return verify(read_replay(replay), "kept").tick();
}

void check_whole(PlayerFiles& player) {
    CHECK(player.take_complaints().empty());
    for (const auto& [key, table] : scores()) CHECK(std::ranges::equal(player.scores.table(key), table));
    for (const auto& [mod, expected] : progress()) CHECK(player.progress.of(mod) == expected);
    CHECK(verified_ticks(player.suspended.latest("").value_or("")) == suspended_ticks);
    CHECK(is_replay_file(player.replays.path() / "records/long-way.replay"));
}

TEST_CASE_FIXTURE(Scratch, "the settings, scores, progress and suspended Expedition of 2.0 open whole") {
    fs::copy(kept_file("player-2"), path(), fs::copy_options::recursive);
    fs::remove_all(path() / "replays/journals");
    PlayerFiles player(path());
    check_whole(player);
    CHECK(player.settings.options() == options());
}

TEST_CASE_FIXTURE(Scratch, "a journal of 2.0 gives back its replay, its score and what it turned") {
    fs::create_directory(path() / "replays");
    fs::copy(kept_file("player-2/replays/journals"), path() / "replays/journals");
    const PlayerFiles player(path());
    const auto& table = player.scores.table({"endless", "normal", "kestrel", "", 1, 2});
    REQUIRE(table.size() == 1);
    CHECK(verified_ticks(player.replays.path() / table.front().replay) == journal_ticks);
    CHECK(table.front().turned > 0);
    CHECK_FALSE(player.progress.of("").turned.empty());
}

TEST_CASE_FIXTURE(Scratch, "an export of 2.0 imports whole") {
    PlayerFiles player(path());
    import_player(player, kept_file("player-2.zip"));
    check_whole(player);
    Options expected = options();
    expected.screens = Options{}.screens;  // It suits one device.
    CHECK(player.settings.options() == expected);
    CHECK(read_file(player.mods_folder / "armada.zip") == read_file(kept_file("player-2/mods/armada.zip")));
}

TEST_CASE("a mod for 2.0 has no problems, and both of its stages can be cleared" * doctest::test_suite("slow")) {
    const std::string mod = to_utf8(kept_file("player-2/mods/armada.zip"));
    const Outcome checked = run({"check", mod});
    CHECK_MESSAGE(mentions(checked.out, "No problems"), checked.err);
    CHECK(mentions(run({"sim", "--mod", mod, "--pilot", "expert"}).out, R"("result": "cleared", "stage": 2)"));
}

}  // namespace
}  // namespace turncoat::kept_2

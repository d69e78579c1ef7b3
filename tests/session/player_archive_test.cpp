#include "session/player_archive.hpp"

#include <doctest/doctest.h>

#include "core/file.hpp"
#include "replay/recording.hpp"
#include "replay/replay_file.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

const ScoreTableKey carried_table{"campaign", "normal", "kestrel"};

struct Home {
    void import_from(Home& other) { import_player(files, Scratch().write("all.zip", export_player(other.files))); }

    void earn(std::int64_t points, std::int64_t wasps) {
        folder.write("replays/records/run.replay", std::to_string(points));
        files.scores.add(carried_table, {.points = points, .date = "2027-01-01", .replay = "records/run.replay"});
        files.progress.update("", [wasps](Progress& progress) { progress.turned["wasp"] = wasps; });
    }

    std::vector<std::string> listing() const { return Vfs(folder.path()).list("", ""); }

    Scratch folder;
    PlayerFiles files{folder.path()};
};

}  // namespace

TEST_CASE("an import adds to what is there, replaces nothing, and does nothing the second time") {
    Home phone;
    Home desk;
    phone.earn(500, 9);
    desk.earn(300, 4);
    phone.folder.write("mods/fins/rules.toml", "theirs");
    desk.folder.write("mods/fins/rules.toml", "ours");
    phone.files.settings.set({.fullscreen = true, .volume = 30, .shake = 0, .mods = {"fins", "/elsewhere/other"}});
    desk.files.settings.set({.volume = 70});

    desk.import_from(phone);
    const std::vector<std::string> once = desk.listing();
    desk.import_from(phone);
    CHECK(desk.listing() == once);

    const PlayerFiles reopened(desk.folder.path());
    REQUIRE(reopened.scores.table(carried_table).size() == 2);
    for (const Score& score : reopened.scores.table(carried_table))
        CHECK(read_file(reopened.replays.path() / score.replay) == std::to_string(score.points));
    CHECK(reopened.progress.of("").turned.at("wasp") == 9);
    CHECK(reopened.settings.options() == Options{.volume = 70, .shake = 0, .mods = {"fins (2)"}});
    CHECK(read_file(reopened.mods_folder / "fins/rules.toml") == "ours");
    CHECK(read_file(reopened.mods_folder / "fins (2)/rules.toml") == "theirs");
}

TEST_CASE("of two copies of a suspended run, the one that got further is resumed and the other is kept") {
    Home phone;
    Home desk;
    Recording run(shipped_content().gameplay, {.mode = "expedition"});
    for (Home* home : {&desk, &phone}) {
        for (int i = 0; i < 5; ++i) run.play({});
        home->files.suspended.keep(run.replay(), "");
    }
    desk.import_from(phone);
    CHECK(read_replay(desk.files.suspended.latest("").value_or("")).inputs.size() == 10);
    REQUIRE(desk.files.replays.list().size() == 1);
    CHECK(read_replay(desk.files.replays.list().front().path).inputs.size() == 5);
}

TEST_CASE("a damaged copy of a suspended run, on either side, loses to the whole one and stops no import") {
    for (const bool damaged_here : {true, false}) {
        Home phone;
        Home desk;
        phone.earn(500, 9);
        Recording run(shipped_content().gameplay, {.mode = "expedition"});
        run.play({});
        for (Home* home : {&desk, &phone}) home->files.suspended.keep(run.replay(), "");
        const std::filesystem::path path = (damaged_here ? desk : phone).files.suspended.latest("").value_or("");
        write_file(path, read_file(path).substr(0, 40));
        desk.import_from(phone);
        CHECK(read_replay(desk.files.suspended.latest("").value_or("")).inputs.size() == 1);
        CHECK(desk.files.scores.best(carried_table) == 500);
    }
}

TEST_CASE("an archive that is damaged, newer or something else is refused before anything is written") {
    Home desk;
    const auto refusal = [&](const std::string& bytes) {
        try {
            import_player(desk.files, Scratch().write("all.zip", bytes));
        } catch (const Error& error) {
            return std::string(error.what());
        }
        return std::string();
    };
    const auto says = [&](Archive files, const char* cause) {
        files["mods/a.xml"] = "<bulletml/>";
        return refusal(write_zip(files)).find(cause) != std::string::npos;
    };
    CHECK(says({}, "not a file that Turncoat exported"));
    CHECK(says({{"turncoat-player", "2\n"}}, "newer"));
    CHECK(says({{"turncoat-player", "1\n"}, {"scores.toml", "version = 99\n[end]\n"}}, "scores.toml"));
    CHECK(says({{"turncoat-player", "1\n"}, {"progress.toml", "version = 2\n"}}, "progress.toml"));
    CHECK(says({{"turncoat-player", "1\n"}, {"mods/../../out", "x"}}, "out"));
    CHECK_FALSE(refusal(export_player(desk.files).substr(0, 60)).empty());
    CHECK(desk.listing().empty());
}

}  // namespace turncoat

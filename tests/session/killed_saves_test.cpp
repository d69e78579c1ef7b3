// The saves that take several files, killed at each of their system calls.
#ifdef __linux__
#include "pilot/pilot_set.hpp"
#include "replay/replay_file.hpp"
#include "session/player_archive.hpp"
#include "session/records.hpp"
#include "session/run_session.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/system_calls.hpp"

namespace turncoat {
namespace {

/// A player's run that has turned a ship, with all its ticks in the journal.
struct UnderWay {
    explicit UnderWay(const char* mode) : session(context, Recording(context.content.gameplay, {.mode = mode}), hands) {
        while (session.world().stats.turned == 0 || session.world().tick() % ticks_per_second != 0)
            REQUIRE(session.step());
    }

    std::size_t ticks() const { return static_cast<std::size_t>(session.world().tick()); }

    Scratch folder;
    PlayerFiles player{folder.path()};
    ContentAndSaves context{shipped_content(), &player};
    PilotSet hands{"expert", 1, 1};
    RunSession session;
};

void relaunch_after_each_kill(const Scratch& folder, const std::function<void()>& work,
                              const std::function<void(PlayerFiles&)>& check) {
    const std::set<FolderContents> leavings = leavings_of(folder.path(), work);
    CHECK(leavings.size() >= 8);
    for (const FolderContents& left : leavings) {
        const Scratch next;
        std::string names;
        for (const auto& [name, bytes] : left) names += to_utf8(next.write(name, bytes).filename()) + ' ';
        CAPTURE(names);
        PlayerFiles relaunched(next.path());
        CHECK(relaunched.take_complaints().empty());
        check(relaunched);
    }
}

void check_record(const PlayerFiles& player, const UnderWay& run) {
    const auto& table = player.scores.table(table_of(run.context, run.session.world().run()));
    REQUIRE(table.size() == 1);
    CHECK(table.front().points == run.session.world().stats.score);
    CHECK(read_replay(player.replays.path() / table.front().replay).inputs.size() == run.ticks());
    CHECK_FALSE(player.progress.of("").turned.empty());
}

TEST_SUITE_BEGIN("slow");

TEST_CASE("a kill at any step of a run's end leaves its score once, with its replay and its progress") {
    UnderWay run("endless");
    relaunch_after_each_kill(
        run.folder, [&] { run.session.file(); }, [&](const PlayerFiles& player) { check_record(player, run); });
}

TEST_CASE("a kill at any step of suspending an Expedition leaves it to be resumed, and out of the records") {
    UnderWay run("expedition");
    relaunch_after_each_kill(
        run.folder, [&] { run.session.file(); },
        [&](const PlayerFiles& player) {
            CHECK(read_replay(player.suspended.latest("").value_or("")).inputs.size() == run.ticks());
            CHECK(player.scores.table(table_of(run.context, run.session.world().run())).empty());
            CHECK_FALSE(player.progress.of("").turned.empty());
        });
}

TEST_CASE("a kill at any step of abandoning an Expedition leaves it either ended or to be resumed, and never both") {
    UnderWay run("expedition");
    run.player.suspended.keep(run.session.recording().replay(), "");
    relaunch_after_each_kill(
        run.folder, [&] { run.session.abandon(); },
        [&](const PlayerFiles& player) {
            if (!player.suspended.latest("")) {
                check_record(player, run);
                return;
            }
            CHECK(player.scores.table(table_of(run.context, run.session.world().run())).empty());
            CHECK(player.progress.of("").expeditions.empty());
        });
}

TEST_CASE("an import that is killed at any step loses nothing that was here, and can be done again") {
    UnderWay run("endless");
    run.session.file();
    const Scratch elsewhere;
    const std::filesystem::path zip = elsewhere.write("player.zip", export_player(run.player));
    const Scratch folder;
    PlayerFiles here(folder.path());
    const ScoreTableKey own{"campaign", "easy", "heron"};
    here.scores.add(own, {.points = 7, .date = "2001-02-03"});
    relaunch_after_each_kill(
        folder, [&] { import_player(here, zip); },
        [&](PlayerFiles& player) {
            CHECK(player.scores.best(own) == 7);
            import_player(player, zip);
            check_record(player, run);
            CHECK(player.replays.list().size() == 1);
            CHECK(player.progress.of("").turned == run.player.progress.of("").turned);
        });
}

TEST_SUITE_END();

}  // namespace
}  // namespace turncoat
#endif

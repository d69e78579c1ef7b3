// What a run has earned outlasts a disk that refuses it, and a journal that is out of date.
#include "session/player_files.hpp"

#include <doctest/doctest.h>

#include "replay/replay_file.hpp"
#include "session/mod_records.hpp"
#include "session/records.hpp"
#include "session/run_session.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

struct AlwaysFiring final : InputSource {
    std::optional<Input> next(const World& /*world*/) override {
        Input input;
        input.seats[0].hold(Button::fire);
        return input;
    }
};

/// Flies Endless for ten seconds and leaves it. Returns the table that its score is for.
ScoreTableKey fly_and_leave(PlayerFiles& player) {
    const ContentAndSaves context{shipped_content(), &player};
    AlwaysFiring hands;
    RunSession session(context, Recording(context.content.gameplay, {.mode = "endless"}), hands);
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) session.step();
    REQUIRE(session.file().place.has_value());
    return table_of(context, session.world().run());
}

TEST_CASE_FIXTURE(Scratch, "a score that the disk refuses until the game has quit is recovered by a later launch") {
    write("scores.toml.new/in-the-way", "");
    ScoreTableKey table;
    {
        PlayerFiles player(path());
        table = fly_and_leave(player);
        player.retry_saves();
    }
    CHECK(PlayerFiles(path()).replays.list().size() == 1);

    std::filesystem::remove_all(path() / "scores.toml.new");
    const PlayerFiles relaunched(path());
    REQUIRE(relaunched.scores.table(table).size() == 1);
    CHECK(is_replay_file(relaunched.replays.path() / relaunched.scores.table(table).front().replay));
    CHECK_FALSE(PlayerFiles(path()).recovered_a_run());
}

TEST_CASE_FIXTURE(Scratch, "a replay that is refused a second time is still saved once there is room") {
    write("replays/records", "");
    PlayerFiles player(path());
    const ScoreTableKey table = fly_and_leave(player);
    player.retry_saves();

    std::filesystem::remove(path() / "replays/records");
    player.retry_saves();
    REQUIRE(player.scores.table(table).size() == 1);
    CHECK(is_replay_file(player.replays.path() / player.scores.table(table).front().replay));
    CHECK(std::filesystem::is_empty(path() / "replays/journals"));
}

TEST_CASE_FIXTURE(Scratch, "a journal that is out of date, or has no note, leaves a suspended Expedition as it is") {
    bool noted = false;
    SUBCASE("with a note") {
        noted = true;
    }
    SUBCASE("with none") {}
    const PlayerFiles player(path());
    Recording run(shipped_content().gameplay, {.mode = "expedition"});
    for (int tick = 0; tick <= Choice::opening_ticks; ++tick) run.play({});
    REQUIRE(can_be_suspended(run.replay()));
    {
        ReplayWriter writer(player.replays, run);
        if (noted) writer.note(write_earnings({.table = {"expedition", "normal", "kestrel"}, .score = Score{}}));
    }
    run.play({});
    player.suspended.keep(run.replay(), "");

    const PlayerFiles relaunched(path());
    CHECK(read_replay(relaunched.suspended.latest("").value_or("")).inputs.size() == run.replay().inputs.size());
    CHECK(std::filesystem::is_empty(path() / "replays/journals"));
}

TEST_CASE_FIXTURE(Scratch, "a mod that gains an id keeps its suspended Expedition") {
    write("mods/fins/mod.toml", "version = 1\nid = 'fins'\n");
    PlayerFiles player(path());
    Recording run(shipped_content().gameplay, {.mode = "expedition"});
    run.play({});
    for (const char* mod : {"fins", ""}) player.suspended.keep(run.replay(), mod);

    ModStack stack = ModStack::open(std::vector{player.mods_folder / "fins"});
    stack.records = "id:fins";
    migrate_records(player, stack);
    CHECK(player.suspended.latest("id:fins").has_value());
    CHECK_FALSE(player.suspended.latest("fins").has_value());
    CHECK(player.suspended.latest("").has_value());
}

}  // namespace
}  // namespace turncoat

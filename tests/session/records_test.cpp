// Which table a run belongs to.
#include "session/records.hpp"

#include "session/player_files.hpp"
#include "session/run_session.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped_table.hpp"

namespace turncoat {
namespace {

const Content& under_first_ruleset() {
    static const Content content(
        Vfs(TURNCOAT_TEST_ASSETS).with({"before", {{"rules.toml", "version = 1\nscore.ruleset = 1"}}}));
    return content;
}

struct HeldFire final : InputSource {
    std::optional<Input> next(const World& /*world*/) override {
        Input input;
        input.seats[0].hold(Button::fire);
        return input;
    }
};

struct Tables {
    ScoreTableKey table(const RunOptions& options) const {
        return table_of(context, Run(*context.content.gameplay.definitions, options));
    }

    Scratch folder;
    PlayerFiles player{folder.path()};
    ContentAndSaves context{shipped_content(), &player};
};

TEST_CASE_FIXTURE(Tables, "a score of 1.0.0 is the best only for a run under its own rules, or of Classic") {
    player.scores.add({"campaign", "normal", "kestrel"}, {.points = 900});
    player.scores.add({"classic", "normal", "classic-player"}, {.points = 10});
    const auto& installed = shipped_content().gameplay.definitions;
    CHECK(best_score(context, Run(*installed, {})) == 0);
    CHECK(best_score(context, Run(*installed, {.mode = "classic"})) == 10);

    player.scores.add(table({}), {.points = 200});
    CHECK(best_score(context, World(installed, {})) == 200);
    CHECK(best_score(context, World(under_first_ruleset().gameplay.definitions, {})) == 900);
}

TEST_CASE_FIXTURE(Tables, "a pair of flagships has one table, whichever seat each is in") {
    const ScoreTableKey pair = table({.ship = "swift", .players = 2, .second_ship = "heron"});
    CHECK(pair == table({.ship = "heron", .players = 2, .second_ship = "swift"}));
    CHECK(pair != table({.ship = "heron", .players = 2}));
    CHECK(pair != table({.ship = "swift", .players = 2}));
    CHECK(table({.ship = "heron", .players = 2, .second_ship = "heron"}) == table({.ship = "heron", .players = 2}));
}

TEST_CASE_FIXTURE(Tables, "a recovered run enters the table of the rules that it was flown under") {
    const Content* flown = &shipped_content();
    SUBCASE("the installed") {}
    SUBCASE("those before an update") {
        flown = &under_first_ruleset();
    }
    const ContentAndSaves then{*flown, &player};
    HeldFire hands;
    RunSession session(then, Recording(flown->gameplay, {.mode = "endless"}), hands);
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) session.step();
    REQUIRE(session.world().result == Result::running);

    const Scratch killed;
    std::filesystem::copy(folder.path(), killed.path(), std::filesystem::copy_options::recursive);
    CHECK(PlayerFiles(killed.path()).scores.rulesets("endless", "") ==
          std::set{flown->gameplay.definitions->rules.score.ruleset});
}

TEST_CASE_FIXTURE(Tables, "a journal whose note names no ruleset is ranked by its gameplay") {
    Recording recording(shipped_content().gameplay, {.mode = "endless"});
    ReplayWriter writer(player.replays, recording);
    writer.note(write_earnings({.table = {"endless", "normal", "kestrel"}, .score = Score{}}));
    HeldFire hands;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
        recording.play(hands.next(recording.world()).value_or(Input{}));
        writer.follow(recording);
    }
    REQUIRE(recording.world().result == Result::running);
    writer.flush(recording);

    const Scratch killed;
    std::filesystem::copy(folder.path(), killed.path(), std::filesystem::copy_options::recursive);
    CHECK(PlayerFiles(killed.path()).scores.table(table({.mode = "endless"})).size() == 1);
}

}  // namespace
}  // namespace turncoat

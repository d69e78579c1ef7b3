// A run with no scene, window or device, flown by each kind of source.
#include "session/run_session.hpp"
#include "pilot/pilot_set.hpp"
#include "profile/daily.hpp"
#include "replay/replay_file.hpp"
#include "session/run_config.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/shipped_table.hpp"

namespace turncoat {
namespace {

/// As a remote player's would, its inputs come late.
struct LateInput final : InputSource {
    explicit LateInput(InputSource& other) : real(other) {}

    std::optional<Input> next(const World& world) override {
        return ++calls % 3 == 0 ? real.next(world) : std::nullopt;
    }

    InputSource& real;
    int calls = 0;
};

struct Headless {
    /// Flies Endless for ten seconds, and returns the replay that was saved.
    Replay fly(InputSource& source) {
        RunSession session(context, RunConfig{{.mode = "endless"}}.start(context.content.gameplay), source);
        for (int tries = 0; tries < 10'000 && session.world().tick() < 600; ++tries) session.step();
        return read_replay(player.replays.path() / session.file().score.replay);
    }

    Scratch folder;
    PlayerFiles player{folder.path()};
    ContentAndSaves context{shipped_content(), &player};
};

TEST_CASE_FIXTURE(Headless, "a pilot, a replay and a source that is late give the same run, and each is saved alike") {
    PilotSet pilot("expert", 1, 1);
    const Replay first = fly(pilot);
    REQUIRE(first.inputs.size() == 600);
    ReplayInput again(first);
    CHECK(fly(again).checks == first.checks);
    LateInput late(again);
    CHECK(fly(late).checks == first.checks);

    const std::span<const Score> table = player.scores.table(shipped_table({"endless", "normal", "kestrel"}));
    CHECK(std::ranges::count(table, first.header.claimed.score, &Score::points) == 3);
}

TEST_CASE("a mode with a daily seed takes the date, unless a seed was asked for") {
    const Definitions& definitions = *shipped_content().gameplay.definitions;
    const std::uint64_t before = daily_seed();
    CHECK(RunConfig{{.mode = "daily", .seed = 7}}.options_in(definitions).seed >= before);
    CHECK(RunConfig{.options = {.mode = "daily", .seed = 7}, .fixed_seed = true}.options_in(definitions).seed == 7);
    CHECK(RunConfig{{.mode = "endless", .seed = 7}}.options_in(definitions).seed == 7);
}

}  // namespace
}  // namespace turncoat

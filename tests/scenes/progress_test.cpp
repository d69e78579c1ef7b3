// What runs add to the player's progress, and the tutorial as a player meets it.
#include "pilot/pilot.hpp"
#include "scenes/play/hit_stop.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "session/progress_tracker.hpp"
#include "support/shipped_table.hpp"
#include "support/tutorial_bot.hpp"
#include "view/effects/effects.hpp"

namespace turncoat {
namespace {

/// A run that is flown out of sight, with a ProgressTracker beside it.
struct TrackedRun {
    TrackedRun(SceneFixture& fixture, const RunOptions& options, const std::string& pilot_name = {})
        : services{{fixture.content, &fixture.player}, fixture.audio, fixture.devices},
          recording(fixture.content.gameplay, options, pilot_name) {}

    /// Plays until the run ends or the ticks do, with the expert's hands.
    void fly(int ticks) {
        for (int i = 0; i < ticks && recording.world().result == Result::running; ++i) {
            recording.play({{hands->fly(recording.world())}});
            tracker.observe();
        }
    }

    Services services;
    Recording recording;
    ProgressTracker tracker{services, recording};
    std::unique_ptr<Pilot> hands = make_pilot("expert", 0, 1);
};

Progress stored(const SceneFixture& fixture) {
    return ProgressFile(fixture.folder.path()).of("");
}

}  // namespace

TEST_CASE_FIXTURE(SceneFixture, "a stage is stored as it is reached, and the hulls turned when the run is left") {
    int turned = 0;
    {
        TrackedRun run(*this, {.difficulty = "hard", .ship = "heron", .stage = 2, .onwards = true});
        run.fly(15 * ticks_per_second);
        turned = run.recording.world().stats.turned;
        CHECK(stored(*this).stages == std::set<std::string>{"flats"});
        CHECK(stored(*this).checkpoint == Checkpoint{2, "hard", "heron", 1});
    }
    std::int64_t counted = 0;
    for (const auto& [hull, count] : stored(*this).turned) counted += count;
    CHECK(turned > 0);
    CHECK(counted == turned);

    TrackedRun(*this, {}).fly(1);
    TrackedRun(*this, {.stage = 4}).fly(1);
    CHECK(stored(*this).stages == std::set<std::string>{"flats", "foundry", "harbour"});
    CHECK(stored(*this).checkpoint == Checkpoint{2, "hard", "heron", 1});
}

TEST_CASE_FIXTURE(SceneFixture, "a checkpoint has each player's flagship") {
    TrackedRun(*this, {.ship = "swift", .stage = 2, .players = 2, .onwards = true, .second_ship = "heron"}).fly(1);
    CHECK(stored(*this).checkpoint == Checkpoint{2, "normal", "swift", 2, "heron"});
}

TEST_CASE_FIXTURE(SceneFixture, "a checkpoint keeps the bosses that were turned before it when it is resumed") {
    player.progress.update("", [](Progress& progress) { progress.checkpoint = {4, "normal", "kestrel", 1, "", 3}; });
    TrackedRun(*this, {.stage = 4, .onwards = true}).fly(1);
    CHECK(stored(*this).checkpoint == Checkpoint{4, "normal", "kestrel", 1, "", 3});
    TrackedRun(*this, {.stage = 5, .onwards = true}).fly(1);
    CHECK(stored(*this).checkpoint == Checkpoint{5, "normal", "kestrel", 1, "", 0});
}

TEST_CASE_FIXTURE(SceneFixture, "an autopilot's run and Classic add nothing to the progress") {
    const Progress before = stored(*this);
    TrackedRun(*this, {.stage = 2, .onwards = true}, "expert").fly(1);
    TrackedRun(*this, {.mode = "classic"}).fly(1);
    CHECK(stored(*this) == before);
}

TEST_CASE_FIXTURE(SceneFixture, "each try at an attack is counted, and a clear only if it was not assisted") {
    const RunOptions attack{.mode = "practice", .difficulty = "easy", .stage = 1, .attack = "warning-shots"};
    const AttackKey key{"warning-shots", "easy"};
    std::int64_t length = 0;
    {
        TrackedRun run(*this, attack);
        run.fly(60 * ticks_per_second);
        length = run.recording.world().tick();
    }
    const AttackRecord first = stored(*this).attacks[key];
    CHECK(first.tries == 1);
    CHECK(first.clears == 1);
    CHECK(first.best_ticks == length - ticks_per_second);
    {
        TrackedRun run(*this, attack);
        run.recording.play({});
        run.recording.rewind(1);
        run.fly(60 * ticks_per_second);
    }
    CHECK(stored(*this).attacks[key] == AttackRecord{2, 1, first.best_ticks});
}

TEST_CASE_FIXTURE(SceneFixture,
                  "the tutorial shows each lesson with its key, is remembered, and leads to the campaign") {
    // A twin of the scene's World tells the pupil what is on screen.
    World twin(content.gameplay.definitions, {.mode = "tutorial", .difficulty = "easy"});
    std::vector<Input> inputs;
    HitStop stop;
    while (twin.result == Result::running) {
        const std::optional<Input> hands = stop.pass(inputs.emplace_back(Input{{tutorial_bot(twin)}}));
        if (!hands) continue;
        twin.step(*hands);
        stop.start(hit_stop(twin.events()));
    }

    open(tutorial_scene({}));
    std::string seen;
    for (std::size_t tick = 0; tick < 4 * inputs.size() && !shows("CLEARED TO FLY"); tick += 30) {
        for (std::size_t i = tick; i < tick + 30; ++i) run(1, {.play = i < inputs.size() ? inputs[i] : Input{}});
        seen += words();
    }
    const std::size_t lessons = twin.stage.plan().lessons.size();
    CHECK(seen.find("|LESSON 1 OF " + std::to_string(lessons) + "|Pause to skip|MOVE|") != std::string::npos);
    CHECK(seen.find("|GOOD!|") != std::string::npos);
    CHECK(stored(*this).tutorial_done);
    CHECK(stored(*this).stages.empty());
    CHECK(scores.best(shipped_table({"tutorial", "easy", "kestrel"})) == 0);

    run(ticks_per_second);
    press(&MenuInput::confirm);
    run(30);
    CHECK(shows("FLAGSHIP"));
}

}  // namespace turncoat

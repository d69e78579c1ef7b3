#include "pilot/pilot.hpp"
#include "replay/monkey.hpp"
#include "replay/replay_file.hpp"

using namespace turncoat;

TEST_CASE("a seek to any tick, from anywhere, gives the hash that straight play gave") {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Replay replay = random_run(1300, {.seed = seed}).replay();
        World straight = replay.start();
        std::vector<std::uint64_t> hashes{straight.hash()};
        for (const Input& input : replay.inputs) {
            straight.step(input);
            hashes.push_back(straight.hash());
        }

        Timeline timeline(replay.start(), replay.inputs);
        Random random(seed);
        for (int i = 0; i < 40; ++i) {
            const int tick = random.below(static_cast<int>(hashes.size()));
            timeline.seek(tick);
            CHECK(timeline.world().hash() == hashes[tick]);
        }
        timeline.seek(-5);
        CHECK(timeline.world().hash() == hashes.front());
        timeline.seek(1'000'000);
        CHECK(timeline.world().hash() == hashes.back());
        CHECK(timeline.at_end());
    }
}

TEST_CASE("a timeline marks each death once, however often it is passed, and forgets those that are undone") {
    Timeline timeline(World(shipped_content().gameplay.definitions, {.difficulty = "insane"}));
    while (timeline.world().result == Result::running) timeline.play({});
    timeline.seek(0);
    timeline.seek(timeline.length());
    REQUIRE(std::ssize(timeline.marks()) == timeline.world().stats.deaths);

    timeline.seek(timeline.marks()[1].tick - 1);
    CHECK(timeline.world().stats.deaths == 1);
    timeline.cut();
    CHECK(timeline.marks().size() == 1);
}

TEST_CASE("rewinding thirty seconds and playing on is as if they had never been played, but is marked as assisted") {
    Recording plain(shipped_content().gameplay, {.difficulty = "easy"});
    Monkey(1).play(plain, 125);
    Recording rewound = plain;
    const std::unique_ptr<Pilot> survivor = make_pilot("novice", 0, 1);
    for (int i = 0; i < 30 * ticks_per_second; ++i) rewound.play({{survivor->fly(rewound.world())}});
    REQUIRE(rewound.world().tick() == 125 + 30 * ticks_per_second);

    while (rewound.world().tick() > 125) rewound.rewind(45);
    CHECK(rewound.world().hash() == plain.world().hash());

    Monkey(2).play(plain, 400);
    Monkey(2).play(rewound, 400);
    CHECK(verify(rewound.replay(), "run").hash() == plain.world().hash());
    CHECK(rewound.header().assisted);
    CHECK_FALSE(plain.header().assisted);
}

TEST_CASE("an hour's timeline keeps a bounded number of snapshots, and all of those that a rewind needs") {
    constexpr std::int64_t minute = std::int64_t{60} * ticks_per_second;
    // Nothing happens in Classic unless a key is pressed, so an hour of it is quick.
    Timeline timeline(World(shipped_content().gameplay.definitions, {.mode = "classic"}));
    const auto longest_seek = [&](std::int64_t from) {
        std::int64_t longest = 0;
        for (std::int64_t tick = from; tick <= timeline.tick(); tick += ticks_per_second)
            longest = std::max(longest, tick - timeline.snapshot_before(tick));
        return longest;
    };
    while (timeline.tick() < 25 * minute) timeline.play({});
    CHECK(longest_seek(0) < minute * 2 / 3);
    const std::uint64_t hash = timeline.world().hash();

    while (timeline.tick() < 60 * minute) timeline.play({});
    CHECK(timeline.snapshot_count() == Snapshots::most);
    CHECK(longest_seek(timeline.tick() - minute / 2) < Timeline::ticks_per_snapshot);

    timeline.seek(25 * minute);
    CHECK(timeline.world().hash() == hash);
    CHECK(timeline.snapshot_count() == Snapshots::most);
    CHECK(longest_seek(timeline.tick() - ticks_per_second) < Timeline::ticks_per_snapshot);
}

TEST_CASE("taking over a replay starts an assisted run from that tick") {
    Replay replay = random_run(700).replay();
    replay.header.pilot = "novice";
    Timeline timeline(replay.start(), replay.inputs);
    timeline.seek(333);
    Recording taken(replay, timeline);
    CHECK(taken.world().hash() == random_run(333).world().hash());

    Monkey(9).play(taken, 100);
    CHECK(verify(taken.replay(), "run").tick() == 433);
    CHECK(taken.header().assisted);
    CHECK(taken.header().pilot == "novice");
}

TEST_CASE("a run ends when it is as long as a replay can be, and its replay opens" * doctest::test_suite("slow")) {
    Recording recording(shipped_content().gameplay, {.mode = "classic"});
    for (std::int64_t tick = 0; tick < longest_replay + 100; ++tick) recording.play({});
    CHECK(recording.over());
    CHECK(decode_replay(encode_replay(recording.replay()), "day").header.claimed.ticks == longest_replay);
}

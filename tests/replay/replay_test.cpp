#include <array>

#include "core/file.hpp"
#include "replay/monkey.hpp"
#include "replay/replay_file.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

namespace {

constexpr ZipLimits roomy{1000, 1U << 26U};

std::string refusal_of(const std::string& bytes) {
    return refusal([&] { verify(decode_replay(bytes, "run"), "run"); });
}

/// The replay's file with one of its members changed, and zipped again as a careful forger would.
std::string forged(const Replay& replay, const std::string& path, const std::string& from, const std::string& to) {
    Archive archive = read_zip(encode_replay(replay), "run", roomy);
    const std::size_t at = archive.at(path).find(from);
    REQUIRE(at != std::string::npos);
    archive[path].replace(at, from.size(), to);
    return write_zip(archive);
}

}  // namespace

TEST_CASE("whatever the inputs, a recorded run verifies from its file with the hash that it had") {
    const std::array modes{"campaign", "campaign", "classic", "classic-convert"};
    const std::array difficulties{"easy", "normal", "insane"};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const RunOptions options{.mode = modes[seed % 4],
                                 .difficulty = difficulties[seed % 3],
                                 .stage = seed % 5 == 0 ? std::optional(1) : std::nullopt,
                                 .seed = ~seed,
                                 .players = seed % 8 == 1 ? 2 : 1};
        const Recording recording = random_run(static_cast<int>(seed) * 150, options);
        const Replay replay = decode_replay(encode_replay(recording.replay()), "run");
        CHECK(verify(replay, "run").hash() == recording.world().hash());
        CHECK(replay.header.options.seed == options.seed);
        CHECK_FALSE(replay.header.assisted);
    }
}

TEST_CASE("a run's head start is kept in its replay, and cannot be taken out of it") {
    RunOptions options;
    std::string line;
    SUBCASE("going on from a stage") {
        options = {.stage = 3, .onwards = true};
        line = "onwards = true\n";
    }
    SUBCASE("a lone attack") {
        options = {.mode = "practice", .stage = 2, .attack = "eclipse"};
        line = "attack = \"eclipse\"\n";
    }
    SUBCASE("a fleet for each of two players") {
        options = {.mode = "practice", .players = 2, .fleet = {"wasp", "hive"}};
        line = "fleet = [ \"wasp\", \"hive\" ]\n";
    }
    const Recording recording = random_run(200, options);
    CHECK(verify(decode_replay(encode_replay(recording.replay()), "run"), "run").hash() == recording.world().hash());
    CHECK(says(refusal_of(forged(recording.replay(), "replay.toml", line, "")), "differs at tick 60"));
}

TEST_CASE("an altered input is caught at the next check, even one that changes nothing in the end") {
    Recording idle(shipped_content().gameplay, {});
    for (int i = 0; i < 200; ++i) idle.play({});

    Replay replay = idle.replay();
    replay.inputs[70].seats[0].hold(Button::focus);
    CHECK(refusal_of(encode_replay(replay)) == "run: differs at tick 120; it last agreed at tick 60");

    replay = idle.replay();
    replay.inputs[190].seats[1].hold(Button::fire);
    CHECK(refusal_of(encode_replay(replay)) == "run: differs at tick 200; it last agreed at tick 180");
}

TEST_CASE("nothing that a replay claims is trusted") {
    const Replay replay = random_run(100).replay();
    CHECK(says(refusal_of(forged(replay, "replay.toml", "score = ", "score = 9")), "claims a score of 9"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "running", "cleared")), "claims"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "normal", "insane")), "differs at tick 60"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "normal", "brutal")), "is corrupt: unknown difficulty"));
    CHECK(says(refusal_of(forged(replay, "gameplay/rules.toml", "lives = 3", "lives = 9")), "have been changed"));
}

TEST_CASE("a replay cannot go on after its run has ended") {
    Recording recording(shipped_content().gameplay, {.difficulty = "insane"});
    while (recording.world().result == Result::running) recording.play({});
    Replay replay = recording.replay();
    replay.inputs.resize(replay.checks.size() * ticks_per_check + 1);
    replay.checks.push_back(0);
    replay.header.claimed.ticks = std::ssize(replay.inputs);
    CHECK(says(refusal_of(encode_replay(replay)), "differs at tick"));
}

TEST_CASE("a replay carries its own gameplay, with no images, and outlives edits to the installed game") {
    const Scratch installed;
    std::filesystem::copy(TURNCOAT_TEST_ASSETS, installed.path(), std::filesystem::copy_options::recursive);
    Recording recording(load_gameplay(Vfs(installed.path())), {});
    Monkey(3).play(recording, 900);
    const std::string bytes = encode_replay(recording.replay());
    std::filesystem::remove_all(installed.path() / "ships");
    installed.write("stages/harbour.tmx", "spoilt");

    const Replay replay = decode_replay(bytes, "run");
    CHECK(verify(replay, "run").hash() == recording.world().hash());
    CHECK(fingerprint(*replay.gameplay.sources) == replay.header.gameplay_fingerprint);
    CHECK_FALSE(says(replay.gameplay.sources->at("stages/harbour.tmx"), "tileset"));
    for (const auto& [path, text] : *replay.gameplay.sources) CHECK_FALSE(path.starts_with("sprites/"));
}

TEST_CASE("a reduced stage spawns exactly what its map does") {
    const LoadedGameplay& installed = shipped_content().gameplay;
    const LoadedGameplay carried = load_gameplay(Vfs("carried", *installed.sources));
    for (std::size_t stage = 0; stage < installed.definitions->stages.size(); ++stage) {
        const std::vector<Spawn>& spawns = installed.definitions->stages[stage].spawns;
        const std::vector<Spawn>& again = carried.definitions->stages[stage].spawns;
        CHECK(std::ranges::equal(spawns, again, [](const Spawn& a, const Spawn& b) {
            return a.tick == b.tick && a.position == b.position && a.overrides.health == b.overrides.health;
        }));
    }
    CHECK(
        std::ranges::equal(installed.definitions->paths, carried.definitions->paths, [](const Path& a, const Path& b) {
            return std::ranges::equal(a.points, b.points, {}, &Path::Point::at, &Path::Point::at);
        }));
}

TEST_CASE("a file that is no good is refused with the reason") {
    const Replay replay = random_run(100).replay();
    const std::string whole = encode_replay(replay);
    CHECK(refusal_of("just some text") == "run: is not a Turncoat replay");
    CHECK(says(refusal_of(write_zip({{"readme.txt", "hello"}})), "is not a Turncoat replay"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "version = 2", "version = 3\nshiny = true")), "newer version"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "rules = 1", "rules = 2")), "newer version"));
    CHECK(says(refusal_of(forged(replay, "replay.toml", "ticks = 100", "ticks = 101")), "is corrupt"));

    for (std::size_t cut = 1; cut <= whole.size(); cut += cut < 40 ? 1 : 211) {
        CHECK(says(refusal_of(whole.substr(0, whole.size() - cut)), "is truncated"));
    }
    CHECK(says(refusal_of(""), "is truncated"));
}

TEST_CASE("a damaged byte is either refused or changes nothing that matters") {
    const Recording recording = random_run(70);
    const std::string whole = encode_replay(recording.replay());
    Random random(5);
    int refused = 0;
    for (int i = 0; i < 60; ++i) {
        std::string damaged = whole;
        damaged[random.below(static_cast<int>(whole.size()))] ^= 0x10;
        const std::string message =
            refusal([&] { CHECK(verify(decode_replay(damaged, "run"), "run").hash() == recording.world().hash()); });
        refused += message.empty() ? 0 : 1;
        if (!message.empty()) CHECK(message.starts_with("run"));
    }
    CHECK(refused > 30);
}

TEST_CASE("absurd lengths are refused before anything is unpacked or reserved") {
    const Replay replay = random_run(10).replay();
    CHECK(says(refusal_of(forged(replay, "replay.toml", "ticks = 10", "ticks = 999999999999")), "'ticks' is"));

    // The unpacked size of the last file in the zip's list of contents.
    std::string bytes = encode_replay(replay);
    bytes.replace(bytes.rfind("PK\x01\x02") + 24, 4, "\xff\xff\xff\x7f");
    CHECK(says(refusal_of(bytes), "is too large"));

    const Scratch scratch;
    const auto huge = scratch.write("huge.replay", "PK");
    std::filesystem::resize_file(huge, std::uintmax_t{1} << 30U);
    CHECK(says(refusal([&] { read_replay(huge); }), "is too large"));
}

TEST_CASE("half an hour of play stays under 300 KB on a keyboard, and 1 MB on two restless sticks") {
    constexpr int ticks = 30 * 60 * ticks_per_second;
    const auto size_with = [](const std::function<Input()>& hands) {
        Replay replay = random_run(0).replay();
        Random noise(1);
        for (int i = 0; i < ticks; ++i) replay.inputs.push_back(hands());
        for (int i = 0; i < ticks / ticks_per_check; ++i) replay.checks.push_back(noise.next());
        return encode_replay(replay).size();
    };
    Monkey typist(1, 6);
    CHECK(size_with([&] { return Input{{typist.next().seats[0]}}; }) < 300'000);
    Monkey sticks(2, 1);
    CHECK(size_with([&] { return sticks.next(); }) < 1'000'000);
}

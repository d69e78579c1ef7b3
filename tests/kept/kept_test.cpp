// If one of these fails, a change to the code has altered how runs go, or this platform computes other bits.
// See docs/compatibility.md.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "core/file.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"

namespace turncoat {
namespace {

constexpr std::string_view ending_extension = ".txt";

std::string summary_of(const World& world) {
    return fmt::format("hash {:016x}\nticks {}\nresult {}\nscore {}\n", world.hash(), world.tick(),
                       word_for(world.result), world.stats.score);
}

std::filesystem::path folder() {
    return from_utf8(TURNCOAT_TEST_SOURCES) / "kept";
}

std::set<std::filesystem::path> kept_replays() {
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder())) {
        if (entry.path().extension() == replay_extension) paths.insert(entry.path());
    }
    return paths;
}

TEST_CASE("every kept replay verifies, and ends as it did when it was recorded") {
    REQUIRE(kept_replays().size() >= 20);
    for (const std::filesystem::path& path : kept_replays()) {
        const std::string file = to_utf8(path);
        const std::string expected = read_file(std::filesystem::path(path).replace_extension(ending_extension));
        CAPTURE(file);
        std::string ending;
        CHECK_NOTHROW(ending = summary_of(verify(read_replay(path), file)));
        CHECK(ending == expected);
    }
}

TEST_CASE("a kept run reaches each of the campaign's endings") {
    for (const std::string name : {"campaign", "amnesty", "last-post"}) {
        const World world = verify(read_replay(folder() / ("ending-" + name + ".replay")), name);
        CHECK(world.result == Result::cleared);
        CHECK(world.stage.number() >= 6);
        CHECK(ending_of(world) == name);
    }
}

TEST_CASE("the kept run for two players has both sticks in every direction and at every speed") {
    const Replay replay = read_replay(folder() / "two-sticks.replay");
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        std::set<int> directions;
        std::set<int> throttles;
        for (const Input& input : replay.inputs) {
            directions.insert(input.seats[seat].direction);
            throttles.insert(input.seats[seat].throttle);
        }
        CHECK(std::ssize(directions) == PlayerInput::directions);
        CHECK(std::ssize(throttles) == PlayerInput::full_throttle + 1);
    }
}

}  // namespace
}  // namespace turncoat

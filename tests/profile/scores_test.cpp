#include "profile/scores.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <thread>

#include "core/file.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;
using Points = std::vector<std::int64_t>;

ScoreTableKey normal(std::string ship = "lancer") {
    return {.mode = "campaign", .difficulty = "normal", .ship = std::move(ship)};
}

Score run(std::int64_t points, std::int64_t ticks = 600) {
    return {.points = points, .stage = 2, .cleared = true, .turned = 7, .ticks = ticks, .date = "2026-03-14"};
}

Points points_in(const Scores& scores, const ScoreTableKey& key = normal()) {
    Points points;
    for (const Score& score : scores.table(key)) points.push_back(score.points);
    return points;
}

}  // namespace

TEST_CASE_FIXTURE(Scratch, "each ruleset and each pair of flagships has a table of its own") {
    const ScoreTableKey later{"campaign", "normal", "lancer", "", 1, 2};
    const ScoreTableKey pair{"campaign", "normal", "lancer", "", 2, 2, "swift"};
    Scores scores(path());
    scores.add(normal(), run(900));
    scores.add(later, run(200));
    scores.add(pair, run(300));

    const Scores again(path());
    CHECK(points_in(again) == Points{900});
    CHECK(points_in(again, later) == Points{200});
    CHECK(points_in(again, pair) == Points{300});
    CHECK(again.rulesets("campaign", "") == std::set{1, 2});
    CHECK(again.rulesets("campaign", "reef").empty());
    CHECK(again.rulesets("endless", "").empty());
}

TEST_CASE_FIXTURE(Scratch, "nothing is written until a score is added") {
    Scores scores(path() / "new/folder");
    CHECK(scores.table(normal()).empty());
    CHECK(scores.best(normal()) == 0);
    CHECK(scores.save_error() == SaveError::none);
    CHECK(fs::is_empty(path()));

    scores.add(normal(), run(100));
    CHECK(read_file(path() / "new/folder/scores.toml") == R"(version = 2

[[table]]
difficulty = "normal"
mode = "campaign"
scores = [ { cleared = true, date = "2026-03-14", points = 100, stage = 2, ticks = 600, turned = 7 } ]
ship = "lancer"

[end]
)");
}

TEST_CASE_FIXTURE(Scratch, "more points rank first, then fewer ticks, then the earlier run") {
    Scores scores(path());
    CHECK(scores.add(normal(), run(100, 600)) == 0);
    CHECK(scores.add(normal(), run(300, 900)) == 0);
    CHECK(scores.add(normal(), run(100, 500)) == 1);
    CHECK(scores.add(normal(), run(100, 500)) == 2);
    CHECK(scores.best(normal()) == 300);
    CHECK(scores.table(normal()).back() == run(100, 600));
}

TEST_CASE_FIXTURE(Scratch, "a table keeps its best ten") {
    Scores scores(path());
    for (int points = 10; points <= 100; points += 10) scores.add(normal(), run(points));
    CHECK_FALSE(scores.add(normal(), run(10)).has_value());
    CHECK(scores.add(normal(), run(15)) == 9);
    CHECK(points_in(scores) == Points{100, 90, 80, 70, 60, 50, 40, 30, 20, 15});
}

TEST_CASE_FIXTURE(Scratch, "each mode, difficulty and ship has a table of its own") {
    Scores scores(path());
    CHECK(scores.add(normal(), run(400)) == 0);
    CHECK(scores.add({"classic", "normal", "lancer"}, run(300)) == 0);
    CHECK(scores.add({"campaign", "hard", "lancer"}, run(200)) == 0);
    CHECK(scores.add(normal("anvil"), run(100)) == 0);
    CHECK(points_in(Scores(path())) == Points{400});
}

TEST_CASE_FIXTURE(Scratch, "a score comes back exactly, whatever its ship and its folder are called") {
    const fs::path folder = path() / from_utf8("Αθηνά");
    const ScoreTableKey key = normal("\"Ωμέγα\" \\ \n[end]\x7f");
    const Score score = run(std::numeric_limits<std::int64_t>::max());
    Scores(folder).add(key, score);

    const Scores reopened(folder);
    REQUIRE(reopened.table(key).size() == 1);
    CHECK(reopened.table(key).front() == score);
}

TEST_CASE_FIXTURE(Scratch, "a score file cut at any length loses nothing") {
    Scores(path()).add(normal(), run(100));
    Scores(path()).add(normal("anvil"), run(200));
    const std::string whole = read_file(path() / "scores.toml");

    // The last byte is a line break, which holds nothing.
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        CAPTURE(length);
        write("scores.toml", whole.substr(0, length));
        const Scores scores(path());
        REQUIRE(scores.save_error() == SaveError::restored_from_backup);
        REQUIRE(scores.best(normal()) + scores.best(normal("anvil")) == 300);
        REQUIRE(read_file(path() / "scores.toml.damaged-1") == whole.substr(0, length));
        fs::remove(path() / "scores.toml.damaged-1");
    }
}

TEST_CASE_FIXTURE(Scratch, "a wrong field is reported with its line") {
    write("scores.toml", R"(version = 1
[[table]]
mode = "campaign"
difficulty = "normal"
ship = "lancer"
scores = [{ points = "many" }]
[end])");
    const Scores scores(path());
    CHECK(scores.save_error() == SaveError::damaged);
    CHECK(scores.error_detail() ==
          to_utf8(path()) + "/scores.toml:6: 'points' should be a whole number; kept as scores.toml.damaged-1");
}

TEST_CASE_FIXTURE(Scratch, "tables of the wrong shape count as damage") {
    for (const std::string body : {"table = 3", "table = [3]", "[[table]]\nmode = 1", "[table]"}) {
        write("scores.toml", "version = 1\n" + body + "\n[end]");
        CHECK(Scores(path()).save_error() == SaveError::damaged);
    }
}

TEST_CASE_FIXTURE(Scratch, "scores are ranked in memory while a newer game's file is left alone") {
    write("scores.toml", "version = 3\n");
    Scores scores(path());
    CHECK(scores.add(normal(), run(200)) == 0);
    CHECK(scores.add(normal(), run(100)) == 1);
    CHECK(scores.save_error() == SaveError::newer_version);
    CHECK(read_file(path() / "scores.toml") == "version = 3\n");
}

TEST_CASE_FIXTURE(Scratch, "two copies of the game that save at once lose neither's scores") {
    constexpr int ships = 20;
    const auto play = [this](std::int64_t points) {
        Scores scores(path());
        for (int ship = 0; ship < ships; ++ship) scores.add(normal(std::to_string(ship)), run(points));
    };
    std::thread other_copy(play, 200);
    play(100);
    other_copy.join();

    const Scores scores(path());
    for (int ship = 0; ship < ships; ++ship) CHECK(points_in(scores, normal(std::to_string(ship))) == Points{200, 100});
}

TEST_CASE_FIXTURE(Scratch, "where nothing can be written the game plays on, and saves everything once it can") {
    const fs::path folder = write("in-the-way", "");
    Scores scores(folder);
    CHECK(scores.add(normal(), run(200)) == 0);
    CHECK(scores.save_error() == SaveError::not_saved);
    CHECK(scores.best(normal()) == 200);

    fs::remove(folder);
    CHECK(scores.add(normal(), run(100)) == 1);
    CHECK(scores.save_error() == SaveError::none);
    scores.add(normal(), run(50));
    CHECK(points_in(Scores(folder)) == Points{200, 100, 50});
}

#ifdef __linux__
TEST_CASE_FIXTURE(Scratch, "a full disk is reported, and the stored scores survive it") {
    Scores scores(path());
    scores.add(normal(), run(100));
    fs::create_symlink("/dev/full", path() / "scores.toml.new");

    CHECK(scores.add(normal(), run(200)) == 0);
    CHECK(scores.save_error() == SaveError::not_saved);
    CHECK(scores.error_detail().ends_with("No space left on device"));
    CHECK(points_in(scores) == Points{200, 100});
    CHECK(points_in(Scores(path())) == Points{100});
}
#endif

TEST_CASE_FIXTURE(Scratch, "files deleted while the game runs come back with its next score") {
    Scores scores(path() / "data");
    scores.add(normal(), run(200));
    fs::remove_all(path() / "data");
    scores.add(normal(), run(100));
    CHECK(points_in(Scores(path() / "data")) == Points{200, 100});
}

TEST_CASE_FIXTURE(Scratch, "a score is renamed where it now stands, and another copy's scores are kept") {
    Scores mine(path());
    Scores theirs(path());
    REQUIRE(mine.add(normal(), run(200)) == 0);
    theirs.add(normal(), run(300));
    theirs.add(normal(), run(200, 900));
    mine.rename(normal(), run(200), "Zoë");
    theirs.add(normal(), run(100));

    const Scores reopened(path());
    CHECK(points_in(reopened) == Points{300, 200, 200, 100});
    for (const Score& score : reopened.table(normal()))
        CHECK((score.name == "Zoë") == (score.points == 200 && score.ticks == 600));
}

TEST_CASE_FIXTURE(Scratch, "renaming a score that has been pushed out of its table changes nothing") {
    Scores mine(path());
    mine.add(normal(), run(1));
    Scores theirs(path());
    for (int points = 2; points <= 11; ++points) theirs.add(normal(), run(points));
    const std::string before = read_file(path() / "scores.toml");
    mine.rename(normal(), run(1), "Late");
    mine.rename(normal("another"), run(2), "Lost");
    CHECK(read_file(path() / "scores.toml") == before);
}

TEST_CASE_FIXTURE(Scratch, "a name that could not be saved is saved with the next score") {
    Scores scores(path());
    SUBCASE("the score was stored") {
        scores.add(normal(), run(200));
        write("scores.toml.new/in-the-way", "");
    }
    SUBCASE("nor was the score") {
        write("scores.toml.new/in-the-way", "");
        scores.add(normal(), run(200));
    }
    scores.rename(normal(), run(200), "Ann");
    CHECK(scores.save_error() == SaveError::not_saved);
    CHECK(scores.table(normal()).front().name == "Ann");

    fs::remove_all(path() / "scores.toml.new");
    scores.add(normal(), run(100));
    const Scores reopened(path());
    REQUIRE(points_in(reopened) == Points{200, 100});
    CHECK(reopened.table(normal()).front().name == "Ann");
}

TEST_CASE("today is written year first") {
    std::string shape = today();
    CHECK(shape >= "2025");
    std::ranges::replace_if(shape, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
    CHECK(shape == "0000-00-00");
}

TEST_CASE_FIXTURE(Scratch, "assisted runs have ten places of their own, and displace no other run") {
    Scores scores(path());
    scores.add(normal(), run(100));
    for (int i = 1; i <= 11; ++i) {
        Score assisted = run(1000 + i);
        assisted.assisted = true;
        CHECK(scores.add(normal(), assisted) == 0);
    }
    CHECK(scores.best(normal()) == 100);
    CHECK(points_in(Scores(path())) == Points{100, 1011, 1010, 1009, 1008, 1007, 1006, 1005, 1004, 1003, 1002});
}

}  // namespace turncoat

#include <doctest/doctest.h>

#include "core/file.hpp"
#include "profile/progress_file.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

Progress veteran() {
    return {.tutorial_offered = true,
            .tutorial_done = true,
            .checkpoint = Checkpoint{4, "hard", "heron", 2, "swift"},
            .stages = {"harbour", "Ωmega \"2\""},
            .turned = {{"wasp", 31}, {"mimic", 2}},
            .attacks = {{{"broadside", "hard"}, {9, 2, 1200}}, {{"broadside", "easy"}, {1, 0, 0}}}};
}

ProgressFile::Change adding(const Progress& news) {
    return [news](Progress& progress) { progress.add(news); };
}

}  // namespace

TEST_CASE_FIXTURE(Scratch, "progress comes back whole, and each mod's is kept apart") {
    ProgressFile file(path());
    file.update("", adding({}));
    CHECK(std::filesystem::is_empty(path()));
    file.update("", adding(veteran()));
    file.update("reef", adding({.stages = {"reef"}}));

    const ProgressFile again(path());
    CHECK(again.of("") == veteran());
    CHECK(again.of("reef") == Progress{.stages = {"reef"}});
    CHECK(again.of("unplayed") == Progress{});
}

TEST_CASE_FIXTURE(Scratch,
                  "progress is saved in a version that 1.0.0, which would drop the second ship, leaves alone") {
    ProgressFile(path()).update("", adding(veteran()));
    CHECK(read_file(path() / "progress.toml").starts_with("version = 2\n"));
}

TEST_CASE("added progress sums the counts and keeps the quickest clear") {
    Progress progress = veteran();
    progress.add({.turned = {{"wasp", 1}}, .attacks = {{{"broadside", "hard"}, {1, 1, 1300}}}});
    progress.add({.attacks = {{{"broadside", "hard"}, {1, 0, 0}}, {{"broadside", "easy"}, {1, 1, 900}}}});
    CHECK(progress.turned["wasp"] == 32);
    CHECK(progress.attacks[{"broadside", "hard"}] == AttackRecord{11, 3, 1200});
    CHECK(progress.attacks[{"broadside", "easy"}] == AttackRecord{2, 1, 900});
    CHECK(progress.checkpoint == veteran().checkpoint);
    CHECK(progress.tutorial_done);
}

TEST_CASE_FIXTURE(Scratch, "two copies of the game lose neither's progress") {
    ProgressFile one(path());
    ProgressFile other(path());
    one.update("", adding({.turned = {{"wasp", 2}}}));
    other.update("", adding({.turned = {{"wasp", 3}, {"gnat", 1}}}));
    CHECK(ProgressFile(path()).of("") == Progress{.turned = {{"wasp", 5}, {"gnat", 1}}});
}

TEST_CASE_FIXTURE(Scratch, "progress that cannot be saved holds, and is counted once when it can be") {
    write("progress.toml.new/in-the-way", "");
    ProgressFile file(path());
    file.update("", adding({.turned = {{"wasp", 2}}}));
    file.update("", adding({.turned = {{"wasp", 3}}}));
    CHECK(file.save_error() == SaveError::not_saved);
    CHECK(file.of("").turned.at("wasp") == 5);

    std::filesystem::remove_all(path() / "progress.toml.new");
    file.update("", adding({.turned = {{"wasp", 1}}}));
    CHECK(ProgressFile(path()).of("").turned.at("wasp") == 6);
}

TEST_CASE_FIXTURE(Scratch, "a newer game's progress is left intact, and a wrong field is named with its line") {
    const std::string newer = "version = 3\n[end]\n";
    write("progress.toml", newer);
    ProgressFile file(path());
    file.update("", adding(veteran()));
    CHECK(file.save_error() == SaveError::newer_version);
    CHECK(file.of("") == veteran());
    CHECK(read_file(path() / "progress.toml") == newer);

    write("progress.toml", R"(version = 1
[[game]]
turned = [{ hull = "wasp", count = -1 }]
tutorial_offered = true
tutorial_done = true
[end])");
    CHECK(ProgressFile(path()).error_detail().find("progress.toml:3: 'count' should be") != std::string::npos);
}

}  // namespace turncoat

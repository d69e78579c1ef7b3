#include "profile/settings.hpp"

#include <doctest/doctest.h>

#include "core/file.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

TEST_CASE_FIXTURE(Scratch, "rewind is off until it is turned on, and then stays on") {
    Settings settings(path());
    CHECK_FALSE(settings.options().rewind);
    CHECK(std::filesystem::is_empty(path()));

    settings.set({.rewind = true});
    CHECK(read_file(path() / "settings.toml") == "version = 1\n\nrewind = true\n\n[end]\n");
    CHECK(Settings(path()).options().rewind);
    settings.set({.rewind = false});
    CHECK_FALSE(Settings(path()).options().rewind);
}

TEST_CASE_FIXTURE(Scratch, "a bad setting falls back alone, and the rest of the file is kept") {
    write("settings.toml", "version = 1\nrewind = 'maybe'\nfrom-a-later-game = 3\n[end]\n");
    Settings settings(path());
    CHECK(settings.options() == Options{});
    CHECK(settings.save_error() == SaveError::none);
    REQUIRE(settings.mistakes().size() == 2);
    CHECK(settings.mistakes().front().ends_with("settings.toml:2: 'rewind' should be true or false"));

    settings.set({.rewind = true});
    CHECK(Settings(path()).options().rewind);
    CHECK(read_file(path() / "settings.toml").find("from-a-later-game = 3") != std::string::npos);
}

TEST_CASE_FIXTURE(Scratch, "a setting that cannot be saved still holds, and is saved with the next change") {
    write("settings.toml.new/in-the-way", "");
    Settings settings(path());
    settings.set({.rewind = true});
    CHECK(settings.save_error() == SaveError::not_saved);
    CHECK(settings.options().rewind);

    std::filesystem::remove_all(path() / "settings.toml.new");
    settings.set(settings.options());
    CHECK(Settings(path()).options().rewind);
}

TEST_CASE_FIXTURE(Scratch, "a number out of range, an unknown palette and a malformed binding each fall back alone") {
    write("settings.toml", R"(version = 1
game_speed = 10
rotation = 45
palette = "sepia"
shake = 30
[controls.solo.keys]
fire = "Q"
turn = ["E"]
[end])");
    const Settings settings(path());
    CHECK(settings.options() == Options{.shake = 30, .controls = {{"solo.keys.turn", {"E"}}}});
    CHECK(settings.mistakes().size() == 4);
}

TEST_CASE_FIXTURE(Scratch, "two copies of the game keep each other's settings") {
    Settings one(path());
    Settings other(path());
    one.set({.volume = 40, .controls = {{"solo.keys.fire", {"Q"}}}});
    other.set({.palette = "tritan", .controls = {{"solo.keys.turn", {}}}});
    CHECK(Settings(path()).options() ==
          Options{.volume = 40, .palette = "tritan", .controls = {{"solo.keys.fire", {"Q"}}, {"solo.keys.turn", {}}}});

    one.set({});
    CHECK(Settings(path()).options() == Options{.palette = "tritan", .controls = {{"solo.keys.turn", {}}}});
}

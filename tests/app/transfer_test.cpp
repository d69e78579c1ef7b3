// The commands that carry a player's files, and the options of `play` that are checked before its window opens.
#include <doctest/doctest.h>

#include "app/shell.hpp"
#include "core/file.hpp"
#include "session/player_files.hpp"
#include "support/scratch.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(Scratch, "export and import carry a player's files, and export replaces only an export") {
    write("old/settings.toml", "volume = 30");
    const std::string zip = to_utf8(path() / "all.zip");
    for (int again = 0; again < 2; ++again)
        CHECK(run({"export", zip, "--data-dir", to_utf8(path() / "old")}).status == 0);
    CHECK(run({"import", zip, "--data-dir", to_utf8(path() / "new")}).status == 0);
    CHECK(PlayerFiles(path() / "new").settings.options().volume == 30);

    const std::string letter = to_utf8(write("letter.zip", "Dear Admiral"));
    check_refusal(run({"export", letter, "--data-dir", to_utf8(path() / "new")}), 1, "is not an export");
    check_refusal(run({"import", letter, "--data-dir", to_utf8(path() / "new")}), 1, "letter.zip");
    CHECK(read_file(from_utf8(letter)) == "Dear Admiral");
}

TEST_CASE_FIXTURE(Scratch, "play refuses a wrong link or language, and knows the languages of the mods that are on") {
    write("settings.toml", "mods = ['verda']");
    write("mods/verda/strings/eo.toml", "version = 1\nlanguage = 'Esperanto'");
    const std::string folder = to_utf8(path());
    const Outcome unknown = run({"--language", "eoo", "--data-dir", folder});
    CHECK(unknown.status != 0);
    CHECK(mentions(unknown.err, "'eo'"));
    check_refusal(run({"--link", "?mode=endless", "--data-dir", folder}), 1, "needs a 'mode' and a 'seed'");
    check_refusal(run({"--link", "?mode=endless&seed=1", "--seed", "2"}), 2, "--link");
}

}  // namespace turncoat

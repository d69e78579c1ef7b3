#include "content/text/languages.hpp"

#include <doctest/doctest.h>

#include "content/mod_bench.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(ModBench, "a translation is one file, and what it lacks stays English") {
    toml("strings/de.toml", "language = 'Deutsch'\n[format]\nthousands = '.'\n[pause]\ntitle = 'PAUSE'");
    const Strings german(files(), "de");
    CHECK(german["pause.title"] == "PAUSE");
    CHECK(german.number(1234567) == "1.234.567");
    CHECK(german["hulls.wasp"] == "Wasp");
    CHECK(Strings(files())["pause.title"] == "PAUSED");
    CHECK(languages_in(files()) == std::vector<Language>{{"en", "English"}, {"de", "Deutsch"}});
    CHECK(report().empty());
}

TEST_CASE_FIXTURE(ModBench, "a mod's English wins over the translation of what it has renamed") {
    scratch.write("installed/strings/de.toml", "version = 1\n[hulls]\nwasp = 'Wespe'\nskiff = 'Kahn'");
    toml("strings/en.toml", "[hulls]\nwasp = 'Hornet'");
    const Strings german(base.with(Vfs(scratch.path() / "installed")).with(open_mod(folder()).files), "de");
    CHECK(german["hulls.wasp"] == "Hornet");
    CHECK(german["hulls.skiff"] == "Kahn");
}

TEST_CASE_FIXTURE(ModBench, "the language is the player's choice, or else the system's, or else English") {
    for (const std::string code : {"de", "pt", "pt_BR"}) toml("strings/" + code + ".toml", "");
    const auto chosen = [this](const std::string& option, const std::vector<std::string>& system) {
        return choose_language(files(), option, system);
    };
    CHECK(chosen("de", {"pt_BR"}) == "de");
    CHECK(chosen("en", {"de_DE"}) == "en");
    CHECK(chosen("", {"pt-br"}) == "pt_BR");
    CHECK(chosen("", {"pt_PT"}) == "pt");
    CHECK(chosen("gone", {"fi_FI", "de_AT"}) == "de");
    CHECK(chosen("", {"en_GB", "de"}) == "en");
    CHECK(chosen("", {"fi"}) == "en");
    CHECK(chosen("../rules", {}) == "en");
}

TEST_CASE_FIXTURE(ModBench, "check finds a translation's misspelt keys and lost blanks") {
    toml("strings/de.toml", "[pause]\ntitel = 'PAUSE'\n[hud]\nstage = 'ABSCHNITT {wert}'\nscore = 7");
    const std::string lines = report();
    CAPTURE(lines);
    for (const char* expected : {"de.toml:3: warning: nothing reads 'pause.titel'; is it meant to be 'pause.title'?",
                                 "de.toml:5: warning: 'hud.stage' should have the blanks {value}",
                                 "de.toml:6: 'score' ", "has no 'language'"}) {
        CHECK(lines.find(expected) != std::string::npos);
    }
}

TEST_CASE_FIXTURE(ModBench, "a broken translation is named when it is chosen, and harms no other language") {
    toml("strings/de.toml", "[pause");
    CHECK(languages_in(files()).back() == Language{"de", "de"});
    CHECK(Strings(files())["pause.title"] == "PAUSED");
    CHECK_THROWS_WITH(Strings(files(), "de"), doctest::Contains("de.toml:2:"));
}

}  // namespace turncoat

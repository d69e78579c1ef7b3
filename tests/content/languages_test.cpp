#include "content/text/languages.hpp"

#include <doctest/doctest.h>

#include "content/mod_bench.hpp"
#include "content/text/story_lines.hpp"
#include "content/validate/translation_checks.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(ModBench, "a translation is one file, and what it lacks stays English") {
    toml("strings/nl.toml", "language = 'Nederlands'\n[format]\nthousands = '.'\n[pause]\ntitle = 'PAUSE'");
    const Strings dutch(files(), "nl");
    CHECK(dutch["pause.title"] == "PAUSE");
    CHECK(dutch.number(1234567) == "1.234.567");
    CHECK(dutch["hulls.wasp"] == "Wasp");
    CHECK(Strings(files())["pause.title"] == "PAUSED");
    CHECK(languages_in(files()).front() == Language{"en", "English"});
    CHECK(std::ranges::count(languages_in(files()), Language{"nl", "Nederlands"}) == 1);
    CHECK(report().find("nl.toml: warning: [pause] stays English for keyboard, keys, player\n") != std::string::npos);
}

TEST_CASE("every shipped language has every string, translated from the English as it is now") {
    const Vfs source(TURNCOAT_TEST_SOURCES "/../assets");
    const Strings original(source);
    const std::vector<Language> languages = languages_in(source);
    CHECK(languages.size() == 12);
    for (const Language& language : std::span(languages).subspan(1)) {
        const std::string path = strings_file(language.code);
        Diagnostics diagnostics;
        check_translation(source, path, original, {}, diagnostics);
        for (const Diagnostic& problem : diagnostics.sorted()) FAIL_CHECK(problem.message);
        CHECK(source.read(path).find(R"(translated-from = "source/strings/en-translated.toml")") != std::string::npos);
    }
    CHECK(source.exists("source/strings/en-translated.toml"));
}

TEST_CASE_FIXTURE(ModBench, "check tells a translator of changed English, wrong plurals and letters that no font has") {
    toml("source/en.toml", "pause = { title = 'STOPPED', keyboard = 'Keyboard' }");
    toml("strings/cs.toml",
         "translated-from = 'source/en.toml'\npause.title = 'ก'\npause.keyboard = 'K'\nhangar.ace = '{set} {set|a|b}'");
    Decoders decoders;
    decoders.missing_letters = [](const auto& /*read*/, std::string_view text) {
        return std::string(text.find("ก") == std::string_view::npos ? "" : "ก");
    };
    Diagnostics diagnostics;
    check_translation(files(), "strings/cs.toml", Strings(files()), decoders, diagnostics);
    std::string lines;
    for (const Diagnostic& problem : diagnostics.sorted()) lines += problem.message;
    for (const char* expected : {"cs.toml:3: warning: the English of 'pause.title' has changed",
                                 "'hangar.ace' should have 3 forms", "no font has the letters ก"})
        CHECK(lines.find(expected) != std::string::npos);
    CHECK(lines.find("'pause.keyboard' has changed") == std::string::npos);
}

TEST_CASE_FIXTURE(ModBench, "a plural takes the form that its language gives the number") {
    const auto forms = [this](const std::string& language) {
        toml(strings_file(language), "hangar.ace = '{set|1|2|3}'");
        const Strings strings(files(), language);
        std::string all;
        for (const char* number : {"0", "1", "2", "5", "11", "12", "21", "22", "101", "1 001"})
            all += fill_placeholders(strings["hangar.ace"], {{"set", number}});
        return all;
    };
    CHECK(forms("en") == "2122222222");
    CHECK(forms("pt_BR") == "1122222222");
    CHECK(forms("ru") == "3123331211");
    CHECK(forms("pl") == "3123333233");
    CHECK(forms("cs") == "3123333333");
    CHECK(Strings(files(), "pl").decimal(0.25) == "0,25");
}

TEST_CASE("speech is what a page marks, or in a page with no marks, what it quotes") {
    using Lines = std::vector<StoryLine>;
    CHECK(story_lines("“Sign”\n> Yes.\n") == Lines{{"“Sign”", false}, {"Yes.", true}});
    CHECK(story_lines("„Ja,\ngut.“\nSo.\n»Nein.«") ==
          Lines{{"„Ja,", true}, {"gut.“", true}, {"So.", false}, {"»Nein.«", true}});
}

TEST_CASE_FIXTURE(ModBench, "a language's own font is asked first, and the others' last") {
    toml("strings/th.toml", "");
    write("fonts/th.ttf", "");
    CHECK(read_asset(files(), "th", "fonts/fallbacks").starts_with("fonts/th.ttf\nfonts/Fallback.ttf"));
    CHECK(read_asset(files(), "en", "fonts/fallbacks").starts_with("fonts/Fallback.ttf"));
    CHECK(read_asset(files(), "en", "fonts/fallbacks").find("fonts/th.ttf") != std::string::npos);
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
    toml("strings/nb_NO.toml", "");
    CHECK(chosen("", {"nb"}) == "nb_NO");
    CHECK(find_language(files(), "PT-br") == "pt_BR");
    CHECK_THROWS_WITH(find_language(files(), "xx"), doctest::Contains("unknown language 'xx'"));
}

TEST_CASE_FIXTURE(ModBench, "check finds a translation's misspelt keys and lost blanks") {
    toml("strings/zu.toml", "[pause]\ntitel = 'PAUSE'\n[hud]\nstage = 'ABSCHNITT {wert}'\nscore = 7");
    const std::string lines = report();
    CAPTURE(lines);
    for (const char* expected : {"zu.toml:3: warning: nothing reads 'pause.titel'; is it meant to be 'pause.title'?",
                                 "zu.toml:5: warning: 'hud.stage' should have the blanks {value}",
                                 "zu.toml:6: 'score' ", "has no 'language'"}) {
        CHECK(lines.find(expected) != std::string::npos);
    }
}

TEST_CASE_FIXTURE(ModBench, "a broken translation is named when it is chosen, and harms no other language") {
    toml("strings/zu.toml", "[pause");
    CHECK(std::ranges::count(languages_in(files()), Language{"zu", "zu"}) == 1);
    CHECK(Strings(files())["pause.title"] == "PAUSED");
    CHECK_THROWS_WITH(Strings(files(), "zu"), doctest::Contains("zu.toml:2:"));
}

}  // namespace turncoat

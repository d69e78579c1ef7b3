// settings.toml as people type it and editors save it.
#include <doctest/doctest.h>

#include "core/file.hpp"
#include "profile/settings.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

struct TypedSettings : Scratch {
    /// The text must give those options, stay as it is, and still give them after another option has been saved.
    /// Returns the first mistake that was reported, from its line number on.
    std::string read_as(const std::string& text, Options meant) const {
        CAPTURE(text);
        std::filesystem::remove(path() / "settings.toml.bak");
        write("settings.toml", text);
        Settings settings(path());
        CHECK(settings.options() == meant);
        CHECK(settings.save_error() == SaveError::none);
        CHECK(read_file(path() / "settings.toml") == text);

        meant.rumble = 10;
        settings.set(meant);
        CHECK(Settings(path()).options() == meant);
        const std::string first = settings.mistakes().empty() ? "settings.toml:" : settings.mistakes().front();
        return first.substr(first.find("settings.toml:") + std::string_view("settings.toml:").size());
    }
};

TEST_CASE_FIXTURE(TypedSettings, "a file needs neither its version nor its close, and a line may follow the close") {
    for (const char* text : {"version = 1\nvolume = 40\n", "volume = 40", "volume = 40\n[end]\n",
                             "version = 1\n[end]\nvolume = 40\n", "[controls.solo.keys]\nvolume = 40\n"}) {
        CHECK(read_as(text, {.volume = 40}).empty());
    }
}

TEST_CASE_FIXTURE(TypedSettings, "line endings, a byte-order mark, UTF-16 and a Latin-1 comment make no difference") {
    std::string utf16 = "\xff\xfe";
    for (const char letter : std::string("volume = 40\r\n")) utf16 += {letter, '\0'};
    for (const std::string& text :
         {utf16, std::string("\xef\xbb\xbfvolume = 40\r\n"), std::string("# Gr\xfc\xdf\nvolume = 40")}) {
        CHECK(read_as(text, {.volume = 40}).empty());
    }
}

TEST_CASE_FIXTURE(TypedSettings, "a slip whose meaning is plain is read as meant, and its line is named") {
    CHECK(read_as("volume = 40\nvsync = False\n", {.vsync = false, .volume = 40}) ==
          "2: this was read as vsync = false; write it that way");
    CHECK(read_as("volume = 40%\n", {.volume = 40}).starts_with("1: this was read as volume = 40;"));
    CHECK(read_as("palette = 'Deutan'\nvolume = '40'\n", {.volume = 40, .palette = "deutan"})
              .starts_with("1: this was read"));
    CHECK(read_as("volume: 40\n", {.volume = 40}).starts_with("1: this was read as volume = 40;"));
    CHECK(read_as("palette = deutan\n", {.palette = "deutan"}).starts_with("1: this was read as palette = \"deutan\""));
    CHECK(read_as("volume = 40\nvolume = 0\n", {.volume = 0}).starts_with("2: 'volume' is also set on line 1"));
}

TEST_CASE_FIXTURE(TypedSettings, "any other slip costs only its own line") {
    CHECK(read_as("shake 10\nvolume = 40\n", {.volume = 40}).starts_with("1: this line was skipped"));
    CHECK(read_as("shake = [10\nvolume = 40\n", {.volume = 40}).starts_with("1: 'shake' should be a whole number"));
    const std::string misspelt = read_as("volume = 40\nmusic_volum = 10\n", {.volume = 40});
    CHECK(misspelt.starts_with("2: unknown setting 'music_volum'"));
    CHECK(misspelt.find("music_volume") != std::string::npos);
}

TEST_CASE_FIXTURE(TypedSettings, "a save keeps comments, and lines that the game does not understand") {
    read_as("# Mine\nvolume = 40  # quiet\nshake 10\n[end]\nmusic_volum = 1\n", {.volume = 40});
    CHECK(read_file(path() / "settings.toml") ==
          "version = 1\n\n# Mine\nvolume = 40  # quiet\nshake 10\nmusic_volum = 1\nrumble = 10\n\n[end]\n");
}

}  // namespace
}  // namespace turncoat

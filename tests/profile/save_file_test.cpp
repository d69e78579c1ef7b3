#include "profile/save_file.hpp"

#include <doctest/doctest.h>

#include <chrono>

#include "core/error.hpp"
#include "core/file.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view loud = "version = 2\n\nvolume = 9\n\n[end]\n";
constexpr std::string_view quiet = "version = 2\n\nvolume = 1\n\n[end]\n";
constexpr std::string_view from_the_future = "version = 3\nsound = 'all around'\n";

void require_volume(std::string_view text, const std::string& file) {
    if (text.find("volume") == std::string_view::npos) throw Error({file}, "has no volume");
}

struct Folder : Scratch {
    SaveFile open() const { return {path() / "options.toml", SaveFile::strict(2, require_volume)}; }
    std::string read(const char* name) const { return read_file(path() / name); }
    bool has(const char* name) const { return fs::exists(path() / name); }

    /// Permissions do not stop root, but a folder where the draft should go stops anyone.
    void block(const std::string& name) const { write(name + ".new/obstacle", ""); }
};

bool turn_down(SaveFile& file) {
    return file.update([](std::string_view) { return "volume = 1\n"; });
}

}  // namespace

TEST_CASE_FIXTURE(Folder, "a save writes the file and a twin of it") {
    SaveFile file = open();
    CHECK(turn_down(file));
    CHECK(file.save_error() == SaveError::none);
    CHECK(read("options.toml") == quiet);
    CHECK(read("options.toml.bak") == quiet);
    CHECK(open().text() == quiet);
}

TEST_CASE_FIXTURE(Folder, "unchanged data is not rewritten") {
    const fs::path stored = write("options.toml", quiet);
    fs::last_write_time(stored, fs::last_write_time(stored) - std::chrono::hours(1));
    const auto before = fs::last_write_time(stored);
    SaveFile file = open();
    CHECK(turn_down(file));
    CHECK((fs::last_write_time(stored) == before));
}

TEST_CASE_FIXTURE(Folder, "a file from an older version is read") {
    write("options.toml", "version = 1\nvolume = 4\n[end]");
    CHECK(open().text() == "version = 1\nvolume = 4\n[end]");
}

TEST_CASE_FIXTURE(Folder, "each damaged file is set aside under a name of its own, and the backup takes its place") {
    write("options.toml.bak", loud);
    int count = 0;
    for (const char* damage : {"\xff\xfe", "volume = 9\n[end]", "version = '2'\nvolume = 9\n[end]",
                               "version = 2\nvolume = 9\n", "version = 2\n[end]"}) {
        write("options.toml", damage);
        const SaveFile file = open();
        const std::string aside = "options.toml.damaged-" + std::to_string(++count);
        CHECK(file.save_error() == SaveError::restored_from_backup);
        CHECK(file.error_detail().ends_with("kept as " + aside));
        CHECK(file.text() == loud);
        CHECK(read(aside.c_str()) == damage);
        CHECK(open().save_error() == SaveError::none);
    }
    CHECK(read("options.toml.damaged-1") == "\xff\xfe");
}

TEST_CASE_FIXTURE(Folder, "a key with more dots than the stack could follow is damage like any other") {
    std::string key = "a";
    for (int i = 0; i < 100'000; ++i) key += ".a";
    write("options.toml", "version = 2\nvolume = 9\n" + key + " = 1\n[end]");
    const SaveFile file = open();
    CHECK(file.save_error() == SaveError::damaged);
    CHECK(file.error_detail().find("nested more than 32 deep") != std::string::npos);
}

TEST_CASE_FIXTURE(Folder, "when the backup is damaged too, both are set aside and the player starts afresh") {
    write("options.toml", "one");
    write("options.toml.bak", "two");
    SaveFile file = open();
    CHECK(file.save_error() == SaveError::damaged);
    CHECK(file.text().empty());
    CHECK(open().save_error() == SaveError::none);

    CHECK(turn_down(file));
    CHECK(read("options.toml.damaged-1") == "one");
    CHECK(read("options.toml.damaged-2") == "two");
}

TEST_CASE_FIXTURE(Folder, "a save never overwrites what was damaged while the game ran") {
    SaveFile file = open();
    write("options.toml", "one");
    write("options.toml.bak", "two");
    CHECK(turn_down(file));
    CHECK(file.save_error() == SaveError::damaged);
    CHECK(read("options.toml.damaged-1") == "one");
    CHECK(read("options.toml.damaged-2") == "two");
}

TEST_CASE_FIXTURE(Folder, "a missing file comes back from its backup") {
    write("options.toml.bak", loud);
    CHECK(open().save_error() == SaveError::restored_from_backup);
    CHECK(read("options.toml") == loud);
}

TEST_CASE_FIXTURE(Folder, "the backup is used even where the damaged file cannot be moved") {
    write("options.toml", "damage");
    write("options.toml.bak", loud);
    write("options.toml.lock/obstacle", "");
    SaveFile file = open();
    CHECK(file.save_error() == SaveError::restored_from_backup);
    CHECK(file.text() == loud);
    CHECK_FALSE(turn_down(file));
    CHECK(read("options.toml") == "damage");
}

TEST_CASE_FIXTURE(Folder, "a newer version's file or backup is left intact") {
    const char* name = "options.toml";
    SUBCASE("the file") {}
    SUBCASE("only its backup") {
        name = "options.toml.bak";
    }
    write(name, from_the_future);
    SaveFile file = open();
    CHECK(file.save_error() == SaveError::newer_version);
    CHECK_FALSE(turn_down(file));
    CHECK(file.save_error() == SaveError::newer_version);
    CHECK(read(name) == from_the_future);
    CHECK(has("options.toml") != has("options.toml.bak"));
}

TEST_CASE_FIXTURE(Folder, "a save that fails leaves the old file and its backup whole") {
    write("options.toml", loud);
    write("options.toml.bak", loud);
    block("options.toml");
    SaveFile file = open();
    CHECK_FALSE(turn_down(file));
    CHECK(file.save_error() == SaveError::not_saved);
    CHECK(read("options.toml") == loud);
    CHECK(read("options.toml.bak") == loud);
}

TEST_CASE_FIXTURE(Folder, "a save that stops before the backup still counts, and the failure is reported") {
    block("options.toml.bak");
    SaveFile file = open();
    CHECK(turn_down(file));
    CHECK(file.save_error() == SaveError::not_saved);
    CHECK(open().text() == quiet);
}

TEST_CASE_FIXTURE(Folder, "the draft of an interrupted save is ignored") {
    write("options.toml", loud);
    write("options.toml.new", quiet.substr(0, 20));
    SaveFile file = open();
    CHECK(file.text() == loud);
    CHECK(turn_down(file));
    CHECK_FALSE(has("options.toml.new"));
}

TEST_CASE_FIXTURE(Folder, "text that could not be loaded again is not saved") {
    write("options.toml", loud);
    SaveFile file = open();
    CHECK_FALSE(file.update([](std::string_view) { return "volume = \n"; }));
    CHECK(file.save_error() == SaveError::not_saved);
    CHECK(read("options.toml") == loud);
}

}  // namespace turncoat

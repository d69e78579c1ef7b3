// Commands write over an earlier output of the same kind, and nothing else.
#include "app/shell.hpp"
#include "core/file.hpp"
#include "support/scratch.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace turncoat {
namespace {

namespace fs = std::filesystem;

struct Outputs : Scratch {
    Outputs() { REQUIRE(run({"new", at("mod")}).status == 0); }

    std::string at(const char* name) const { return to_utf8(path() / name); }

    Outcome write_with(const std::string& option, const char* name) const {
        if (option == "pack") return run({"pack", at("mod"), at(name)});
        if (option == "--png") return run({"preview", at("mod/stages/shallows.tmx"), "--png", at(name)});
        if (option == "--record") return run({"sim", "--ticks", "2", option, at(name)});
        return run({"sim", "--ticks", "2", "--size", "160x90", option, at(name)});
    }

    Outcome film(const char* ticks) const {
        return run({"sim", "--ticks", ticks, "--size", "160x90", "--film", at("film")});
    }
};

TEST_CASE_FIXTURE(Outputs, "a command replaces its own kind of file, and refuses every other") {
    const std::vector<std::pair<std::string, const char*>> outputs{
        {"pack", "a.zip"}, {"--record", "a.replay"}, {"--screenshot", "a.png"}, {"--png", "a.png"}};
    write("notes.txt", "precious");
    for (const auto& [option, name] : outputs) REQUIRE(write_with(option, name).status == 0);
    for (const auto& [option, own] : outputs) {
        CAPTURE(option);
        for (const char* other : {"a.zip", "a.replay", "a.png", "notes.txt"}) {
            if (std::string_view(other) == own) continue;
            const std::string before = read_file(path() / other);
            check_refusal(write_with(option, other), 1, "is there already, and is not");
            CHECK(read_file(path() / other) == before);
        }
    }
    CHECK(write_with("pack", "a.zip").status == 0);
    CHECK(write_with("--record", "a.replay").status == 0);
}

TEST_CASE_FIXTURE(Outputs, "a command does not write over its input, even one of the right kind") {
    REQUIRE(write_with("--screenshot", "a.png").status == 0);
    check_refusal(run({"preview", at("a.png"), "--png", at("a.png")}), 1, "one of this command's inputs");
    check_refusal(write_with("--png", "mod/stages/shallows.tmx"), 1, "one of this command's inputs");
    check_refusal(run({"sim", "--record", at("both"), "--screenshot", at("both")}), 2, "name the same file");
}

TEST_CASE_FIXTURE(Outputs, "a file that is named like a draft of the output is left alone") {
    for (const char* name : {"a.replay.new", "a.replay.new-1"}) write(name, "precious");
    REQUIRE(write_with("--record", "a.replay").status == 0);
    for (const char* name : {"a.replay.new", "a.replay.new-1"}) CHECK(read_file(path() / name) == "precious");
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Outputs, "a link, a pipe and a folder are not written over") {
    fs::create_symlink("nowhere", path() / "link");
    REQUIRE(mkfifo(at("pipe").c_str(), S_IRWXU) == 0);
    check_refusal(write_with("--record", "link"), 1, "is a link");
    check_refusal(write_with("--record", "pipe"), 1, "is a pipe or a device");
    check_refusal(write_with("--record", "mod"), 1, "is a folder");
    CHECK(fs::is_symlink(path() / "link"));
    CHECK(fs::is_fifo(path() / "pipe"));
}
#endif

TEST_CASE_FIXTURE(Outputs, "a film replaces all of an earlier film's frames, and no other file") {
    write("film/notes.txt", "precious");
    REQUIRE(film("3").status == 0);
    REQUIRE(film("1").status == 0);
    CHECK(std::distance(fs::directory_iterator(path() / "film"), {}) == 2);
    CHECK(read_file(path() / "film/notes.txt") == "precious");

    write("film/000002.png", "precious");
    check_refusal(film("1"), 1, "is not a PNG picture");
    CHECK(fs::exists(path() / "film/000001.png"));
}

}  // namespace
}  // namespace turncoat

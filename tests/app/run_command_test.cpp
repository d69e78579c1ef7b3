#include <array>
#include <clocale>
#include <locale>

#include "app/commands/command_line.hpp"
#include "app/shell.hpp"
#include "core/file.hpp"
#include "support/environment.hpp"
#include "support/scratch.hpp"

using namespace turncoat;

namespace {

/// A copy of the game's assets that a test may spoil.
struct Installation : Scratch {
    explicit Installation(const std::string& folder = "assets") {
        std::filesystem::create_directories(path() / folder);
        std::filesystem::copy(TURNCOAT_TEST_ASSETS, path() / folder, std::filesystem::copy_options::recursive);
    }
};

#ifdef __GLIBC__
/// Both C and C++ read and write a half as 0,5. Few machines have such a locale installed, so it is made here.
class CommaLocale {
public:
    CommaLocale() {
        // In glibc's compiled form: its mark, the count of fields and where each lies, and then the fields.
        const std::array<std::uint32_t, 12> words{0x20031114, 6, 32, 36, 36, 40, 36, 44, ',', 0, ',', 0};
        folder_.write("comma/LC_NUMERIC", {reinterpret_cast<const char*>(words.data()), sizeof words});
        const Variable search("LOCPATH", to_utf8(folder_.path()));
        REQUIRE(std::setlocale(LC_NUMERIC, "comma") != nullptr);
        std::locale::global(std::locale(std::locale::classic(), new Comma));
    }
    CommaLocale(const CommaLocale&) = delete;
    CommaLocale& operator=(const CommaLocale&) = delete;
    ~CommaLocale() { std::locale::global(std::locale::classic()); }

private:
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };

    Scratch folder_;
};
#endif

}  // namespace

TEST_CASE("wrong usage gets one line that says what would be right, and status 2") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"simm"}, "unknown command 'simm'; did you mean 'sim'?"},
        {{"sim", "--tick", "5"}, "unknown option '--tick'; did you mean '--ticks'?"},
        {{"sim", "extra"}, "did not expect 'extra'"},
        {{"sim", "--ticks"}, "--ticks"},
        {{"sim", "--ticks", "-1"}, "--ticks takes a whole number from 0"},
        {{"sim", "--seed", "1.5"}, "--seed takes a whole number"},
        {{"sim", "--mode", "clasic"}, "unknown mode 'clasic'; did you mean 'classic'?"},
        {{"sim", "--difficulty", "nightmare"}, "expected one of: easy, normal, hard, insane"},
        {{"sim", "--ship", "wasp"}, "unknown ship 'wasp'"},
        {{"sim", "--pilot", "ace"}, "unknown pilot 'ace'"},
        {{"sim", "--stage", "99"}, "there is no stage 99"},
        {{"sim", "--ascii"}, "--keys"},
        {{"sim", "--keys", "f"}, "--keys needs --mode classic"},
        {{"sim", "--mode", "classic", "--keys", "fx", "--ascii"}, "key 2 of --keys"},
        {{"sim", "--screenshot", "a.png", "--size", "big"}, "--size takes WxH"},
        {{"sim", "--screenshot", "a.png", "--size", "0x10"}, "the width in --size"},
        {{"trace"}, "pattern"},
        {{"trace", "a.xml", "--every", "0"}, "--every takes a whole number from 1"},
        {{"--mode", "chess"}, "unknown mode 'chess'"},
    };
    for (const auto& [arguments, message] : cases) check_refusal(run(arguments), 2, message);
}

TEST_CASE("play is the default command, and any run option skips the menus") {
    const auto play_command = [](const std::vector<std::string>& arguments) {
        return std::get<PlayCommand>(parse_command_line(arguments));
    };
    CHECK_FALSE(play_command({}).skip_menus);
    CHECK_FALSE(play_command({"--data-dir", "here"}).skip_menus);
    CHECK(play_command({"play", "--data-dir", "here"}).data_folder == "here");
    CHECK(play_command({"play", "--difficulty", "easy"}).skip_menus);
    CHECK(play_command({"--seed", "010"}).run.seed == 10);
}

TEST_CASE("a path that starts with a slash is a path, on Windows too") {
    CHECK(std::get<VerifyCommand>(parse_command_line({"verify", "/runs/best.replay"})).replay == "/runs/best.replay");
    CHECK(std::get<CheckCommand>(parse_command_line({"check", "/help"})).path == "/help");
    CHECK(std::get<PlayCommand>(parse_command_line({"--data-dir", "/saves"})).data_folder == "/saves");
}

TEST_CASE("with no display, play says so and points to sim") {
    const Variable driver("SDL_VIDEODRIVER", "no-such-driver");
    const Scratch data;
    check_refusal(run({"play", "--data-dir", to_utf8(data.path())}), 1, "turncoat sim");
}

TEST_CASE("the assets are found where a package installs them") {
    const Installation installed("bin/" TURNCOAT_INSTALLED_ASSETS "/assets");
    CHECK(run({"sim", "--ticks", "1"}, installed.path() / "bin").status == 0);
}

#ifdef __GLIBC__
TEST_CASE("under a decimal-comma locale the game loads, plays and draws exactly as it does under any other") {
    const Scratch folder;
    const std::string png = to_utf8(folder.path() / "shot.png");
    const auto play = [&] {
        const Outcome outcome = run({"sim", "--ticks", "400", "--screenshot", png, "--size", "160x90"});
        CAPTURE(outcome.err);
        CHECK(outcome.status == 0);
        return std::pair(outcome.out, Name(read_file(png)));
    };
    const auto usual = play();
    const CommaLocale comma;
    REQUIRE(std::strtod("1,5", nullptr) == 1.5);
    CHECK((play() == usual));
}
#endif

TEST_CASE("bad input gets one line that names the file, and status 1") {
    const Scratch empty;
    check_refusal(run({"sim"}, empty.path()), 1, "assets are missing");
    check_refusal(run({"trace", "no-such.xml"}), 1, "no-such.xml: cannot be read");
    check_refusal(run({"sim", "--ticks", "0", "--size", "32x32", "--screenshot", to_utf8(empty.path() / "no/a.png")}),
                  1, "a.png: cannot be written");

    const Installation spoilt;
    std::filesystem::remove(spoilt.path() / "assets/sprites/ships/wasp-armada.svg");
    check_refusal(run({"sim"}, spoilt.path()), 1, "wasp-armada.svg");
    spoilt.write("assets/ships/wasp.toml", "version = 1\nhealth = = 3\n");
    check_refusal(run({"sim"}, spoilt.path()), 1, "wasp.toml:2: ");
}

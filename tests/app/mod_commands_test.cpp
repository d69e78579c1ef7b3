// `new`, `check`, `pack` and `sim --mod`.
#include "app/commands/command_line.hpp"
#include "app/shell.hpp"
#include "core/file.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

struct NewMod {
    NewMod() { REQUIRE(run({"new", folder}).status == 0); }

    Scratch scratch;
    std::string folder = to_utf8(scratch.path() / "tide");
    std::string zip = to_utf8(scratch.path() / "tide.zip");
};

}  // namespace

TEST_CASE_FIXTURE(NewMod, "a new mod is clean, is named after its folder, and plays its own mode" *
                              doctest::test_suite("slow")) {
    CHECK(run({"check", folder}).out == "No problems in " + folder + "\n");
    CHECK(mentions(read_file(scratch.path() / "tide/mod.toml"), "title = \"tide\""));
    const Outcome played = run({"sim", "--mod", folder, "--pilot", "expert"});
    CHECK(mentions(played.out, R"("result": "cleared")"));
    CHECK(mentions(played.out, R"("installed": false)"));
    CHECK(played.out == run({"sim", "--mod", folder, "--pilot", "expert", "--mode", "tide-patrol"}).out);
    CHECK(run({"sim", "--mod", folder, "--ticks", "9"}).out !=
          run({"sim", "--mod", folder, "--ticks", "9", "--mode", "campaign"}).out);
}

TEST_CASE_FIXTURE(NewMod, "two new mods keep their own modes, and sim tells where one overrides the other" *
                              doctest::test_suite("slow")) {
    const std::string other = to_utf8(scratch.path() / "other one");
    REQUIRE(run({"new", other}).status == 0);
    const std::vector<std::string> both{"sim",    "--mod",       folder,    "--mod", other,
                                        "--mode", "tide-patrol", "--ticks", "9"};
    CHECK(run(both).status == 0);
    CHECK(run(both).err.empty());
    scratch.write("tide/ships/dart.toml", read_file(scratch.path() / "tide/ships/dart.toml") + "# mine");
    CHECK(run(both).err == other + ": warning: overrides " + folder + " in ships/dart.toml\n");
}

TEST_CASE_FIXTURE(NewMod, "a mod that patches another is checked and packed over it" * doctest::test_suite("slow")) {
    scratch.write("tough/ships/dart.toml", "version = 1\nextends = 'dart'\nhealth = 900");
    const std::string patch = to_utf8(scratch.path() / "tough");
    CHECK(run({"check", patch}).status == 1);
    CHECK(run({"pack", patch, zip, "--mod", folder}).status == 0);
    CHECK(run({"check", zip, "--mod", folder}).out == "No problems in " + zip + "\n");
}

TEST_CASE_FIXTURE(NewMod, "check sends a replay to verify, and a key that fell into the last table back above it") {
    check_refusal(run({"check", TURNCOAT_TEST_SOURCES "/kept/expedition.replay"}), 1, "turncoat verify");
    const std::filesystem::path dart = scratch.path() / "tide/ships/dart.toml";
    scratch.write("tide/ships/dart.toml", read_file(dart) + "splits = { hull = 'gnat' }");
    CHECK(mentions(run({"check", to_utf8(dart)}).err, "'splits' is a key of the whole ship"));
}

TEST_CASE_FIXTURE(
    NewMod, "sim draws in the language that it is given, and check asks the real fonts for a translation's letters" *
                doctest::test_suite("slow")) {
    const auto picture = [this](const std::string& language) {
        const std::filesystem::path png = scratch.path() / (language + ".png");
        run({"sim", "--ticks", "1", "--size", "320x180", "--screenshot", to_utf8(png), "--language", language});
        return read_file(png);
    };
    CHECK(picture("ru") != picture("en"));
    check_refusal(run({"sim", "--language", "xx"}), 1, "unknown language 'xx'");
    scratch.write("tide/strings/th.toml", "version = 1\nlanguage = 'Жก'");
    CHECK(mentions(run({"check", folder}).err, "no font has the letters ก;"));
}

TEST_CASE_FIXTURE(NewMod, "neither new nor pack overwrites someone's work") {
    const std::filesystem::path manifest = scratch.write("tide/mod.toml", "version = 1 # mine");
    check_refusal(run({"new", folder}), 1, "is there already");
    check_refusal(run({"pack", folder, to_utf8(manifest)}), 1, "is not a packed mod");
    CHECK(read_file(manifest) == "version = 1 # mine");
}

TEST_CASE_FIXTURE(NewMod, "a pack plays as its folder does, and litter changes none of its bytes" *
                              doctest::test_suite("slow")) {
    REQUIRE(run({"pack", folder, zip}).status == 0);
    const std::string first = read_file(from_utf8(zip));
    CHECK(run({"sim", "--mod", zip}).out == run({"sim", "--mod", folder}).out);

    for (const std::string litter :
         {".git/config", "ships/dart.toml~", "art/Thumbs.db", "a.tiled-session", "source/a.psd", "old.zip"}) {
        scratch.write("tide/" + litter, "x");
    }
    REQUIRE(run({"pack", folder, zip}).status == 0);
    CHECK(read_file(from_utf8(zip)) == first);
}

TEST_CASE_FIXTURE(NewMod, "a warning passes check, and an error fails it and stops pack") {
    scratch.write("tide/spare.toml", "");
    CHECK(run({"check", folder}).status == 0);
    scratch.write("tide/rules.toml", "version = 1\nflagship.lives = 0");
    const Outcome packed = run({"pack", folder, zip});
    CHECK(packed.status == 1);
    CHECK(packed.err.starts_with(folder + "/rules.toml:2: "));
    CHECK(packed.out.starts_with("1 error and 1 warning"));
    CHECK_FALSE(std::filesystem::exists(from_utf8(zip)));
}

TEST_CASE_FIXTURE(NewMod, "a modded replay verifies once the mod is gone") {
    scratch.write("tide/rules.toml", "version = 1\nflagship.lives = 7");
    const std::string replay = to_utf8(scratch.path() / "run.replay");
    const Outcome played = run({"sim", "--mod", folder, "--pilot", "novice", "--ticks", "600", "--record", replay});
    REQUIRE(played.status == 0);
    std::filesystem::remove_all(from_utf8(folder));
    CHECK(run({"verify", replay}).out == played.out);
}

TEST_CASE_FIXTURE(NewMod, "templates follow the mod's own hulls, serve in a stage, and spare one that was edited" *
                              doctest::test_suite("slow")) {
    const std::filesystem::path templates = scratch.path() / "tide/templates";
    CHECK(mentions(read_file(templates / "dart.tsx"), R"(source="../art/dart-armada.svg")"));
    scratch.write("tide/templates/dart.tx", "<template><object type='dart'/></template>");
    scratch.write("tide/ships/hornet.toml", "version = 1\nextends = 'wasp'");
    const Outcome written = run({"templates", folder});
    CHECK(mentions(written.out, "dart.tx as you have it\nWrote 1 template in"));
    CHECK(read_file(templates / "dart.tx") == "<template><object type='dart'/></template>");
    CHECK(exists(templates / "art/sprites/ships/wasp-armada.svg"));

    scratch.write(
        "tide/stages/shallows.tmx",
        "<map width='30' height='50' tilewidth='16' tileheight='16'><properties><property name='scroll' value='1'/>"
        "</properties><objectgroup><object id='1' template='../templates/hornet.tx' x='240'/></objectgroup></map>");
    CHECK(run({"check", folder}).status == 0);
    CHECK_FALSE(mentions(run({"sim", "--mod", folder, "--pilot", "gunner"}).out, R"("score": 0,)"));
}

TEST_CASE_FIXTURE(NewMod, "check decodes what it is given, and two new mods of one name have ids of their own" *
                              doctest::test_suite("slow")) {
    const std::string other = to_utf8(scratch.path() / "other/tide");
    REQUIRE(run({"new", other}).status == 0);
    CHECK(run({"sim", "--mod", folder, "--mod", other, "--ticks", "1"}).status == 0);
    scratch.write("tide/fonts/Play-Bold.ttf", "not a font");
    CHECK(mentions(run({"check", folder}).err, "Play-Bold.ttf: cannot read the font"));
}

TEST_CASE("a mod of art alone plays as the installed game") {
    const Scratch scratch;
    scratch.write("sprites/bullets/orb.svg", "<svg width='8' height='8'/>");
    CHECK(run({"sim", "--ticks", "60", "--mod", to_utf8(scratch.path())}).out == run({"sim", "--ticks", "60"}).out);
}

TEST_CASE("sim warns once of a runaway pattern, and plays on") {
    const Scratch scratch;
    const std::string file =
        to_utf8(scratch.write("a.xml", "<bulletml><action label='top'><actionRef label='top'/></action></bulletml>"));
    const Outcome outcome = run({"sim", "--mod", file, "--ticks", "900"});
    CHECK(outcome.status == 0);
    CHECK(mentions(outcome.out, R"("ticks": 900)"));
    CHECK(outcome.err.starts_with(file + ":1: runaway pattern"));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

TEST_CASE("a mod skips the menus, even one that is named like a command") {
    const auto command = std::get<PlayCommand>(parse_command_line({"--mod", "new"}));
    CHECK(command.mods == std::vector<std::filesystem::path>{"new"});
    CHECK(command.skip_menus);
    CHECK_FALSE(command.mode_given);
}

}  // namespace turncoat

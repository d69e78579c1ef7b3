// The shipped assets as a whole, and what is said when one of them is missing.
#include "content/content.hpp"

#include "core/file.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"

namespace turncoat {

TEST_CASE("the shipped content loads, with its screens, scenery and titles") {
    const Content content{Vfs(TURNCOAT_TEST_ASSETS)};
    const StageDef& first = *find_named(content.gameplay.definitions->modes, "campaign")->stages.at(0);
    CHECK_FALSE(first.spawns.empty());
    CHECK_FALSE(content.strings.at("stages", first.name).empty());
    CHECK_FALSE(content.scenery(first).root.children.empty());
    CHECK_FALSE(content.screen("title").root.children.empty());
    CHECK_THROWS_WITH(content.screen("credits-2"), doctest::Contains("screens/credits-2.tmx: is missing"));
}

TEST_CASE("whatever the game will need is asked for when it loads") {
    const Scratch scratch;
    std::filesystem::copy(from_utf8(TURNCOAT_TEST_ASSETS), scratch.path(), std::filesystem::copy_options::recursive);
    const Vfs files(scratch.path());
    std::string expected;
    SUBCASE("an image, at the line that names it") {
        scratch.write("ships/new.toml", "version = 1\n[hostile]\nsprite = 'new.svg'");
        expected = files.describe("ships/new.toml") + ":3: there is no file " + files.describe("new.svg");
    }
    SUBCASE("the title of a hull that can be turned") {
        scratch.write("ships/new.toml", files.read("ships/wasp.toml"));
        expected = files.describe("strings/en.toml") + ": 'hulls.new' is missing";
    }
    SUBCASE("a class that a screen can use") {
        scratch.write("screens/new.tmx", "<map><objectgroup>\n<object type='sond'/></objectgroup></map>");
        expected = files.describe("screens/new.tmx") + ":2: unknown class 'sond'; did you mean 'sound'?";
    }
    SUBCASE("the rules") {
        std::filesystem::remove(scratch.path() / "rules.toml");
        expected = files.describe("rules.toml") + ": ";
    }
    CHECK_THROWS_WITH_AS(Content{files}, doctest::Contains(expected.c_str()), Error);
}

TEST_CASE("a folder that is not there is an error") {
    const Scratch scratch;
    CHECK_THROWS_WITH(Vfs(scratch.path() / "assets"), doctest::Contains("assets: is not a folder"));
}

}  // namespace turncoat

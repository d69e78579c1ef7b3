// Files as people save them, files past the limits, and files that reach for what is not theirs.
#ifndef _WIN32
#include <sys/stat.h>
#endif

#include "content/mod_bench.hpp"
#include "content/parse/config_value.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

using namespace std::string_literals;

const std::string joined = "caf\u00e9";
const std::string apart = "cafe\u0301";

std::string text_in(std::string_view toml) {
    try {
        return parse_toml(toml, "f").items.at(0).as_text();
    } catch (const Error& error) {
        return error.what();
    }
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8U);
    }
    return bytes;
}

Mod open_zip(const ModBench& bench, const Archive& files) {
    return open_mod(bench.scratch.write("mod.zip", write_zip(files)));
}

}  // namespace

TEST_CASE("TOML reads the same however it was saved") {
    CHECK(text_in("\xef\xbb\xbf# hi\r\na = 'x'\r\n") == "x");
    CHECK(text_in("# hi\ra = 'x'") == "x");
    CHECK(text_in(utf16(u"\ufeffa = 'caf\u00e9 \U0001f680'\r\n", false)) == joined + " \U0001f680");
    CHECK(text_in(utf16(u"a = 'x'", true)) == "x");
    CHECK(text_in("# \x92\x65\x96\x8b\x83\x5c\na = 'x # y' # \x93\x47") == "x # y");
    CHECK(text_in("a = '" + apart + "'") == joined);
    CHECK(text_in("a\u00a0= \"\"\"1\n# 2\\\"\"\"\"") == "1\n# 2\"");
    CHECK(parse_toml(apart + " = 1", "f").items.at(0).key == joined);
}

TEST_CASE("backslashes in a path are slashes, and stay escapes in other text") {
    CHECK(text_in(R"(a = "patterns\turret\new.xml")") == "patterns/turret/new.xml");
    CHECK(text_in(R"(a = "art\\caf\u00e9.svg")") == "art/" + joined + ".svg");
    CHECK(text_in(R"(a = "one\ntwo")") == "one\ntwo");
}

TEST_CASE("text that could only be guessed at is refused at its line") {
    CHECK(text_in("# ok\r\na = 'caf\xe9'") == "f:2: this text is not Unicode; save the file as UTF-8");
    CHECK(text_in("a = \u201cx\u201d").starts_with("f:1: '\u201c' can stand only between plain quotes"));
}

TEST_CASE("an accent matches whether or not it is joined to its letter") {
    const ModBench bench;
    bench.write(apart + "/1.svg", blank_svg);
    bench.write("2" + joined + ".svg", blank_svg);
    bench.ship(apart, "'" + joined + "/1.svg'");
    bench.ship("other", "'2" + apart + ".svg'");
    CHECK(bench.complaint() == "no complaint");
    CHECK(find_named(bench.gameplay().definitions->hulls, joined) != nullptr);
    CHECK(normal_name("\u304b\u3099\u1112\u1161\u11ab") == "\u304c\ud55c");
}

TEST_CASE("a zip reads the same whichever system made it") {
    const ModBench bench;
    const Mod mod = open_zip(bench, {{"My Mod\\mod.toml", "version = 1\ntitle = 'Zipped'"},
                                     {"./My Mod/art/caf\x82.svg", "from DOS"},
                                     {"My Mod/" + apart + ".svg", "from macOS"},
                                     {"My Mod/ships/._a.toml", ""},
                                     {"__MACOSX/My Mod/mod.toml", ""}});
    CHECK(mod.title == "Zipped");
    CHECK(mod.files.list("", "") == std::vector{"art/" + joined + ".svg", joined + ".svg", "mod.toml"s});
    CHECK(open_zip(bench, {{"ships/a.toml", ""}}).files.exists("ships/a.toml"));
    CHECK_THROWS_WITH(open_zip(bench, {{"a/mod.toml", ""}, {"b/mod.toml", ""}}),
                      doctest::Contains("one mod at a time"));
    CHECK_THROWS_WITH(open_zip(bench, {{"photo.jpg", ""}}), doctest::Contains("is not a mod"));
}

TEST_CASE("no path leads out of a mod") {
    const ModBench bench;
    bench.scratch.write("secret.svg", blank_svg);
    for (const std::string path :
         {"../secret.svg", "art/../../secret.svg", "..\\secret.svg", "/secret.svg", "C:\\a.svg"}) {
        bench.ship("x", "'" + path + "'");
        CHECK(bench.complaint() == "ships/x.toml:3: '" + path + "' lies outside the game's files");
        CHECK_THROWS_WITH(open_zip(bench, {{"mod.toml", ""}, {path, ""}}), doctest::Contains("lies outside the zip"));
    }
    CHECK_FALSE(bench.files().exists("../secret.svg"));
}

#ifndef _WIN32
TEST_CASE("a link is followed only while it stays inside the mod") {
    const ModBench bench;
    bench.ship("x", "'art/a.svg'");
    std::filesystem::create_symlink(bench.write("real/a.svg", blank_svg).parent_path(), bench.folder() / "art");
    CHECK(bench.complaint() == "no complaint");
    CHECK(bench.report().empty());

    std::filesystem::remove(bench.folder() / "art");
    std::filesystem::create_symlink(bench.scratch.write("mod-2/a.svg", blank_svg).parent_path(),
                                    bench.folder() / "art");
    CHECK(bench.complaint() == "art/a.svg: is reached by a link that does not stay inside the mod");
}

TEST_CASE("a pipe is refused, not waited for") {
    const ModBench bench;
    const std::filesystem::path pipe = bench.folder() / "rules.toml";
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    CHECK(bench.complaint() == "rules.toml: is not a plain file");
    CHECK_THROWS_WITH(open_mod(pipe), doctest::Contains("is not a plain file"));
}
#endif

TEST_CASE("what is past a limit is refused, and the limit is named") {
    const ModBench bench;
    std::string expected;
    SUBCASE("a file") {
        std::filesystem::resize_file(bench.write("ships/x.toml", ""), content_limits::file_bytes + 1);
        expected = "ships/x.toml: is too large: the limit is 64 MiB";
    }
    SUBCASE("a TOML file") {
        bench.toml("ships/x.toml", std::string(content_limits::toml_bytes, ' '));
        expected = "ships/x.toml: is too large: the limit for TOML is 1 MiB";
    }
    SUBCASE("nesting") {
        std::string key = "a";
        for (int i = 0; i < 100'000; ++i) key += ".a";
        bench.toml("rules.toml", key + " = 1");
        expected = "rules.toml:2: tables and lists are nested more than 32 deep";
    }
    SUBCASE("a PNG, from its header alone") {
        bench.write("a.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x27\x10"s);
        expected = "a.png: is 10000 x 10000, and an image may have at most";
    }
    SUBCASE("an SVG") {
        bench.write("a.svg", "<svg width='100%' viewBox='0 0 20000 1'/>");
        expected = "a.svg: is 20000 x 1, and an image may have at most 16384 pixels a side";
    }
    SUBCASE("spawns") {
        std::string map =
            "<map width='30' height='40' tilewidth='16' tileheight='16'>"
            "<properties><property name='scroll' value='1'/></properties><objectgroup>";
        for (int i = 0; i < 21; ++i)
            map += "<object type='wasp'><properties><property name='count' value='1000'/></properties></object>";
        bench.write("stages/harbour.tmx", map + "</objectgroup></map>");
        expected = "stages/harbour.tmx: has more than 20000 spawns";
    }
    CHECK(bench.complaint().substr(0, expected.size()) == expected);
}

TEST_CASE("a zip that would unpack to too much is refused from its list of contents") {
    std::string zip = write_zip({{"mod.toml", "version = 1"}});
    const std::size_t top_byte_of_size = zip.find("PK\x01\x02") + 27;
    zip[top_byte_of_size] = 0x40;
    const ModBench bench;
    CHECK(bench.report(bench.scratch.write("big.zip", zip)) ==
          "big.zip: is too large: it would unpack to over 256 MiB\n");
}

}  // namespace turncoat

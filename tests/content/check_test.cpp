// Every problem is reported, once, and nothing that merely follows from one.
#include <algorithm>

#include "content/mod_bench.hpp"

namespace turncoat {
namespace {

using namespace std::string_literals;

// Just the `file:line` of each line of a report.
std::string places(std::string_view report) {
    std::string found;
    for (; !report.empty(); report.remove_prefix(report.find('\n') + 1)) {
        found.append(found.empty() ? "" : " ").append(report.substr(0, report.find(": ")));
    }
    return found;
}

std::string stage_with(const std::string& objects) {
    return "<map width='30' height='80' tilewidth='16' tileheight='16'>"
           "<properties><property name='scroll' value='1'/></properties><objectgroup>\n" +
           objects + "</objectgroup></map>";
}

}  // namespace

TEST_CASE("a carrier, a thief and a boss's attacks are refused what could not work") {
    const std::string boss = "speed = 1\n[hostile]\nsprite = 'sprites/ships/corvette.svg'\ncontroller = 'patrol'\n";
    const std::string attack =
        "[[attack]]\nname = 'broadside'\nhealth = 9\n"
        "weapon = { pattern = 'patterns/wasp.xml', bullet = 'orb' }\n";
    for (const auto& [text, complaint] : {
             std::pair{attack + "part = 'tail'", "no [[part]] of this boss has the name 'tail'"},
             {attack + "copies = 5", "'copies' needs 'recruits'"},
             {"[launch]\nhull = 'turret'\nevery = 9\npath = [[0, 9]]", "'turret' needs [friendly] and a hostile"},
             {"[launch]\nhull = 'wasp'\nevery = 9\npath = []", "'path' needs at least one point"},
             {"[theft]\nevery = 9", "'width'"},
             {"[perks]\npulse = 9", "'pulse_every'"},
         }) {
        const ModBench bench;
        bench.toml("ships/odd.toml", boss + text);
        const std::string said = bench.complaint();
        CHECK_MESSAGE((said.starts_with("ships/odd.toml:") && said.find(complaint) != std::string::npos), said);
    }
}

TEST_CASE("the game's own assets are clean, and so is the starter mod") {
    const ModBench bench;
    const std::filesystem::path assets = from_utf8(TURNCOAT_TEST_SOURCES).parent_path() / "assets";
    CHECK(bench.report(assets) == "");
    CHECK(bench.report(assets / "starter") == "");
}

TEST_CASE("every mistake in a file is reported") {
    const ModBench bench;
    bench.toml("ships/x.toml", R"(helth = 3
        slots = 9
        drop = 'powr'
        hitbox = { radus = 3 }
        [hostile]
        sprite = 'gone.svg'
        weapon = { pattern = 'gone.xml', bullet = 'orbs' })");
    CHECK(bench.report() ==
          "ships/x.toml:2: unknown key 'helth'; did you mean 'health'?\n"
          "ships/x.toml:3: 'slots' is 9, and must be from 1 to 4\n"
          "ships/x.toml:4: unknown pickup 'powr'; did you mean 'power'?\n"
          "ships/x.toml:5: 'radius' is missing; is 'radus' meant to be it?\n"
          "ships/x.toml:7: there is no file gone.svg\n"
          "ships/x.toml:8: there is no file gone.xml\n"
          "ships/x.toml:8: unknown bullet 'orbs'; did you mean 'orb'?\n");
}

TEST_CASE("mistakes in the manifest, rules, modes, patterns and stages are all reported together") {
    const ModBench bench;
    bench.toml("mod.toml", "titel = 'A'\nmode = 'campain'");
    bench.toml("rules.toml", "charge.full = 0\nheat.rize = 1\nboss.recruit_path = []");
    bench.toml("modes.toml", "campaign.stages = ['moon', 'harbour']\ncampaign.start = [9, 999]");
    bench.write("patterns/wasp.xml",
                "<bulletml><action label='top'>\n<wiat/>\n<wait>1 +</wait>\n<fireRef label='a'/>\n"
                "<fire><bulet/></fire></action></bulletml>");
    bench.write(
        "stages/harbour.tmx",
        stage_with("<object type='wosp'/>\n<object type='wasp'><properties>\n"
                   "<property name='count' value='0'/>\n<property name='sped' value='1'/></properties></object>"));
    CHECK(places(bench.report()) ==
          "mod.toml:2 mod.toml:3 modes.toml:2 modes.toml:3 "
          "patterns/wasp.xml:2 patterns/wasp.xml:3 patterns/wasp.xml:4 patterns/wasp.xml:5 "
          "rules.toml:2 rules.toml:3 rules.toml:4 stages/harbour.tmx:2 stages/harbour.tmx:4 stages/harbour.tmx:5");
}

TEST_CASE("one mistake is one problem, however much depends on it") {
    const ModBench bench;
    const auto spoil = [&bench](const std::string& path, const std::string& from, const std::string& to) {
        std::string text = bench.base.read(path);
        bench.write(path, text.replace(text.find(from), from.size(), to));
    };
    SUBCASE("a hull that stages and bosses use") {
        spoil("ships/wasp.toml", "=", "");
    }
    SUBCASE("a part") {
        spoil("ships/turret.toml", "[hostile]", "[hostle]");
    }
    SUBCASE("a speed that a controller needs") {
        spoil("ships/wasp.toml", "speed", "sped");
    }
    SUBCASE("a weapon that the other side inherits") {
        spoil("ships/wasp.toml", "weapon", "wepon");
    }
    SUBCASE("a bullet that hulls fire") {
        bench.toml("bullets.toml", "orb.radius = -1");
    }
    SUBCASE("a stage's scroll") {
        spoil("stages/harbour.tmx", "name=\"scroll\"", "name=\"scrol\"");
    }
    SUBCASE("a file of new bullets") {
        bench.toml("bullets.toml", "[spark");
        spoil("ships/wasp.toml", "needle", "spark");
    }
    SUBCASE("a file of new modes") {
        bench.toml("modes.toml", "[rush");
        bench.toml("mod.toml", "mode = 'rush'");
    }
    const std::string report = bench.report();
    CAPTURE(report);
    CHECK(std::ranges::count(report, '\n') == 1);
}

TEST_CASE("what cannot be drawn of an SVG is reported at its line, and what can is not") {
    const ModBench bench;
    bench.write("a.svg", R"svg(<svg width="8" height="8">
        <text>A</text>
        <use href="#a"/>
        <path style="fill: #fff; filter: url(#f)"/>
        <path clip-path="url(#c)"/>
        <path mask="url(#m)"/>
        <g opacity="0.5"><path d="M0 0h8v8z" fill="url(#g)" stroke="tomato" mask="none"/></g>
        <linearGradient id="g" x2="0.5"/><filter id="unused"/></svg>)svg");
    CHECK(places(bench.report()) == "a.svg:2 a.svg:3 a.svg:4 a.svg:5 a.svg:6");
}

TEST_CASE("a damaged file is reported though nothing uses it") {
    const ModBench bench;
    const std::string png = "\x89PNG\r\n\x1a\n\0\0\0\0IEND\xae\x42\x60\x82"s;
    const std::string ogg = bench.base.read("sounds/hit.ogg");
    bench.write("whole.png", png);
    bench.write("notes.txt", "anything at all");
    bench.write("source/sketch.svg", "<svg");
    bench.write("a.png", png.substr(0, png.size() - 1));
    bench.write("b.png", png.substr(0, png.size() - 1) + 'x');
    bench.write("c.svg", "<svg><g>");
    bench.write("d.wav", "RIFF\x24\x10\0\0WAVEdata\0\x10\0\0"s);
    bench.write("e.ogg", ogg.substr(0, ogg.size() / 2));
    bench.write("f.xml", "<bulletml><fire/></bulletml>");
    bench.write("g.tsx", "<tileset><image source='gone.png'/></tileset>");
    bench.write("h.toml", "a = ");
    bench.write("stages/spare.tmx", stage_with("<object type='wosp'/>"));
    CHECK(places(bench.report()) ==
          "a.png b.png c.svg:1 d.wav e.ogg f.xml:1 g.tsx:1 h.toml:1 stages/spare.tmx:2 stages/spare.tmx");
}

TEST_CASE("a file that the game would pass over gets a warning") {
    const ModBench bench;
    bench.toml("rule.toml", "");
    CHECK(bench.report() == "rule.toml: warning: nothing reads this file; is it meant to be rules.toml?\n");
}

TEST_CASE("a runaway is found by running the pattern, and an endless one that waits is left alone") {
    const ModBench bench;
    bench.write("late.xml",
                "<bulletml><action label='top'><wait>900</wait><fire><bullet><action>\n"
                "<repeat><times>$rank * "
                "1e8</times><action><wait>0</wait></action></repeat></action></bullet></fire></action></bulletml>");
    bench.write("patient.xml",
                "<bulletml><action label='top'><wait>1</wait><actionRef label='top'/></action></bulletml>");
    CHECK(places(bench.report()) == "late.xml:2");
}

TEST_CASE("letter case that would fail on another system is reported") {
    const ModBench bench;
    bench.write("art/Ship.svg", blank_svg);
    bench.ship("x", "'art/ship.svg'");
    CHECK(
        bench.report() ==
        "ships/x.toml:3: 'art/ship.svg' differs in letter case from the file 'art/Ship.svg'; write it the same way\n");

    // In a zip, since not every disk can hold these.
    const Archive files{{"Rules.toml", "version = 1"},
                        {"A.svg", blank_svg},
                        {"a.svg", blank_svg},
                        {"sprites/bullets/Orb.svg", blank_svg}};
    CHECK(places(bench.report(bench.scratch.write("z.zip", write_zip(files)))) ==
          "z.zip/Rules.toml z.zip/a.svg z.zip/sprites/bullets/Orb.svg");
}

TEST_CASE("one file is checked with what it names, in the mod around it") {
    const ModBench bench;
    bench.write("own.svg", blank_svg);
    bench.write("worded.svg", "<svg><text/></svg>");
    bench.ship("good", "'own.svg'");
    bench.ship("bad", "'worded.svg'\nwepon = 1");
    CHECK(bench.report(bench.folder() / "ships/good.toml") == "");
    CHECK(places(bench.report(bench.folder() / "ships/bad.toml")) == "ships/bad.toml:4 worded.svg:1");
}

TEST_CASE("a file in no mod is checked as a part of the game") {
    const ModBench bench;
    const auto check = [&bench](const char* name, std::string_view text) {
        return places(bench.report(bench.scratch.write(name, text)));
    };
    CHECK(check("wasp.toml", bench.base.read("ships/wasp.toml")) == "");
    CHECK(check("hull.toml", "version = 1\nhostile.sprite = 'gone.svg'") == "hull.toml:2");
    CHECK(check("loop.xml", endless_pattern) == "loop.xml:2");
    CHECK(check("map.tmx", stage_with("<object type='wosp'/>")) == "map.tmx:2");
    CHECK(check("notes.txt", "") == "notes.txt");
    CHECK(places(bench.report(bench.scratch.path() / "absent")) == "absent");
}

}  // namespace turncoat

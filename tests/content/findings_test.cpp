// What loads and plays, and is still not what its author meant.
#include <array>

#include "content/mod_bench.hpp"

namespace turncoat {
namespace {

std::string stage_of_layers(const std::string& layers) {
    return "<map width='30' height='50' tilewidth='16' tileheight='16'><properties><property name='scroll' value='1'/>"
           "</properties>\n" +
           layers + "</map>";
}

std::string slip(const std::string& text) {
    try {
        parse_toml(text, "a");
    } catch (const Error& error) {
        return error.what();
    }
    return "none";
}

void check_mentions(const std::string& report, std::initializer_list<const char*> parts) {
    for (const char* part : parts) CHECK_MESSAGE(report.find(part) != std::string::npos, part, " in ", report);
    CHECK_MESSAGE(std::ranges::count(report, '\n') == std::ssize(parts), report);
}

}  // namespace

TEST_CASE("a slip in TOML is explained in plain words") {
    const auto cases = std::to_array<std::pair<const char*, const char*>>({
        {"title = My Mod", R"(a:1: text goes in quotes; write title = "My Mod")"},
        {"a = 1\nground = True", "a:2: write ground = true, in lower case"},
        {"ground = no", "a:1: write ground = false, in lower case"},
        {"speed = .5", "a:1: write this number as speed = 0.5"},
        {"speed = 1,5", "a:1: a number has no comma"},
        {"reload = 2s", "a:1: a number takes no unit or sign after it; write reload = 2"},
        {"tint = #ff0000", "a:1: 'tint' has no value; a colour goes in quotes"},
        {"health: 5", "a:1: write = between"},
        {"health 5", "a:1: this line needs an ="},
        {"health = 5;", "a:1: take out the ;"},
        {"health = 5 // tough", "a:1: a comment starts with #"},
        {"a = 1\na = 2", "a:2: 'a' is set twice"},
        {"[a]\n[a]", "a:2: [a] is there twice"},
        {"[hostile", "a:1: the closing ] is missing"},
        {"first volley = 5", "a:1: a key has no spaces"},
        {"title = \"Reef\nb = 1", "a:1: a \" is missing"},
        {"weapon = { reload = 5,\n damage = 1 }", "a:1: the { of 'weapon' must be closed on the same line"},
        {"weapon = { bullet = orb, reload = 5 }", R"(a:1: text goes in quotes; write bullet = "orb")"},
        {"weapon = { reload = 5 damage = 1 }", "a:1: a comma is missing"},
        {"weapon = { reload = 5, }", "a:1: take out the comma"},
        {"stages = [reef]", "a:1: text in 'stages' goes in quotes"},
        {"stages = ['a'\nflagships = 1", "a:2: a list on or above this line lacks"},
    });
    for (const auto& one : cases) CHECK_MESSAGE(slip(one.first).starts_with(one.second), slip(one.first));
}

TEST_CASE("keys, strings and files that can never act are warned of, after the errors, and the mod still plays" *
          doctest::test_suite("slow")) {
    const ModBench bench;
    bench.toml("ships/wasp.toml",
               "extends = 'wasp'\nhunts = 2\nhostile.weapon = [{ pattern = 'patterns/a.xml', bullet = 'orb' }]\n"
               "ace.on_sacrifice = { effect = 'charge', amount = 5 }");
    bench.write("patterns/a.xml", "<bulletml><action label='top'><fire><bullet/></fire></action></bulletml>");
    bench.toml("strings/en.toml", "story.harbor = 'x'\nhud.stage = 'LEVEL {wert}'\nrecruits.kestrel = 'x'");
    bench.write("rules.toml.txt", "");
    bench.write("music/flats.mp3", "");
    bench.write("music/gorg.ogg", bench.base.read("sounds/hit.ogg"));
    check_mentions(bench.report(),
                   {"wasp.toml:3: warning: 'hunts' does nothing", "wasp.toml:4: warning: with no 'reload'",
                    "wasp.toml:5: warning: 'charge' gives nothing", "is it meant to be 'story.harbour'?",
                    "should have the blanks {value}", "is it meant to be rules.toml?",
                    "flats.mp3: warning: nothing plays", "meant to be gorge.ogg?"});

    bench.write("patterns/z.xml", "<bulletml><action label='Top'/></bulletml>");
    CHECK(
        bench.report().starts_with("patterns/z.xml: does nothing: it needs an <action> whose label starts with 'top'"));
    CHECK(bench.complaint() == "no complaint");
}

TEST_CASE("what looks one way in Tiled and plays another is reported, and a designer's note is not") {
    const ModBench bench;
    bench.write("stages/harbour.tmx", stage_of_layers(R"(<objectgroup>
        <object id="1" name="wasp"><polyline points="0,0 0,300"/></object>
        <object id="2" type="wasp" x="800"><properties><property name="Note" value="too hard?"/></properties></object>
        <object id="3" type="wasp" x="800"><polyline points="0,0 -900,300"/></object></objectgroup>
        <objectgroup visible="0"><object id="4" type="wasp" x="9"/></objectgroup>
        <objectgroup mode="screen"/>)"));
    check_mentions(bench.report(), {":3: warning: 'wasp' is this object's name", ":4: warning: this wasp never enters",
                                    ":6: warning: this wasp is hidden", ":7: the blend mode 'screen'"});
    CHECK(bench.complaint() == "no complaint");
}

TEST_CASE("a layer's blend mode and an object's opacity are drawn") {
    const ModBench bench;
    bench.write("stages/harbour.tmx",
                stage_of_layers("<group mode='add'><objectgroup><object id='1' opacity='0.5'/></objectgroup></group>"));
    const Content content(bench.files());
    const LayoutNode& object = content.scenery(*find_named(content.gameplay.definitions->stages, "harbour"))
                                   .root.children[0]
                                   .children[0]
                                   .children[0];
    CHECK(object.look.blend == Blend::add);
    CHECK(object.pose.alpha == 0.5f);
}

TEST_CASE("the cause is named where a stage is saved as JSON or cannot be read, or a hull has only its changes") {
    const ModBench bench;
    bench.toml("modes.toml", "campaign.stages = ['reef', 'shoal']");
    bench.write("stages/reef.tmj", "{}");
    bench.write(
        "stages/shoal.tmx",
        stage_of_layers("<objectgroup><object id='1' type='wasp'><polygon points='0,0 9,9'/></object></objectgroup>"));
    bench.toml("ships/gnat.toml", "health = 500");
    check_mentions(bench.report(), {"stages/reef.tmj is saved as JSON", "reef.tmj: warning: JSON",
                                    "a polygon cannot be flown", "add extends = \"gnat\""});
}

}  // namespace turncoat

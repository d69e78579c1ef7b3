// Tiled maps read as screens, and the strings that they show.
#include "content/layout/layout.hpp"

#include "content/content_fixture.hpp"

namespace turncoat {
namespace {

class LayoutFixture : public ContentFixture {
public:
    LayoutFixture() {
        write("art/dot.svg", "").write("beep.wav", "");
        write("art/set.tsx",
              "<tileset objectalignment='center'>\n<tile id='4'><image source='dot.svg' width='10' "
              "height='20'/></tile></tileset>");
        write("strings/en.toml",
              "version = 1\n[format]\nthousands = '.'\nduration = '{minutes}m{seconds}'\n[menu]\ngo = 'GO'");
    }

    Strings strings() const { return Strings(files()); }

    /// `layers` start on line 2.
    Layout screen(const std::string& layers) {
        write("screens/s.tmx",
              "<map width='4' height='3' tilewidth='16' tileheight='10'><tileset firstgid='1' "
              "source='../art/set.tsx'/>\n" +
                  layers + "</map>");
        return make_layout(tiled::read_map(files(), "screens/s.tmx"), files(), strings());
    }

    LayoutNode node(const std::string& object) {
        return screen("<objectgroup>" + object + "</objectgroup>").root.children.at(0).children.at(0);
    }

    std::string node_complaint(const std::string& object) {
        return complaint([&] { node(object); });
    }
};

std::string with(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

}  // namespace

TEST_CASE("layers become a tree of named groups and pictures") {
    const Layout layout = LayoutFixture().screen(R"(
        <group name="sky" offsetx="1.5" opacity="0.5" visible="0" tintcolor="#ff8000">
          <imagelayer name="stars" parallaxy="0.25" repeatx="1" tintcolor="#80ffff">
            <image source="../art/dot.svg" width="10" height="20"/>
            <properties><property name="drift_y" value="2"/></properties>
          </imagelayer>
        </group>)");
    CHECK(layout.size == Vec2{64, 30});
    const LayoutNode& sky = layout.root.children.at(0);
    CHECK(sky.name == "sky");
    CHECK(sky.offset == Vec2{1.5f, 0});
    CHECK(sky.pose.alpha == 0.5f);
    CHECK_FALSE(sky.pose.visible);

    const LayoutNode& stars = sky.children.at(0);
    CHECK(stars.file == "art/dot.svg");
    CHECK(stars.parallax == Vec2{1, 0.25f});
    CHECK(stars.repeat_x);
    CHECK(stars.drift == Vec2{0, 2});
    CHECK(stars.look.tint == Tint::all({128, 128, 0}));
}

TEST_CASE("a tile object is a picture, scaled and flipped as in Tiled") {
    const LayoutNode picture = LayoutFixture().node("<object gid='2147483653' x='7' y='8' width='20' height='10'/>");
    CHECK(picture.type == LayoutNode::Type::picture);
    CHECK(picture.offset == Vec2{7, 8});
    CHECK(picture.look.anchor == Anchor::centre);
    CHECK(picture.look.flip == Flip::horizontal);
    CHECK(picture.pose.scale == Vec2{2, 0.5f});
}

TEST_CASE("a picture held by another anchor stays where Tiled shows it") {
    CHECK(LayoutFixture().node("<object gid='5' x='50' y='50'>" + with("anchor", "topleft") + "</object>").offset ==
          Vec2{45, 40});
}

TEST_CASE("text takes its style from the map and its words from the strings file") {
    const LayoutNode text =
        LayoutFixture().node("<object x='10' width='100' height='20'>" + with("string", "menu.go") +
                             "<text pixelsize='12' bold='1' halign='right' valign='center'>sample</text></object>");
    CHECK(text.text == "GO");
    CHECK(text.style.size == 12);
    CHECK(text.style.bold);
    CHECK(text.look.anchor == Anchor::right);
    CHECK(text.offset == Vec2{110, 10});
}

TEST_CASE("text with neither a name nor a string shows its own words") {
    CHECK(LayoutFixture().node("<object><text>Dock 9</text></object>").text == "Dock 9");
    CHECK(LayoutFixture().node("<object name='score'><text>12,345</text></object>").text.empty());
}

TEST_CASE("the classes that Tiled's project has for pictures and text are not spawns") {
    CHECK(LayoutFixture().node("<object class='picture' gid='5'/>").type == LayoutNode::Type::picture);
    CHECK(LayoutFixture().node("<object class='text'><text/></object>").type == LayoutNode::Type::text);
}

TEST_CASE("a sound's file may be typed from the top of the assets, or chosen in Tiled") {
    LayoutFixture studio;
    CHECK(studio.node("<object class='sound'>" + with("file", "beep.wav") + "</object>").file == "beep.wav");
    CHECK(studio.node("<object class='sound'>" + with("file", "../beep.wav' type='file") + "</object>").file ==
          "beep.wav");
}

TEST_CASE("copies make a grid under the object's name") {
    const LayoutNode grid = LayoutFixture().node(R"(<object name="pips" gid="5" x="3"><properties>
        <property name="copies" value="5"/><property name="across" value="2"/>
        <property name="step_x" value="10"/><property name="step_y" value="20"/></properties></object>)");
    CHECK(grid.name == "pips");
    CHECK(grid.offset == Vec2{3, 0});
    REQUIRE(grid.children.size() == 5);
    CHECK(grid.children[3].offset == Vec2{10, 20});
}

TEST_CASE("copies of copies are refused before they can fill the memory") {
    const std::string hundred = with("copies", "100");
    const std::string layers =
        "<group>" + hundred + "<objectgroup>" + hundred + "<object>" + hundred + "</object></objectgroup></group>";
    LayoutFixture fixture;
    CHECK(fixture.complaint([&] { fixture.screen(layers); }) ==
          "screens/s.tmx:2: a map's 'copies' may make 500000 pieces in all");
}

TEST_CASE("objects draw from the top down unless their layer says otherwise, and spawns and paths not at all") {
    const auto names = [](const std::string& order) {
        const Layout layout = LayoutFixture().screen(
            "<objectgroup " + order +
            "><object name='a' y='9'/><object name='b' y='1'/><object name='c' type='wasp'/><object "
            "name='d'><polyline points='0,0 1,1'/></object></objectgroup>");
        std::string all;
        for (const LayoutNode& node : layout.root.children.at(0).children) all += node.name;
        return all;
    };
    CHECK(names("") == "ba");
    CHECK(names("draworder='index'") == "ab");
}

TEST_CASE("a mistake in a screen is found at its line") {
    LayoutFixture studio;
    CHECK(studio.node_complaint("<object>" + with("string", "menu.og") + "<text/></object>") ==
          "screens/s.tmx:2: the strings file has no 'menu.og'");
    CHECK(studio.node_complaint("<object>" + with("alfa", "1") + "</object>") ==
          "screens/s.tmx:2: unknown key 'alfa'; did you mean 'alpha'?");
    CHECK(studio.node_complaint("<object>" + with("tint", "red") + "</object>") ==
          "screens/s.tmx:2: 'tint' is 'red', and must be a colour like \"#62e6f7\"");
    CHECK(studio.node_complaint("<object type='sound'>" + with("file", "boop.wav") + "</object>") ==
          "screens/s.tmx:2: there is no file boop.wav");
    studio.change("art/set.tsx", "dot.svg", "gone.svg");
    CHECK(studio.node_complaint("<object gid='5'/>") == "art/set.tsx:2: there is no file art/gone.svg");
}

TEST_CASE("numbers and times are written as the strings file says") {
    const Strings strings = LayoutFixture().strings();
    CHECK(strings.number(999) == "999");
    CHECK(strings.number(1'284'650) == "1.284.650");
    CHECK(strings.number(-100'000) == "-100.000");
    CHECK(strings.duration(65 * 60 + 59) == "1m05");
}

TEST_CASE("blanks are filled once, and anything else in braces stays") {
    CHECK(fill_placeholders("{a}, {b} and {a}", {{"a", "{b}"}, {"b", "2"}}) == "{b}, 2 and {b}");
    CHECK(fill_placeholders("{c} {} {{a}} {a", {{"a", "1"}}) == "{c} {} {1} {a");
}

TEST_CASE("a missing or mistyped string is an error that names the file") {
    LayoutFixture studio;
    CHECK(studio.complaint([&] { studio.strings()["menu.stop"]; }) == "strings/en.toml: 'menu.stop' is missing");
    studio.change("strings/en.toml", "'GO'", "60");
    CHECK(studio.complaint([&] { studio.strings(); }) == "strings/en.toml:6: 'go' must be text in quotes");
}

}  // namespace turncoat

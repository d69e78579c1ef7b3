// Tile layers, tilesets and templates, as Tiled saves them.
#include "content/tiled/tiled.hpp"

#include "content/content_fixture.hpp"
#include "content/gameplay/stage_objects.hpp"
#include "content/parse/table_reader.hpp"
#include "content/tiled/tile_placement.hpp"
#include "support/pictures.hpp"

namespace turncoat {
namespace {

using Cells = std::vector<std::uint32_t>;

/// A map of 2 x 2 cells of 10 pixels, with a sheet of four tiles.
class Cartographer : public ContentFixture {
public:
    Cartographer() {
        write("sheet.bmp", plain_bmp(20, 20));
        tileset("");
    }

    void tileset(const std::string& inside) {
        write("set.tsx", "<tileset tilewidth='10' tileheight='10'><image source='sheet.bmp'/>" + inside + "</tileset>");
    }

    /// `layers` start on line 2.
    tiled::Map map(const std::string& layers, const std::string& attributes = "") {
        write("m.tmx", "<map width='2' height='2' tilewidth='10' tileheight='10' " + attributes +
                           "><tileset firstgid='1' source='set.tsx'/>\n" + layers + "</map>");
        return tiled::read_map(files(), "m.tmx");
    }

    std::string refusal(const std::string& layers) {
        return complaint([&] { map(layers); });
    }
};

std::string layer(const std::string& data, const std::string& size = "width='2' height='2'") {
    return "<layer " + size + "><data" + data + "</data></layer>";
}

std::string csv(const std::string& cells) {
    return layer(" encoding='csv'>" + cells);
}

std::vector<Sprite> placed(const tiled::Map& map, const Rect& view = {{-500, -500}, {500, 500}}, int time = 0) {
    std::vector<Sprite> sprites;
    tiled::place_tiles(*map.root.layers.at(0).grid, {}, view, time, [&](const Sprite& one) { sprites.push_back(one); });
    return sprites;
}

}  // namespace

TEST_CASE("every form of tile data gives the same cells") {
    for (const char* data : {" encoding='csv'>\r\n1,0,\r\n2147483650, 4\r\n",
                             "><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='4'/>",
                             " encoding='base64'>\n  AQAAAAAAAAACAACABAAAAA==\n",
                             " encoding='base64' compression='zlib'>eJxjZIAAJgaGBhYgDQACwACI",
                             " encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGFiANAHz6cj4QAAAA"}) {
        CAPTURE(data);
        CHECK(Cartographer().map(layer(data)).root.layers.at(0).grid->cells == Cells{1, 0, 0x80000002, 4});
    }
}

TEST_CASE("tile data that is damaged, or in a form that is not read, is refused at its line") {
    Cartographer maps;
    CHECK(maps.refusal(csv("1,2,3")) == "m.tmx:2: the layer's size calls for 4 tiles here, and there are 3");
    CHECK(maps.refusal(csv("1,2,x,4")) == "m.tmx:2: 'x' is not a tile's number");
    CHECK(maps.refusal(csv("1,2,3,5")) == "m.tmx:2: no tileset has tile 5");
    CHECK(maps.refusal(layer(" encoding='base64'>!")).ends_with("it is not base64"));
    CHECK(maps.refusal(layer(" encoding='base64' compression='zlib'>eJxj")).ends_with("it cannot be unpacked"));
    CHECK(maps.refusal(layer(" encoding='base64' compression='zstd'>AAAA")).ends_with("Base64 (zlib compressed)"));
}

TEST_CASE("a map past a limit is refused before its data is unpacked") {
    Cartographer maps;
    CHECK(
        maps.refusal(layer(" encoding='csv'>1", "width='100000' height='100000'")).ends_with("16000000 cells in all"));
    CHECK(
        maps.refusal(
                layer(" encoding='base64' compression='zlib'>eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"))
            .ends_with("4 tiles here, and there are more"));
    std::string many;
    for (int i = 0; i <= 2000; ++i) many += "<group/>";
    CHECK(maps.refusal(many) == "m.tmx:2: a map may have 2000 layers");
}

TEST_CASE("an infinite map is as large as the blocks that have tiles in them") {
    const tiled::Map map =
        Cartographer().map(layer(" encoding='csv'><chunk x='-2' y='16' width='2' height='1'>0,3</chunk>"
                                 "<chunk x='40' y='0' width='1' height='1'>0</chunk>"),
                           "infinite='1'");
    CHECK(map.bounds == Rect{{-160, 160}, {0, 320}});
    CHECK(placed(map).at(0).position == Vec2{-5, 165});
}

TEST_CASE("tiles are placed in the map's render order, and only where the view is") {
    Cartographer maps;
    const auto frames = [&](const std::string& order, const Rect& view) {
        std::string all;
        for (const Sprite& one : placed(maps.map(csv("1,2,3,4"), "renderorder='" + order + "'"), view)) {
            all += std::to_string(one.look.frame);
        }
        return all;
    };
    CHECK(frames("right-down", {{0, 0}, {20, 20}}) == "0123");
    CHECK(frames("left-down", {{0, 0}, {20, 20}}) == "1032");
    CHECK(frames("right-up", {{0, 0}, {20, 20}}) == "2301");
    CHECK(frames("right-down", {{11, 0}, {20, 9}}) == "1");
}

TEST_CASE("a tile larger than the grid stands on its cell, and is drawn when only its top is in view") {
    Cartographer maps;
    maps.write("tree.svg", "<svg viewBox='0 0 20 60'/>");
    maps.write("set.tsx", "<tileset><tileoffset x='1' y='2'/><tile id='7'><image source='tree.svg'/></tile></tileset>");
    CHECK(placed(maps.map(csv("0,0,8,0")), {{0, -50}, {5, -35}}).at(0).position == Vec2{11, -8});

    maps.change("set.tsx", "<tileset>", "<tileset tilerendersize='grid'>");
    CHECK(placed(maps.map(csv("0,0,8,0"))).at(0).pose.scale == Vec2{0.5f, 1 / 6.0f});
}

TEST_CASE("an animated tile shows each frame for its duration, and starts again") {
    Cartographer maps;
    maps.tileset(
        "<tile id='0'><animation><frame tileid='2' duration='100'/><frame tileid='3' "
        "duration='50'/></animation></tile>");
    const tiled::Map map = maps.map(csv("1,0,0,0"));
    for (const auto& [time, frame] : {std::pair(0, 2), {99, 2}, {100, 3}, {149, 3}, {150, 2}}) {
        CHECK(placed(map, {{}, {9, 9}}, time).at(0).look.frame == frame);
    }
}

TEST_CASE("an object takes from its template what it does not say, and its tile from the template's own tileset") {
    Cartographer maps;
    maps.write("t/ship.svg", "<svg width='8px' height='6'/>");
    maps.write("t/ships.tsx", "<tileset><tile id='0'><image source='ship.svg'/></tile></tileset>");
    maps.write("t/drone.tx", R"(<template><tileset firstgid="1" source="ships.tsx"/>
        <object class="drone" name="plain" gid="1" rotation="90"><properties>
        <property name="health" value="5"/><property name="speed" value="1"/></properties></object></template>)");
    const tiled::Map map = maps.map(R"(<objectgroup><object template="t/drone.tx" name="lead" x="3" y="4">
        <properties><property name="speed" value="2"/></properties></object></objectgroup>)");
    const tiled::Object& object = map.root.layers.at(0).objects.at(0);
    CHECK(object.type == "drone");
    CHECK(object.name == "lead");
    CHECK(object.rotation == 90);
    CHECK(object.size == Vec2{8, 6});
    CHECK(object.stamp.value_or(tiled::PlacedTile{}).tile->image.path == "t/ship.svg");
    TableReader fields(object.properties);
    CHECK(fields.integer("health", {0, 9}) == 5);
    CHECK(fields.integer("speed", {0, 9}) == 2);
    CHECK(maps.refusal("<objectgroup><object template='gone.tx'/></objectgroup>") ==
          "m.tmx:2: there is no file gone.tx");
}

TEST_CASE("tiles leave no trace in the stage that a replay carries") {
    const std::string spawn = "<objectgroup><object type='drone' gid='2' x='5' y='15'/></objectgroup>";
    const std::string point = "<objectgroup><object type='drone' x='10' y='10'/></objectgroup>";
    Cartographer maps;
    CHECK(write_reduced_stage(maps.map(csv("1,2,3,4") + spawn)) == write_reduced_stage(maps.map(point)));
}

TEST_CASE("every hull that a stage can spawn has a template that shows its sprite, and a class in the project") {
    const Vfs shipped(TURNCOAT_TEST_ASSETS);
    const std::string project = shipped.read("turncoat.tiled-project");
    const std::shared_ptr<const Definitions> definitions = load_gameplay(shipped).definitions;
    std::size_t kinds = definitions->pickups.size() - 1;  // The coin of a cash-in is not for placing.
    for (const HullKind& hull : definitions->hulls) {
        if (!hull.hostile) continue;
        ++kinds;
        CAPTURE(hull.name);
        const std::string map =
            "<map><objectgroup><object template='templates/" + hull.name + ".tx'/></objectgroup></map>";
        const tiled::Map read = tiled::read_map(shipped.with(Vfs("mod", {{"m.tmx", map}})), "m.tmx");
        const tiled::Object& object = read.root.layers.at(0).objects.at(0);
        const tiled::PlacedTile stamp = object.stamp.value_or(tiled::PlacedTile{});
        REQUIRE(stamp.tile);
        CHECK(object.type == hull.name);
        CHECK(stamp.tile->image.look.image == hull.hostile->look.image);
        CHECK(stamp.tile->image.size == object.size);
        CHECK(project.find("\"name\": \"" + hull.name + "\"") != std::string::npos);
    }
    CHECK(shipped.list("templates", ".tx").size() == kinds);
}

}  // namespace turncoat

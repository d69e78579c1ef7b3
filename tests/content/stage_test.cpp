// Tiled maps read as stages.
#include "content/content_fixture.hpp"

namespace turncoat {
namespace {

std::string property(const std::string& name, const std::string& value) {
    return "<property name='" + name + "' value='" + value + "'/>";
}

std::string object(const std::string& attributes, const std::string& properties = "", const std::string& shape = "") {
    return "<object " + attributes + "><properties>" + properties + "</properties>" + shape + "</object>\n";
}

/// Keeps alive the definitions that its spawns point into.
struct Played {
    explicit Played(const std::string& objects, const std::string& tilesets = "")
        : definitions(ContentFixture().stage(objects, tilesets).load()), spawns(definitions->stages.at(0).spawns) {}

    std::shared_ptr<const Definitions> definitions;
    std::vector<Spawn> spawns;
};

std::string complaint(const std::string& objects, const std::string& tilesets = "") {
    return ContentFixture().stage(objects, tilesets).complaint();
}

const std::string drone = "type='drone' x='100' y='800'";
const std::string hook = "<polyline points='0,0 0,100 50,100'/>";

}  // namespace

TEST_CASE("a spawn comes when scrolling brings it to just above the field, or at once if it starts in view") {
    const Played stage(object("id='1' " + drone) + object("id='2' class='drone' x='7' y='1100'") +
                       object("id='3' " + drone, property("enter_at", "100")) + object("id='4' x='1' y='1'"));
    REQUIRE(stage.spawns.size() == 3);
    CHECK(stage.spawns[0].tick == 0);
    CHECK(stage.spawns[0].position == Vec2{7, 100});
    CHECK(stage.spawns[1].tick == 80);
    CHECK(stage.spawns[1].position == Vec2{100, -40});
    CHECK(stage.spawns[2].tick == 150);
    CHECK(stage.spawns[2].position == Vec2{100, 100});
}

TEST_CASE("one object can be a whole wave") {
    const Played stage(object(drone, property("count", "3") + property("interval", "15") + property("spacing", "-20")));
    REQUIRE(stage.spawns.size() == 3);
    CHECK(stage.spawns[2].tick == 110);
    CHECK(stage.spawns[2].position.x == 60);
}

TEST_CASE("an object's name and properties override its hull") {
    const Played stage(object("name='ace' " + drone, property("health", "9") + property("speed", "0.5") +
                                                         property("harmless", "true") + property("drop", "power") +
                                                         property("mirrored", "true")));
    const SpawnOverrides& overrides = stage.spawns.at(0).overrides;
    CHECK(overrides.name == Name("ace"));
    CHECK(overrides.health == 9);
    CHECK(overrides.speed == 0.5f);
    CHECK(overrides.harmless == true);
    CHECK(overrides.drop->name == "power");
    CHECK(overrides.mirrored);
}

TEST_CASE("a squadron is one spawn with wingmen, and needs a light hull that can be turned") {
    const auto harbour = [](const std::string& spawn, const std::string& properties = "") {
        const Archive map{
            {"stages/harbour.tmx",
             "<map orientation='orthogonal' width='30' height='80' tilewidth='16' tileheight='16'><properties>" +
                 property("scroll", "1") + properties + "</properties><objectgroup>" + spawn + "</objectgroup></map>"}};
        return load_gameplay(Vfs(TURNCOAT_TEST_ASSETS).with(Vfs("mod", map))).definitions;
    };
    const auto squadron = [](const std::string& hull) {
        return object("type='" + hull + "' x='1' y='1'", property("squadron", "5"));
    };
    CHECK(harbour(squadron("wasp"))->stages.front().spawns.at(0).overrides.wingmen == 4);
    for (const char* hull : {"bulwark", "mimic", "corvette"})
        CHECK_THROWS_WITH(harbour(squadron(hull)), doctest::Contains("a squadron needs a light hull"));

    SUBCASE("a spawn can fire another pattern, if it has a weapon") {
        const std::string pattern = property("pattern", "patterns/tender.xml");
        const auto all = harbour(object("type='wasp' x='1' y='1'", pattern));
        const WeaponKind* weapon = all->stages.front().spawns.at(0).overrides.weapon;
        REQUIRE(weapon != nullptr);
        CHECK(weapon->pattern ==
              find_named(all->hulls, "tender")->hostile.value_or(HullLoadout{}).weapon.value_or(WeaponKind{}).pattern);
        CHECK_THROWS_WITH(harbour(object("type='corvette' x='1' y='1'", pattern)),
                          doctest::Contains("no hostile 'weapon'"));
    }
    SUBCASE("a stage's fleet is read as it is typed") {
        const auto all = harbour(squadron("wasp"), property("fleet", " wasp:ace ,lancer"));
        const std::vector<FleetEntry>& fleet = all->stages.front().fleet;
        REQUIRE(fleet.size() == 2);
        CHECK(to_text(fleet[0]) + " " + to_text(fleet[1]) == "wasp:ace lancer");
        CHECK_THROWS_WITH(harbour(squadron("wasp"), property("fleet", "wasp, lancr")),
                          doctest::Contains("harbour.tmx:1: unknown hull 'lancr'"));
    }
}

TEST_CASE("a spawn is at the middle of its object, as Tiled shows it") {
    const std::string tiles =
        "<tileset firstgid='1'><tile id='0'><image source='a.svg' width='20' height='10'/></tile></tileset>";
    const auto middle = [&](const std::string& attributes) {
        return Played(object("type='drone' x='100' y='1100' " + attributes), tiles).spawns.at(0).position;
    };
    CHECK(middle("width='20' height='10'") == Vec2{110, 105});
    CHECK(middle("width='20' height='10' rotation='90'") == Vec2{95, 110});
    CHECK(middle("gid='1'") == Vec2{110, 95});
    CHECK(middle("gid='2147483649'") == Vec2{110, 95});
}

TEST_CASE("a layer's offset moves its spawns") {
    const Played stage("</objectgroup><group offsetx='5'><objectgroup offsetx='0.5' offsety='-20'>" + object(drone) +
                       "</objectgroup></group><objectgroup>");
    CHECK(stage.spawns.at(0).position.x == 105.5f);
    CHECK(stage.spawns.at(0).tick == 90);
}

TEST_CASE("an object takes its tile's class and properties, where it has none of its own") {
    const std::string tiles = "<tileset firstgid='1'><tile id='7' type='drone'><properties>" + property("health", "5") +
                              property("speed", "3") +
                              "</properties><image source='a.svg' width='8' height='8'/></tile></tileset>";
    const Played stage(object("gid='8' x='100' y='800'", property("speed", "4")), tiles);
    CHECK(stage.spawns.at(0).overrides.health == 5);
    CHECK(stage.spawns.at(0).overrides.speed == 4.0f);
}

TEST_CASE("a polyline is flown with its corners rounded, except the one at which it pauses") {
    const Played stage(object("id='1' " + drone, "", hook) + object("id='2' " + drone, property("pause", "30"), hook));
    const std::vector<Path::Point>& smooth = stage.spawns.at(0).overrides.path->points;
    CHECK(smooth.front().at == Vec2{});
    CHECK(smooth.back().at == Vec2{50, 100});
    CHECK(std::ranges::count(smooth, Vec2{0, 100}, &Path::Point::at) == 0);

    const std::vector<Path::Point>& halting = stage.spawns.at(1).overrides.path->points;
    CHECK(halting.at(1).at == Vec2{0, 100});
    CHECK(halting.at(1).pause == 30);
    CHECK(halting.at(0).to_pause == 100);
}

TEST_CASE("a spawn may fly another object's polyline, turned as Tiled shows it") {
    const Played stage(object("id='1' " + drone, property("path", "9")) + object("id='9' rotation='90'", "", hook));
    CHECK(stage.spawns.at(0).overrides.path->points.back().at == Vec2{-100, 50});
}

TEST_CASE("a stage may spawn pickups, which take none of a ship's properties") {
    CHECK(std::holds_alternative<const PickupKind*>(Played(object("type='power'")).spawns.at(0).kind));
    CHECK(complaint(object("type='power'", property("health", "3")))
              .starts_with("stages/test.tmx:2: unknown key 'health'"));
}

TEST_CASE("a stage cannot spawn what could not be played") {
    CHECK(complaint(object("type='dron'")) == "stages/test.tmx:2: unknown kind 'dron'; did you mean 'drone'?");
    CHECK(complaint(object("type='orb'")) ==
          "stages/test.tmx:2: 'orb' is a bullet, and a stage spawns only ships and pickups");
    CHECK(complaint(object("type='hero'")) == "stages/test.tmx:2: 'hero' needs [hostile] to be spawned by a stage");

    ContentFixture shop;
    shop.ship("rock", "hostile = { sprite = 'a.svg' }").stage(object("type='rock'"));
    CHECK(shop.complaint() ==
          "stages/test.tmx:2: 'rock' has no hostile 'controller', so it would never come into view");
    shop.stage(object(drone)).change("stages/test.tmx", "value='2'", "value='0'");
    CHECK(shop.complaint() ==
          "stages/test.tmx:2: the map's 'scroll' is too slow for this object ever to come into view");
}

TEST_CASE("a mistake in an object is found at its line") {
    CHECK(complaint(object(drone, "\n" + property("cuont", "3"))) ==
          "stages/test.tmx:3: unknown key 'cuont'; did you mean 'count'?");
    CHECK(complaint(object(drone, property("speed", "1,5"))) ==
          "stages/test.tmx:2: 'speed' must be a number from 0.05 to 100");
    CHECK(complaint(object("x='left'")).starts_with("stages/test.tmx:2: 'x' must be a number"));
    CHECK(complaint(object(drone, property("path", "9"))) ==
          "stages/test.tmx:2: 'path' must point at a polyline, and object 9 is not one");
    CHECK(complaint(object(drone, property("pause_at", "3"), hook)) ==
          "stages/test.tmx:2: 'pause_at' is 3, and must be from 0 to 2");
    CHECK(complaint(object(drone, "", "<polyline points='0,0'/>")) ==
          "stages/test.tmx:2: a polyline needs at least two points");
    CHECK(complaint(object("gid='5'")) == "stages/test.tmx:2: no tileset has tile 5");
    CHECK(complaint("<object>").starts_with("stages/test.tmx:2: malformed XML"));
    CHECK(complaint("", "<tileset firstgid='1' source='../gone.tsx'/>") ==
          "stages/test.tmx:1: there is no file gone.tsx");
}

TEST_CASE("what Tiled can do and the game cannot is refused, with what to change") {
    const auto whole = [](std::string_view map) { return ContentFixture().write("stages/test.tmx", map).complaint(); };
    CHECK(complaint(object(drone, "", "<polygon points='0,0 1,1 2,0'/>")) ==
          "stages/test.tmx:2: a polygon cannot be flown; draw a polyline, which is left open");
    CHECK(whole("<map orientation='isometric'/>").ends_with("set Map Properties > Orientation"));
    CHECK(whole(" {}").ends_with("choose File > Save As, and the .tmx, .tsx or .tx format"));
    CHECK(whole("<tileset/>") == "stages/test.tmx:1: is not a Tiled map: it must start with <map>");
    CHECK(whole("<map/>") == "stages/test.tmx:1: 'scroll' is missing");
}

TEST_CASE("a lesson takes the spawns that name it, and mistakes in either are explained") {
    const std::string lesson =
        object("id='1' name='aim' type='lesson'", property("goal", "kills") + property("count", "3"));
    const Played stage(lesson + object("id='2' " + drone, property("lesson", "aim")) + object("id='3' " + drone));
    const std::vector<Lesson>& lessons = stage.definitions->stages.at(0).lessons;
    REQUIRE(lessons.size() == 1);
    CHECK(lessons[0].count == 3);
    CHECK(lessons[0].spawns.size() == 1);
    CHECK(stage.spawns.size() == 1);

    CHECK(complaint(lesson + object(drone, property("lesson", "aims"))).ends_with("did you mean 'aim'?"));
    CHECK(complaint(object("name='aim' type='lesson'", property("goal", "kils"))).ends_with("did you mean 'kills'?"));
    CHECK(complaint(lesson + lesson).ends_with("a lesson needs a name of its own"));
}

}  // namespace turncoat

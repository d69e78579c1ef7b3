// The TOML files: ships, bullets, pickups, rules and modes.
#include "content/content_fixture.hpp"

namespace turncoat {
namespace {

const std::string hostile = "\nhostile = { sprite = 'a.svg' }";
const std::string attack = "\n[[attack]]\nname = 'a'\nhealth = 9\nweapon = { pattern = 'one.xml', bullet = 'orb' }";

std::string ship_complaint(const std::string& body) {
    return ContentFixture().ship("x", body).complaint();
}

/// What is said about the changed line itself, after its file and number.
std::string line_complaint(const std::string& path, std::string_view from, std::string_view to) {
    ContentFixture shop;
    const std::string place = path + ":" + std::to_string(shop.change(path, from, to)) + ": ";
    const std::string message = shop.complaint();
    return message.starts_with(place) ? message.substr(place.size()) : "elsewhere: " + message;
}

}  // namespace

TEST_CASE("a ship's file becomes a hull") {
    const auto definitions = ContentFixture()
                                 .ship("deep/x", R"(
        health = 70
        slots = 2
        speed = 1.5
        ground = true
        drop = "power"
        engines = [[1, 2]]
        hitbox = { box = [10, 20], offset = [0, -4], radius = 5 }
        part = [{ hull = "drone", name = "nose", offset = [0, 9], layer = -1 }]
        [hostile]
        sprite = { image = "art/../x.svg", columns = 4, frame = 3, tint = "#80ff0000", blend = "add" }
        controller = "mirror"
        weapon = { pattern = "one.xml", bullet = "orb", reload = 30, muzzle = 6 }
        [friendly]
        sprite = "y.svg"
        weapon = { bullet = "shot", damage = 8 })")
                                 .load();
    const HullKind& hull = *find_named(definitions->hulls, "x");
    CHECK(hull.health == 70);
    CHECK(hull.heavy());
    CHECK(hull.speed == 1.5f);
    CHECK(hull.ground);
    CHECK(hull.drop->name == "power");
    CHECK(hull.engines.at(0) == Vec2{1, 2});
    CHECK(hull.hitbox.half_size == Vec2{5, 10});
    CHECK(hull.parts.at(0).hull->name == "drone");
    CHECK(hull.parts.at(0).name == Name("nose"));

    const HullLoadout armada = hull.hostile.value_or(HullLoadout{});
    CHECK(armada.controller == ControllerKind::mirror);
    CHECK(armada.look.image == Name("x.svg"));
    CHECK(armada.look.frame == 3);
    CHECK(armada.look.tint == Tint::all({255, 0, 0, 128}));

    const WeaponKind turned = hull.friendly.value_or(HullLoadout{}).weapon.value_or(WeaponKind{});
    CHECK(turned.pattern == &definitions->patterns.at(0));
    CHECK(turned.muzzle == 6);
    CHECK(turned.damage == 8);
}

TEST_CASE("a file saved on Windows reads the same, and an editor's hidden files are passed over") {
    ContentFixture shop;
    shop.write("ships/x.toml", "\xef\xbb\xbfversion = 1\r\nhealth = 7\r\nhostile = { sprite = 'art\\a.svg' }\r\n");
    const auto definitions = shop.write("ships/.#x.toml", "junk").load();
    const HullKind& hull = *find_named(definitions->hulls, "x");
    CHECK(hull.health == 7);
    CHECK(hull.hostile.value_or(HullLoadout{}).look.image == Name("art/a.svg"));
}

TEST_CASE("a file must be TOML, of a version that this game reads") {
    CHECK(ship_complaint("\nhealth = = 3").starts_with("ships/x.toml:3: "));
    CHECK(ContentFixture().write("ships/x.toml", "").complaint() ==
          "ships/x.toml: 'version' is missing; start with version = 1");
    CHECK(line_complaint("modes.toml", "version = 1", "version = 2") ==
          "was written for a newer Turncoat: this one reads version 1");
}

TEST_CASE("a wrong value is named with its line and what would be right") {
    const auto problem = [](const std::string& line) { return ship_complaint(line + hostile); };
    CHECK(problem("helth = 3") == "ships/x.toml:2: unknown key 'helth'; did you mean 'health'?");
    CHECK(problem("slots = 9") == "ships/x.toml:2: 'slots' is 9, and must be from 1 to 4");
    CHECK(problem("slots = 1.5") == "ships/x.toml:2: 'slots' is 1.5, and must be a whole number");
    CHECK(problem("speed = nan") == "ships/x.toml:2: 'speed' is nan, and must be from 0 to 100");
    CHECK(problem("speed = '1,5'") == "ships/x.toml:2: 'speed' must be a number from 0 to 100");
    CHECK(problem("ground = 1") == "ships/x.toml:2: 'ground' must be true or false");
    CHECK(problem("drop = 3") == "ships/x.toml:2: 'drop' must be text in quotes");
    CHECK(problem("drop = 2020-01-01").starts_with("ships/x.toml:2: 'drop' is a date"));
    CHECK(problem("engines = 3") == "ships/x.toml:2: 'engines' must be a list");
    CHECK(problem("engines = [1, 2]") == "ships/x.toml:2: 'engines' must be two numbers, like [12, -4]");
    CHECK(problem("hitbox = 3") == "ships/x.toml:2: 'hitbox' must be a table");
    CHECK(problem("hitbox = { radius = 300 }") == "ships/x.toml:2: 'radius' is 300, and must be from 0 to 200");
    CHECK(problem("hitbox = { radus = 3 }") == "ships/x.toml:2: 'radius' is missing; is 'radus' meant to be it?");
}

TEST_CASE("a ship may name only what exists") {
    const auto weapon = [](const std::string& keys) {
        return ship_complaint("[hostile]\nsprite = 'a.svg'\nweapon = { " + keys + " }");
    };
    CHECK(weapon("pattern = 'two.xml', bullet = 'orb'") == "ships/x.toml:4: there is no file two.xml");
    CHECK(weapon("pattern = '../one.xml'") == "ships/x.toml:4: '../one.xml' lies outside the game's files");
    CHECK(weapon("pattern = 'one.xml', bullet = 'orbs'") ==
          "ships/x.toml:4: unknown bullet 'orbs'; did you mean 'orb'?");
    CHECK(ship_complaint("part = [{ hull = 'drome' }]" + hostile) ==
          "ships/x.toml:2: unknown hull 'drome'; did you mean 'drone'?");
    CHECK(ship_complaint("hostile = { sprite = 'a.svg', controller = 'helm' }") ==
          "ships/x.toml:2: unknown controller 'helm'; expected one of: none, path, mirror, patrol, chase, script");
    CHECK(ContentFixture().ship("orb", hostile).complaint() == "ships/orb.toml: there is already a kind called 'orb'");
}

TEST_CASE("a bullet's label in a pattern must name a kind") {
    ContentFixture shop;
    shop.write("one.xml", "<bulletml><action label='top'>\n<fire><bullet label='lanse:'/></fire></action></bulletml>");
    CHECK(shop.ship("x", hostile + attack).complaint() == "one.xml:2: unknown bullet 'lanse'; did you mean 'lance'?");
}

TEST_CASE("a friendly weapon must say what damage it does, and a hostile one cannot") {
    const std::string side_def = " = { sprite = 'a.svg', weapon = { pattern = 'one.xml', bullet = 'orb'";
    CHECK(ship_complaint("friendly" + side_def + " } }") == "ships/x.toml:2: 'damage' is missing");
    CHECK(
        ship_complaint("hostile" + side_def + ", damage = 2 } }").starts_with("ships/x.toml:2: unknown key 'damage'"));
}

TEST_CASE("a hull that could not be played is refused") {
    CHECK(ship_complaint("") == "ships/x.toml: 'friendly' is missing");
    CHECK(ship_complaint("ground = true\nhostile = { sprite = 'a.svg', controller = 'mirror' }") ==
          "ships/x.toml: needs a 'speed' above 0, or it would never arrive");
    CHECK(ship_complaint("friendly = { sprite = 'a.svg' }" + hostile + attack) ==
          "ships/x.toml: a boss cannot have [friendly]; give it a 'captain', or give that to its parts");
    CHECK(ship_complaint("gun = [{ pattern = 'one.xml', bullet = 'shot', damage = 1 }]" + hostile) ==
          "ships/x.toml: a flagship, which has [[gun]], cannot have [hostile]");
    CHECK(ship_complaint(hostile + attack + "\nrecruits = ['hero']") ==
          "ships/x.toml:8: 'hero' needs [friendly] and a hostile 'controller' to be a recruit");
}

TEST_CASE("parts must make a tree of plain ships on one side") {
    ContentFixture shop;
    shop.ship("x", "part = [{ hull = 'y' }]" + hostile);
    CHECK(shop.ship("y", "part = [{ hull = 'x' }]" + hostile).complaint() ==
          "ships/x.toml: has over 200 parts, or is a part of itself");
    CHECK(shop.ship("y", hostile + attack).complaint() ==
          "ships/x.toml:2: 'y' is a boss or a flagship, so it cannot be a part");
    CHECK(shop.ship("y", "friendly = { sprite = 'a.svg' }").complaint() ==
          "ships/x.toml:2: 'y' needs [hostile] to be a part of this hull");
}

TEST_CASE("difficulties keep the order of their file") {
    CHECK(names_of(ContentFixture().load()->difficulties) ==
          std::vector<std::string>{"easy", "normal", "hard", "insane"});
}

TEST_CASE("a mistake in the rules, bullets or pickups is found at its line") {
    CHECK(line_complaint("rules.toml", "half_angle = 65", "half_angle = 650") ==
          "'half_angle' is 650, and must be from 0 to 180");
    CHECK(line_complaint("rules.toml", "farthest = 110", "farthest = 10") ==
          "'farthest' is 10, and must be from 40 to 10000");
    CHECK(line_complaint("rules.toml", "turning = 33", "turning = 133") ==
          "'turning' is 133, and must be from 0 to 100");
    CHECK(line_complaint("rules.toml", "[heat]", "[haet]") == "'heat' is missing; is 'haet' meant to be it?");
    CHECK(line_complaint("rules.toml", "extra_lives = ", "extra_lives = [9, 5] #")
              .starts_with("'extra_lives' is 5, and must be from 10"));
    CHECK(line_complaint("rules.toml", "recruit_path = ", "recruit_path = [[0, 0]] #") ==
          "'recruit_path' needs at least three points");
    CHECK(line_complaint("bullets.toml", "lance = true", "lance = 'yes'") == "'lance' must be true or false");
    CHECK(line_complaint("pickups.toml", "[power]", "[orb]") == "there is already a kind called 'orb'");
}

TEST_CASE("the rules must fit the ships") {
    ContentFixture shop;
    SUBCASE("each of two fleets has room for any hull") {
        const int line = shop.change("rules.toml", "slots = 8", "slots = 5");
        shop.change("ships/drone.toml", "speed", "slots = 3\nspeed");
        CHECK(shop.complaint() == "rules.toml:" + std::to_string(line) +
                                      ": 'slots' must be at least 6, so that each of two players has room for 'drone'");
    }
    SUBCASE("no second weapon of an ally fires the turn shot") {
        shop.change("ships/drone.toml", "sprite = 'b.svg'",
                    "sprite = 'b.svg', weapon = [{ pattern = 'one.xml', bullet = 'orb', damage = 1 }, "
                    "{ pattern = 'one.xml', bullet = 'turn-shot', damage = 1 }]");
        CHECK(shop.complaint().ends_with("'drone' fires 'turn-shot', and the turn shot needs a kind of its own"));
    }
    SUBCASE("no gun fires the turn shot") {
        shop.change("ships/hero.toml", "friendly",
                    "gun = [{ pattern = 'one.xml', bullet = 'turn-shot', damage = 1 }]\nfriendly");
        CHECK(shop.complaint().ends_with("'hero' fires 'turn-shot', and the turn shot needs a kind of its own"));
    }
}

TEST_CASE("a mode names its stages and flagships, and plays on the whole field unless it says otherwise") {
    const auto definitions = ContentFixture().load();
    const Mode& mode = definitions->modes.at(0);
    CHECK(mode.stages.at(0)->name == "test");
    CHECK(mode.flagships.at(0)->name == "hero");
    CHECK(mode.area == field);
    CHECK(mode.pace == 1);
}

TEST_CASE("a mode that could not be played is refused") {
    CHECK(line_complaint("modes.toml", "['test']", "[]") == "'stages' must name at least one");
    CHECK(line_complaint("modes.toml", "['test']", "['moon']") == "there is no file stages/moon.tmx");
    CHECK(line_complaint("modes.toml", "'hero'", "'drone'") == "'drone' has [hostile], so it cannot be a flagship");
    CHECK(line_complaint("modes.toml", "500]", "700]") == "'start' must lie where the player may go");
    CHECK(line_complaint("modes.toml", "[test]", "[test]\ncorner = [0, 80]") ==
          "'corner' and 'size' must keep within the 480 x 640 field");
}

}  // namespace turncoat

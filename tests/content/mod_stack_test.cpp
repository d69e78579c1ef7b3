// Mods that patch the game, and each other.
#include "content/mods/mod_stack.hpp"

#include "content/mod_bench.hpp"
#include "content/mods/clashes.hpp"

namespace turncoat {
namespace {

struct ModShelf {
    /// `body` follows the file's version.
    void toml(const std::string& path, const std::string& body) const { scratch.write(path, "version = 1\n" + body); }

    ModStack open(std::initializer_list<const char*> names) const {
        std::vector<std::filesystem::path> paths;
        for (const char* name : names) paths.push_back(scratch.path() / name);
        return ModStack::open(paths);
    }

    std::string records_of(std::initializer_list<const char*> names) const {
        static const Content game(base);
        ModStack stack = open(names);
        name_records(stack, game, stack.load(base));
        return stack.records;
    }

    Scratch scratch;
    Vfs base{from_utf8(TURNCOAT_TEST_ASSETS)};
};

const HullKind& hull_in(const LoadedGameplay& gameplay, std::string_view name) {
    return *find_named(gameplay.definitions->hulls, name);
}

}  // namespace

TEST_CASE_FIXTURE(ModShelf, "each mod's patch lies over the last, and a replay's copy needs none of them") {
    toml("a/ships/wasp.toml", "extends = 'wasp'\nhealth = 500\nscore = 7");
    toml("a/ships/hornet.toml",
         "extends = 'wasp'\nwithout = ['hostile.weapon', 'ace']\nspeed = 9\n"
         "friendly.weapon.pattern = 'patterns/wasp.xml'");
    toml("b/ships/wasp.toml", "extends = 'wasp'\nscore = 8\nhostile.weapon.reload = 11");
    const LoadedGameplay modded = open({"a", "b"}).load(base).gameplay;
    for (const LoadedGameplay& gameplay : {modded, load_gameplay(Vfs("replay", *modded.sources))}) {
        const HullKind& wasp = hull_in(gameplay, "wasp");
        CHECK(wasp.health == 500);
        CHECK(wasp.score == 8);
        CHECK(wasp.hostile.value_or(HullLoadout{}).weapon.value_or(WeaponKind{}).reload == 11);
        const HullKind& hornet = hull_in(gameplay, "hornet");
        CHECK(hornet.score == 8);
        CHECK(hornet.speed == 9);
        CHECK(hornet.turnable());
        CHECK_FALSE(hornet.hostile.value_or(HullLoadout{}).weapon);
    }
}

TEST_CASE("a hull that extends what it cannot is told why" * doctest::test_suite("slow")) {
    const auto complaint = [](const std::string& name, const std::string& body) {
        const ModBench bench;
        bench.toml("ships/" + name + ".toml", body);
        bench.toml("ships/z.toml", "extends = 'a'");
        return bench.complaint();
    };
    CHECK(complaint("a", "extends = 'wasb'") == "ships/a.toml:2: unknown hull 'wasb'; did you mean 'wasp'?");
    CHECK(complaint("a", "extends = 'a'") == "ships/a.toml:2: neither the game nor an earlier mod has a 'a' to extend");
    CHECK(complaint("a", "extends = 'z'").ends_with("these hulls extend each other in a circle"));
    CHECK(complaint("a", "extends = 'wasp'\nwithout = ['wings']") ==
          "ships/a.toml:3: 'wasp' has no 'wings' to go without");
    CHECK(complaint("a", "extends = 'wasp'\nsplits.hull = 'z'").find("would never stop splitting") !=
          std::string::npos);
}

TEST_CASE_FIXTURE(
    ModShelf, "two mods each add a hull to one class and place of the Expedition, and Practice gains a mod's stage" *
                  doctest::test_suite("slow")) {
    for (const char* name : {"a", "b"})
        toml(std::string(name) + "/ships/" + name + ".toml",
             "extends = 'wasp'\nclasses = ['gunner']\nplaces = ['harbour']");
    toml("a/modes.toml", "reef = { stages = ['harbour', 'reef'], flagships = ['kestrel'], start = [240, 550] }");
    scratch.write("a/stages/reef.tmx",
                  "<map width='30' height='40' tilewidth='16' tileheight='16'><properties>"
                  "<property name='scroll' value='1'/></properties></map>");
    const LoadedGameplay gameplay = open({"a", "b"}).load(base).gameplay;
    const Place& harbour = *find_named(gameplay.definitions->expedition.places, "harbour");
    for (const char* name : {"a", "b", "wasp"}) {
        CHECK(hull_in(gameplay, name).in_class(0));
        CHECK(std::ranges::count(harbour.hulls, &hull_in(gameplay, name)) == 1);
    }
    const Mode& practice = *find_named(gameplay.definitions->modes, "practice");
    CHECK(practice.stages.size() == find_named(gameplay.definitions->modes, "campaign")->stages.size() + 1);
    CHECK(practice.stages.back()->name == "reef");
}

TEST_CASE_FIXTURE(ModShelf,
                  "records go by the ids of the mods that change play, in any order, and art or words change none" *
                      doctest::test_suite("slow")) {
    toml("tough/mod.toml", "id = 'tough-1'\ntitle = 'Tough'");
    toml("tough/ships/wasp.toml", "extends = 'wasp'\nhealth = 500");
    toml("lives/rules.toml", "flagship.lives = 9");
    toml("paint/ships/wasp.toml", "extends = 'wasp'\nhostile.sprite = 'a.svg'");
    toml("paint/strings/en.toml", "hulls.wasp = 'Bee'");
    scratch.write("paint/a.svg", blank_svg);
    CHECK(records_of({"paint"}).empty());
    toml("noisy/upgrades.toml", "sound.damage = { times = 9 }");
    scratch.write("noisy/sprites/upgrades/sound.svg", blank_svg);
    CHECK(records_of({"noisy"}) == "noisy");
    CHECK(records_of({"tough", "paint"}) == "id:tough-1");
    CHECK(records_of({"lives", "tough"}) == "id:tough-1 / lives");
    CHECK_THROWS_WITH_AS(open({"tough", "tough"}), doctest::Contains("is the same mod as"), Error);
}

TEST_CASE_FIXTURE(ModShelf, "mods clash where one replaces the other's file or value, and nowhere else") {
    toml("a/rules.toml", "flagship.lives = 5\nfleet.slots = 6\ncharge.start = 9");
    toml("b/rules.toml", "flagship.lives = 7\nfleet.slots = 6");
    toml("a/ships/wasp.toml", "extends = 'wasp'\nhealth = 1");
    toml("b/ships/wasp.toml", "extends = 'wasp'\nscore = 1");
    for (const std::string mod : {"a", "b"}) {
        toml(mod + "/mod.toml", "title = '" + mod + "'");
        for (const char* file : {"/sprites/a.svg", "/README.md"}) scratch.write(mod + file, mod);
        scratch.write(mod + "/sprites/same.svg", blank_svg);
    }
    const ModStack stack = open({"a", "b"});
    std::string found;
    for (const Clash& clash : find_clashes(stack.mods))
        found += clash.winner->name + " over " + clash.loser->name + ", " + clash.what + "; ";
    CHECK(found == "b over a, rules.toml: flagship.lives; b over a, sprites/a.svg; ");
}

TEST_CASE("a zip with 64-bit sizes opens, and one with another compression names it") {
    const std::filesystem::path media = from_utf8(TURNCOAT_TEST_SOURCES) / "media";
    CHECK(open_mod(media / "zip64.zip").files.read("ships/dart.toml").find("[hostile]") != std::string::npos);
    CHECK_THROWS_WITH_AS(open_mod(media / "deflate64.zip"), doctest::Contains("is compressed by Deflate64"), Error);
}

TEST_CASE_FIXTURE(ModShelf, "a mod that was unpacked into a folder of its own is found, and opens") {
    toml("mods/reef/reef/mod.toml", "title = 'Reef'");
    scratch.write("mods/reef/__MACOSX/._reef", "");
    REQUIRE(find_mods(scratch.path() / "mods").size() == 1);
    CHECK(open({"mods/reef"}).titles() == "Reef");
}

}  // namespace turncoat

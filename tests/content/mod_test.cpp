// Opening a mod, and laying it over the game.
#include <set>

#include "content/limits.hpp"
#include "content/mod_bench.hpp"
#include "game/objects/factory.hpp"
#include "game/world.hpp"

namespace turncoat {
namespace {

World fight(const ModBench& bench, std::string_view pattern) {
    const Mod mod = open_mod(bench.scratch.write("spiral.xml", pattern));
    const Content content(bench.base.with(mod.files));
    return {content.gameplay.definitions, {.mode = mod.mode}};
}

int count_events(World& world, EventKind kind, int ticks) {
    int count = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        world.step({});
        for (const Event& event : world.events()) count += event.kind == kind ? 1 : 0;
    }
    return count;
}

}  // namespace

TEST_CASE("a hull with no turned sprite flies for you in a repainted copy of its own, facing up") {
    const ModBench bench;
    bench.write("dart.svg", blank_svg);
    bench.ship("dart", "'dart.svg'\n[friendly]\ncontroller = 'formation'");
    const LoadedGameplay gameplay = bench.gameplay();
    const SpriteDef look = find_named(gameplay.definitions->hulls, "dart")->look(Side::friendly);
    CHECK(look.image == recoloured(Name("dart.svg"), Recolour::turned));
    CHECK(look.flip == Flip::both);
    CHECK(bench.complaint() == "no complaint");
}

TEST_CASE("a mod's file replaces the game's, and the rest show through") {
    const ModBench bench;
    bench.write("sprites/bullets/orb.svg", blank_svg);
    CHECK(bench.files().read("sprites/bullets/orb.svg") == blank_svg);
    CHECK(bench.files().read("ships/wasp.toml") == bench.base.read("ships/wasp.toml"));
    CHECK(bench.files().list("sprites", ".svg") == bench.base.list("sprites", ".svg"));
}

TEST_CASE("a mod changes one number, or adds one table, without copying the rest") {
    const ModBench bench;
    bench.toml(
        "rules.toml",
        "flagship.lives = 7\n[difficulty.calm]\nrank = 0\nspeed = 0.1\ntop_speed = 1\nreaction = 9\nlance_warning = 9");
    bench.toml("bullets.toml",
               "[zed]\nsprite = 'z.svg'\nradius = 1\n[abc]\nsprite = 'a.svg'\nradius = 2\n[orb]\nradius = 9");
    bench.toml("modes.toml", "campaign.stages = ['harbour', 'harbour']");
    const LoadedGameplay installed = load_gameplay(bench.base);
    const LoadedGameplay modded = bench.gameplay();

    // What a replay carries must load alike with no mod there.
    for (const LoadedGameplay& gameplay : {modded, load_gameplay(Vfs("replay", *modded.sources))}) {
        const Definitions& all = *gameplay.definitions;
        CHECK(all.rules.flagship.lives == 7);
        CHECK(all.rules.flagship.edge == installed.definitions->rules.flagship.edge);
        CHECK(all.rules.score.extra_lives == installed.definitions->rules.score.extra_lives);
        CHECK(all.difficulties.back().speed == 0.1f);
        CHECK(find_named(all.bullets, "orb")->radius == 9);
        CHECK(all.bullets.back().name == "abc");
        CHECK(names_of(all.bullets) == names_of(modded.definitions->bullets));
        CHECK(find_named(all.modes, "campaign")->stages.size() == 2);
    }
}

TEST_CASE("a replay carries a pattern without its comments, and it flies the same") {
    const ModBench bench;
    const Mod mod = open_mod(bench.scratch.write("spiral.xml", R"(<?xml version="1.0" encoding="ISO-8859-1"?>
        <!-- A remark. -->
        <bulletml>
          <action label="top &amp; &quot;tail&quot;">
            <fire><direction>1<!-- A remark inside a number. -->7</direction><bullet/></fire>
            <wait>1<![CDATA[3]]> + 4 * $rand</wait>
            <actionRef label="top &amp; &quot;tail&quot;"/>
          </action>
        </bulletml>)"));
    const LoadedGameplay played = load_gameplay(bench.base.with(mod.files));
    for (const auto& [path, text] : *played.sources) CHECK(text.find("A remark") == std::string::npos);

    World original(played.definitions, {.mode = mod.mode});
    World carried(load_gameplay(Vfs("replay", *played.sources)).definitions, {.mode = mod.mode});
    int most = 0;
    for (int tick = 0; tick < 600; ++tick) {
        original.step({});
        carried.step({});
        most = std::max(most, carried.hostile_bullets);
    }
    CHECK(most > 3);
    CHECK(carried.hash() == original.hash());
}

TEST_CASE("a mod that changes nothing about the play leaves the gameplay's files byte for byte") {
    const ModBench bench;
    bench.write("rules.toml", bench.base.read("rules.toml") + "# and a remark\n");
    bench.toml("strings/en.toml", "hulls.wasp = 'Hornet'");
    CHECK(*bench.gameplay().sources == *load_gameplay(bench.base).sources);
    CHECK(bench.gameplay().sources->at("rules.toml") == bench.base.read("rules.toml"));
    const Content content(bench.files());
    CHECK(content.strings["hulls.wasp"] == "Hornet");
    CHECK(content.strings["hulls.lancer"] == "Lancer");
}

TEST_CASE("a mistake in a merged file is blamed on the mod's own line") {
    const ModBench bench;
    bench.toml("rules.toml", "[flagship]\nlives = 0");
    CHECK(bench.complaint() == "rules.toml:3: 'lives' is 0, and must be from 1 to 99");
}

TEST_CASE("a mod's hull with no title goes by its name") {
    const ModBench bench;
    bench.write("ships/hornet.toml", bench.base.read("ships/wasp.toml"));
    const Content content(bench.files());
    CHECK(content.strings["hulls.hornet"] == "hornet");
    CHECK(bench.report() == "strings/en.toml: warning: 'hornet' has no title under [hulls], so its name is shown\n");
}

TEST_CASE("the manifest gives a title and a mode, and a mod can do without one") {
    const ModBench bench;
    bench.toml("mod.toml", "title = 'Deep Water'\nmode = 'classic'\nauthor = 'A'");
    CHECK(open_mod(bench.folder()).title == "Deep Water");
    CHECK(open_mod(bench.folder()).mode == "classic");

    std::filesystem::remove(bench.folder() / "mod.toml");
    CHECK_THROWS_WITH(open_mod(bench.folder()), doctest::Contains("is not a mod"));
    bench.toml("modes.toml", "campaign.outro = 1\nrush.stages = ['harbour']");
    CHECK(open_mod(bench.folder() / "").title == "mod");
    CHECK(open_mod(bench.folder()).mode == "rush");
}

TEST_CASE("mods are found in a folder, and around a file") {
    const ModBench bench;
    const std::filesystem::path zip = bench.scratch.write("a.zip", "");
    const std::filesystem::path note = bench.scratch.write("notes/read-me.txt", "");
    bench.scratch.write("._a.zip", "");
    CHECK(find_mods(bench.scratch.path()) == std::vector{zip, bench.folder()});
    CHECK(find_mods(bench.scratch.path() / "absent").empty());
    CHECK(mod_folder_of(bench.write("art/deep/a.svg", "")) == bench.folder());
    CHECK_FALSE(mod_folder_of(note));
}

TEST_CASE("a bare pattern becomes a fight in which it is fired over and over") {
    World world = fight(ModBench(),
                        "<bulletml><action label='top'><fire><direction type='absolute'>90</direction>"
                        "<bullet label='lance:'/></fire></action></bulletml>");
    CHECK(count_events(world, EventKind::lance_warning, 600) > 5);
    CHECK(world.boss() != nullptr);
}

TEST_CASE("a bullet's label that starts with a file's name chooses no kind") {
    World world = fight(ModBench(),
                        "<bulletml><action label='top'><fire><bullet label='old/a.xml:b'/></fire></action></bulletml>");
    count_events(world, EventKind::runaway, 320);
    CHECK(world.stats.peak_bullets > 0);
}

TEST_CASE("a mistake in a bare pattern names the real file") {
    const ModBench bench;
    const std::string file = to_utf8(bench.scratch.path() / "spiral.xml");
    CHECK_THROWS_WITH(fight(bench, "<bulletml>\n<acton/></bulletml>"),
                      (file + ":2: unknown element 'acton'; did you mean 'action'?").c_str());
}

TEST_CASE("a runaway pattern is stopped and reported, its weapon rests, and the game goes on") {
    World world = fight(ModBench(), endless_pattern);
    CHECK(count_events(world, EventKind::runaway, 400) == 1);
    CHECK(world.last_runaway().find("spiral.xml:2: runaway pattern") != std::string::npos);
    CHECK(world.result == Result::running);
}

TEST_CASE("ten thousand shots in one tick are not a runaway") {
    World world = fight(ModBench(),
                        "<bulletml><action label='top'><repeat><times>10000</times><action><fire>"
                        "<direction type='sequence'>1</direction><bullet/></fire></action></repeat>"
                        "<wait>999</wait></action></bulletml>");
    CHECK(count_events(world, EventKind::runaway, 320) == 0);
    CHECK(world.stats.peak_bullets == 10'000);
}

TEST_CASE("a mod may fill the limit on kinds of bullet, which takes no room from hulls or pickups") {
    const ModBench bench;
    std::string text = "version = 1\n";
    const auto add = [&](std::size_t number) {
        text += "[b" + std::to_string(number) + "]\nsprite = 'sprites/bullets/orb.svg'\nradius = 3\n";
    };
    for (std::size_t i = bench.gameplay().definitions->bullets.size(); i < content_limits::kinds; ++i) add(i);
    bench.write("bullets.toml", text);
    CHECK(bench.gameplay().definitions->bullets.size() == content_limits::kinds);
    add(content_limits::kinds);
    bench.write("bullets.toml", text);
    CHECK_THROWS_WITH(bench.gameplay(), doctest::Contains("at most 2000 kinds"));
}

TEST_CASE("enemies and pickups past their limits do not appear") {
    World world = fight(ModBench(), endless_pattern);
    for (std::size_t i = 0; i < most_enemies + 5; ++i) spawn(world, "wasp", {});
    for (std::size_t i = 0; i < most_pickups + 5; ++i) spawn(world, "medal", {});
    CHECK(world.objects.size_after_commit<Enemy>() == most_enemies);
    CHECK(world.objects.size_after_commit<Pickup>() == most_pickups);
}

TEST_CASE_FIXTURE(ModBench, "a zip's title is read without unpacking its other files") {
    std::string zip = write_zip({{"a.txt", "0123456789"}, {"mod.toml", "version = 1\ntitle = 'Reef'"}});
    zip[zip.find("a.txt") + std::string_view("a.txt").size() + 2] ^= 0x55;
    const std::filesystem::path path = scratch.write("damaged.zip", zip);
    CHECK_THROWS_AS(open_mod(path), Error);
    CHECK(peek_at_mod(path).value_or(Mod{.files = Vfs("", {})}).title == "Reef");
}

TEST_CASE("the game's stages ask nothing of a mod's hull that it cannot do, and a replay of them loads") {
    const ModBench bench;
    const std::string enemy_only =
        "health = 9\nspeed = 1\nhitbox = { radius = 9 }\n[hostile]\nsprite = 'a.svg'\ncontroller = 'path'";
    bench.toml("ships/bulwark.toml", enemy_only);
    bench.toml("ships/wasp.toml", "slots = 2\n" + enemy_only + "\n[friendly]\ncontroller = 'formation'");

    const LoadedGameplay modded = bench.gameplay();
    for (const LoadedGameplay& gameplay : {modded, load_gameplay(Vfs("replay", *modded.sources))}) {
        std::set<std::string> in_squadrons;
        std::set<std::string> in_fleets;
        for (const StageDef& stage : gameplay.definitions->stages) {
            for (const FleetEntry entry : stage.fleet) in_fleets.insert(entry.hull->name);
            for (const Spawn& spawn : stage.spawns) {
                if (spawn.overrides.wingmen > 0) in_squadrons.insert(std::get<const HullKind*>(spawn.kind)->name);
            }
        }
        CHECK((in_squadrons.contains("lancer") && !in_squadrons.contains("wasp")));
        CHECK((in_fleets.contains("lancer") && !in_fleets.contains("bulwark")));
    }

    bench.write("stages/harbour.tmx",
                "<map orientation='orthogonal' width='1' height='1' tilewidth='480' tileheight='640'><properties>"
                "<property name='scroll' value='1'/><property name='fleet' value='bulwark'/></properties></map>");
    CHECK_THROWS_WITH(bench.gameplay(), doctest::Contains("cannot be in a fleet"));
}

TEST_CASE("a mod's own coin, or shot of a wasp, is not taken for the game's") {
    const ModBench bench;
    bench.toml("pickups.toml", "[coin]\nsprite = 'a.svg'\nradius = 9\nfall_speed = 1\nscore = 500");
    bench.ship("wasp-shot", "'a.svg'");
    const LoadedGameplay gameplay = bench.gameplay();
    CHECK(gameplay.definitions->rules.cash.value_or(CashRules{}).coin !=
          find_named(gameplay.definitions->pickups, "coin"));
}

}  // namespace turncoat

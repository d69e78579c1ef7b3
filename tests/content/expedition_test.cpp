// expedition.toml, upgrades.toml and waves.toml.
#include <algorithm>
#include <initializer_list>
#include <utility>

#include "content/gameplay/loader.hpp"
#include "content/mod_bench.hpp"
#include "game/expedition/boons.hpp"
#include "game/rules/stats.hpp"
#include "game/world.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

using ExpeditionMistakes = std::initializer_list<std::pair<const char*, const char*>>;

// Over only the files that a replay carries, which load much sooner than the whole game.
struct GameplayBench : ModBench {
    GameplayBench() { base = Vfs("game", *shipped_content().gameplay.sources); }
};

// Each mistake is a line of its own, so that one reading finds them all.
void check_each_line(const std::string& file, ExpeditionMistakes mistakes) {
    const GameplayBench bench;
    std::string text;
    for (const auto& mistake : mistakes) text += std::string(mistake.first) + '\n';
    bench.toml(file, text);

    const Vfs files = bench.files();
    Definitions definitions;
    Diagnostics diagnostics;
    Loader loader(files, definitions, &diagnostics);
    read_gameplay(loader);
    const std::vector<Diagnostic> found = diagnostics.sorted();
    REQUIRE(found.size() == mistakes.size());
    std::size_t index = 0;
    for (const auto& mistake : mistakes) {
        const std::string& message = found[index].message;
        INFO(message);
        CHECK(message.starts_with(files.describe(file) + ':' + std::to_string(index + 2) + ": " + mistake.second));
        ++index;
    }
}

// Answers every choice with its first option, so that it meets a fight.
void set_sail(const std::shared_ptr<const Definitions>& definitions) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        World world(definitions, {.mode = "expedition", .seed = seed});
        for (int tick = 0; tick < 300; ++tick) world.step({{PlayerInput::choosing(0)}});
        CHECK_FALSE(world.expedition()->route.empty());
    }
}

void check_words(const std::string& name, std::initializer_list<const char*> tables) {
    for (const std::string table : tables) {
        INFO(table, ".", name);
        CHECK(shipped_content().strings.find(table, name) != nullptr);
    }
}

void check_icon(const std::string& stem) {
    INFO(stem);
    CHECK(shipped_content().files.exists("sprites/" + stem + ".svg"));
}

}  // namespace

TEST_CASE("expedition: a mistake in an upgrade is named, with its file and line") {
    check_each_line(
        "upgrades.toml",
        {{"a.fire_rat = 1", "unknown key 'fire_rat'; did you mean 'fire_rate'?"},
         {"b.suits = 'gunnr'", "unknown class 'gunnr'; did you mean 'gunner'?"},
         {"c.to = 'alies'", "unknown to 'alies'; did you mean 'allies'?"},
         {"d.when = 'never'", "unknown when 'never'"},
         {"e.on_kill = { effect = 'explode' }", "unknown effect 'explode'"},
         {"f.on_kill = { effect = 'offer', amount = 1 }", "unknown effect 'offer'"},
         {"g.on_kill = { effect = 'consort', hull = 'wasq' }", "unknown hull 'wasq'"},
         {"h.on_kill = { effect = 'arc', amount = 1, radius = 9, count = 17 }",
          "'count' is 17, and must be from 1 to 16"},
         {"i.on_tick = { effect = 'safe', amount = 1, every = 0 }", "'every' is 0, and must be from 1"},
         {"j.pierce = 3", "'pierce' is 3, and must be from 0 to 2"},
         {"k.slots = 0.5", "'slots' is 0.5, and must be a whole number"},
         {"l.damage = { times = nan }", "'times' is nan"},
         {"m = { to = 'allies', pierce = 1 }", "a number of the whole fleet or of the enemy cannot have 'to'"},
         {"n = { when = 'focused', slots = 1 }", "'slots' cannot have 'when' or 'per'"},
         {"o.now = [{ effect = 'life', amount = -11 }]", "'amount' is -11, and must be from -10 to 10"},
         {"p.also = [{ rare = true }]", "unknown key 'rare'"},
         {"q = 1", "'q' must be a table"},
         {"r = { on_kill.effect = 'recruit', on_turn.effect = 'recruit', on_stop.effect = 'recruit', "
          "on_cash.effect = 'recruit', also = [{ on_loss.effect = 'recruit' }] }",
          "'r' may have at most 4 triggers"}});
}

TEST_CASE("expedition: a mistake in its rules is named, with its file and line") {
    check_each_line("expedition.toml",
                    {{"patrl = 1", "unknown key 'patrl'"},
                     {"offered = 0", "'offered' is 0, and must be from 1 to 8"},
                     {"drop = 'powr'", "unknown pickup 'powr'"},
                     {"classes.gunner.hulls = ['wasq']", "unknown hull 'wasq'"},
                     {"classes.odd.two = {}", "'four' is missing"},
                     {"places.harbour.acts = [1, 10]", "'acts' is 10, and must be from 1 to 9"},
                     {"places.flats.hulls = ['gnatt']", "unknown hull 'gnatt'"},
                     {"twists.odd.now = []", "unknown key 'now'"},
                     {"signals.odd.reply.now = [{ effect = 'wish' }]", "unknown effect 'wish'"},
                     {"fleets.odd.allies = ['lancr']", "unknown hull 'lancr'"},
                     {"feats.a = { counts = 'kils', at_least = 1 }", "unknown counts 'kils'"},
                     {"feats.b = { counts = 'class_hulls', class = 'gaurd', at_least = 1 }", "unknown class 'gaurd'"},
                     {"feats.c = { counts = 'kills', at_least = 1, upgrade = 'nothing' }", "unknown upgrade 'nothing'"},
                     {"act = [{ toughness = 1, rows = [['patrol', 'dock']] }]",
                      "'rows' must be 4 lists, each of 3 stops or more"}});
}

TEST_CASE("expedition: a mistake in a piece is named, with its file and line") {
    check_each_line(
        "waves.toml",
        {{"a = { for = 'tiny', length = 60 }", "unknown for 'tiny'"},
         {"b = { for = 'small', length = 59 }", "'length' is 59, and must be from 60 to 3600"},
         {"c = { for = 'small', length = 60, flights = [{ x = 9, cout = 2 }] }", "unknown key 'cout'"},
         {"d = { for = 'chaff', length = 60, flights = [{ x = 9 }] }", "'hull' is missing"},
         {"e = { for = 'chaff', length = 60, flights = [{ x = 9, hull = 'wasq' }] }", "unknown hull 'wasq'"},
         {"f = { for = 'small', length = 60, flights = [{ path = [[0, 0]] }] }", "a 'path' needs at least two points"},
         {"g = { for = 'small', length = 60, flights = [{ path = [[0, 0], [9, 9]], pause_at = 2 }] }",
          "'pause_at' is 2, and must be from 0 to 1"},
         {"h = { for = 'heavy', length = 60, flights = [{ x = 9, squadron = 3 }] }", "only a promised hull that is"},
         {"i = { for = 'small', length = 60, flights = [{ x = 1, count = 40, both = true }, "
          "{ x = 2, count = 40, both = true }, { x = 3, count = 40, both = true }] }",
          "a piece may have at most 200 ships"}});
}

TEST_CASE("expedition: an act with no place does not load") {
    const GameplayBench bench;
    std::string text;
    for (const Place& place : shipped_content().gameplay.definitions->expedition.places)
        text += "places." + place.name + ".acts = [1]\n";
    bench.toml("expedition.toml", text);
    CHECK_THROWS_WITH(bench.gameplay(), doctest::Contains("no place has 2 among its 'acts'"));
}

TEST_CASE("expedition: a mod adds an upgrade, which can be offered and works, and a piece") {
    const GameplayBench bench;
    bench.toml("upgrades.toml", "[boathook]\nsuits = 'press'\nrare = true\nreach = 25");
    bench.toml("waves.toml", R"([rake]
for = "small"
length = 60
flights = [{ at = 5, x = 100, count = 2, interval = 10, spacing = 30, both = true }])");
    const LoadedGameplay modded = bench.gameplay();
    for (const LoadedGameplay& gameplay : {modded, load_gameplay(Vfs("replay", *modded.sources))}) {
        World world(gameplay.definitions, {.mode = "expedition"});
        const Boon& added = *world.expedition()->chart->upgrades.back();
        CHECK((added.name == "boathook" && added.rare && added.suits.has_value()));
        const float before = turning_range(world, 0);
        take_boon(world, added);
        CHECK(turning_range(world, 0) == before + 25);

        std::vector<std::pair<int, float>> flown;
        for (const Spawn& spawn : gameplay.definitions->expedition.pieces.back().spawns)
            flown.emplace_back(spawn.tick, spawn.position.x);
        CHECK(flown == std::vector<std::pair<int, float>>{{5, 100}, {5, 380}, {15, 130}, {15, 350}});
    }
}

TEST_CASE("expedition: a mod from before it, with its own modes, rules, ships and stages, still loads") {
    const ModBench bench;
    const std::string enemy =
        "health = 9\nspeed = 1\nhitbox = { radius = 9 }\n[hostile]\nsprite = 'a.svg'\ncontroller = 'path'";
    bench.write("a.svg", blank_svg);
    for (const std::string name : {"bulwark", "osprey"}) bench.toml("ships/" + name + ".toml", enemy);
    bench.toml("ships/wasp.toml", "slots = 2\n" + enemy + "\n[friendly]\ncontroller = 'formation'");
    bench.toml("rules.toml", "flagship.lives = 1\nfleet.slots = 6");
    bench.toml("modes.toml", "[mine]\nstages = ['harbour']\nflagships = ['kestrel']\nstart = [240, 500]");
    for (const std::string name : {"harbour", "flats", "gorge", "foundry"})
        bench.write("stages/" + name + ".tmx",
                    "<map orientation='orthogonal' width='1' height='1' tilewidth='480' tileheight='640'><properties>"
                    "<property name='scroll' value='1'/></properties></map>");
    const Content content(bench.files());
    set_sail(content.gameplay.definitions);
    const Mode& mode = *find_named(content.gameplay.definitions->modes, "expedition");
    CHECK(std::ranges::count(mode.flagships, "osprey", &HullKind::name) == 0);
}

TEST_CASE("expedition: a mod's own mode of that name stays a list of stages") {
    const GameplayBench bench;
    bench.toml("modes.toml", "[expedition]\nstages = ['harbour']\nflagships = ['kestrel']\nstart = [240, 500]");
    const World world(bench.gameplay().definitions, {.mode = "expedition"});
    CHECK(world.expedition() == nullptr);
    CHECK(world.mode().stages.size() == 1);
}

TEST_CASE("expedition: the game has as much of it as was promised") {
    const ExpeditionRules& rules = shipped_content().gameplay.definitions->expedition;
    CHECK(rules.upgrades.size() == 60);
    CHECK(rules.pieces.size() >= 60);
    CHECK(rules.signals.size() >= 12);
    CHECK(rules.tiers.size() == 10);
    CHECK(rules.feats.size() == 30);
    CHECK(rules.classes.size() == 6);
    CHECK(std::ranges::count_if(rules.upgrades, &Boon::drawback) >= 10);
    for (const Feat& feat : rules.feats) CHECK(std::ranges::count(rules.feats, feat.unlocks, &Feat::unlocks) == 1);
}

TEST_CASE("expedition: everything in it has its words and its picture") {
    const ExpeditionRules& rules = shipped_content().gameplay.definitions->expedition;
    for (const Boon& upgrade : rules.upgrades) {
        check_words(upgrade.name, {"upgrades", "upgrade-notes"});
        check_icon("upgrades/" + upgrade.name);
    }
    for (const ShipClass& ship_class : rules.classes) {
        check_words(ship_class.name, {"classes"});
        check_icon("classes/" + ship_class.name);
        for (const Boon& bonus : ship_class.bonuses) check_words(bonus.name, {"class-notes"});
    }
    for (const Signal& signal : rules.signals) {
        check_words(signal.name, {"signals", "signal-scenes"});
        check_icon("signals/" + signal.name);
        for (const Boon& reply : signal.replies) check_words(reply.name, {"replies", "reply-notes"});
    }
    for (const Place& place : rules.places) check_icon("chart/place-" + place.name);
    for (const Boon& twist : rules.twists) check_words(twist.name, {"twists", "twist-notes"});
    for (const Tier& tier : rules.tiers) check_words(tier.name, {"tiers", "tier-notes"});
    for (const StartingFleet& fleet : rules.fleets) check_words(fleet.name, {"starting-fleets"});
    for (const Feat& feat : rules.feats) check_words(feat.name, {"feats", "feat-notes"});
}

}  // namespace turncoat

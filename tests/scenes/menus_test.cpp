// The screens before and after a run: the title, the launch screen, the records and the hangar.
#include "core/file.hpp"
#include "game/rules/allies.hpp"
#include "replay/replay_file.hpp"
#include "scenes/hangar/hull_demo.hpp"
#include "scenes/hangar/hull_list.hpp"
#include "scenes/recorded.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"
#include "support/title_route.hpp"

namespace turncoat {
namespace {

ScoreTableKey campaign_table() {
    return shipped_table({"campaign", "normal", "kestrel"});
}

struct Front : SceneFixture {
    using SceneFixture::SceneFixture;

    void set_progress(const Progress& progress) {
        player.progress.update("", [progress](Progress& kept) { kept = progress; });
    }

    RunOptions last_flown() {
        quit();
        return player.replays.list().at(0).header.value_or(ReplayHeader()).options;
    }

    void place_in_classic() {
        open(play_scene({.options = {.mode = "classic"}}));
        win_classic();
        REQUIRE(run_until("SIGN THE RECORDS", 4));
    }

    std::string stored_name() {
        const Scores reopened(folder.path());
        REQUIRE(reopened.table(classic_table).size() == 1);
        return reopened.table(classic_table).front().name;
    }

    /// Puts a run with a replay in the campaign's table, and returns the replay's file.
    std::filesystem::path enter_a_run(std::int64_t ticks = 30) {
        std::filesystem::path file = player.replays.store(idle_replay(30), ReplayCategory::records);
        const std::string replay = to_utf8(file.lexically_relative(player.replays.path()));
        scores.add(campaign_table(), {.points = 700, .stage = 1, .ticks = ticks, .replay = replay, .name = "Ann"});
        return file;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Front, "a first launch offers the tutorial, once") {
    set_progress({});
    open(title_scene({}));
    REQUIRE(shows("PLAY THE TUTORIAL"));
    CHECK_FALSE(shows("START CAMPAIGN"));

    bool accepted = false;
    SUBCASE("accepted") {
        accepted = true;
        press(&MenuInput::confirm);
    }
    SUBCASE("declined") {
        click("NO, THANKS");
    }
    SUBCASE("backed out of") {
        press(&MenuInput::back);
    }
    CHECK_FALSE(shows("PLAY THE TUTORIAL"));
    CHECK(shows("START CAMPAIGN") != accepted);
    CHECK(ProgressFile(folder.path()).of("").tutorial_offered);
    open(title_scene({}));
    CHECK(shows("START CAMPAIGN"));
}

TEST_CASE_FIXTURE(Front, "every item of the title's pages leads away from it") {
    for (const char* item : {"campaign", "endless", "tutorial", "practice", "hangar", "records", "mods", "options"}) {
        CAPTURE(item);
        open(title_scene({}));
        choose_on_title(*this, item);
        CHECK_FALSE(shows(content.strings["game.motto"]));
    }
}

TEST_CASE("after a run of any charted mode, the title opens on the Expedition") {
    const Archive files{
        {"modes.toml", "version = 1\n[trek]\ncharted = true\nflagships = ['kestrel']\nstart = [240, 550]"}};
    const Content modded(Vfs(TURNCOAT_TEST_ASSETS).with({"treks", files}));
    Front front(modded);
    const auto opens_on_expedition = [&](const std::string& mode) {
        front.open(title_scene({.mode = mode}));
        front.press(&MenuInput::confirm);
        return front.stack.name() == "expedition";
    };
    CHECK(opens_on_expedition("expedition"));
    CHECK(opens_on_expedition("trek"));
    CHECK_FALSE(opens_on_expedition("endless"));
}

TEST_CASE_FIXTURE(Front, "Back in the same tick as Confirm closes one screen, and opens none") {
    open(title_scene({}));
    const auto enter = [&](std::unique_ptr<Scene> scene) {
        stack.push(std::move(scene));
        run(1);
    };
    SUBCASE("on the name for playing online") {
        enter(online_scene());
        press(&MenuInput::up);
    }
    SUBCASE("on a seed that is to be typed") {
        enter(expedition_scene({.mode = "expedition"}));
        press(&MenuInput::down, 3);
        press(&MenuInput::left);
    }
    SUBCASE("on the player's files") {
        enter(player_files_scene());
    }
    run(1, {.menu = {.confirm = true, .back = true}});
    CHECK(stack.name() == "title");
}

TEST_CASE_FIXTURE(Front, "Continue goes on from the checkpoint, with its story") {
    open(title_scene({}));
    CHECK_FALSE(shows("CONTINUE"));

    set_progress({.tutorial_offered = true, .checkpoint = Checkpoint{3, "hard", "heron", 2}});
    open(title_scene({}));
    CHECK(shows("Stage 3: Thunder Gorge  ·  Hard  ·  Heron  ·  2P"));
    click("CONTINUE");
    run(30);
    CHECK(shows("A fleet has to eat, and hers is growing."));
    turn_page();
    run(5);
    const RunOptions flown = last_flown();
    CHECK(flown.stage == 3);
    CHECK(flown.onwards);
    CHECK(flown.continues);
    CHECK(flown.difficulty == "hard");
    CHECK(flown.ship == "heron");
    CHECK(flown.players == 2);
}

TEST_CASE_FIXTURE(Front, "a checkpoint that the content cannot meet is not offered") {
    for (const Checkpoint& lost : {Checkpoint{99, "hard", "heron"}, {2, "hard", "dodo"}, {2, "hard", "heron", 7}}) {
        set_progress({.tutorial_offered = true, .checkpoint = lost});
        open(title_scene({}));
        CHECK(shows("START CAMPAIGN"));
        CHECK_FALSE(shows("CONTINUE"));
    }
}

TEST_CASE_FIXTURE(Front, "two players are shown their keys, launch together, and have records of their own") {
    scores.add(shipped_table({"boss-rush", "normal", "kestrel", "", 2}), {.points = 2222, .stage = 1});
    open(ship_select_scene({.mode = "boss-rush"}));
    CHECK_FALSE(shows("2,222"));
    press(&MenuInput::up);
    press(&MenuInput::right);
    CHECK(shows("2,222"));
    CHECK(words().find("|P1|W A S D · Fire Z · Turn X") != std::string::npos);
    CHECK(words().find("|P2|Arrows · Fire J · Turn K") != std::string::npos);

    SUBCASE("launched") {
        press(&MenuInput::confirm);
        run(5);
        CHECK(last_flown().players == 2);
    }
    SUBCASE("left, which gives the whole keyboard back") {
        press(&MenuInput::back);
        CHECK(devices.steering() == InputSystem::Steering::arrows);
    }
}

TEST_CASE_FIXTURE(Front, "the launch screen works by pointer, and a click on a row does not launch") {
    open(ship_select_scene({.mode = "boss-rush"}));
    click("launch", "last-stand");
    click_arrow("‹ Normal ›", false);
    click("PLAYERS");
    CHECK(shows("‹ Swift ›|‹ Swift ›|‹ Easy ›|‹ Two players ›"));
    click("Launch");
    run(5);
    CHECK(last_flown().ship == "swift");
}

TEST_CASE_FIXTURE(Front, "a run that places is stored first, and then signed") {
    place_in_classic();
    CHECK(stored_name().empty());

    SUBCASE("by typing") {
        type("AB");
        press(&MenuInput::confirm);
    }
    SUBCASE("by pointer") {
        for (const char* key : {"A", "Q", "Erase", "B", "Done"}) click(key);
    }
    CHECK(shows("A new record for AB!"));
    CHECK(stored_name() == "AB");
    CHECK(Settings(folder.path()).options().name == "AB");
}

TEST_CASE_FIXTURE(Front, "the last name is offered, and stands unless another is given") {
    player.settings.set({.name = "Ann"});
    place_in_classic();
    CHECK(shows("Ann_"));
    CHECK(stored_name() == "Ann");

    std::string wanted = "Ann";
    SUBCASE("cancelled") {
        type("Bo");
        press(&MenuInput::back);
    }
    SUBCASE("typed over") {
        wanted = "Bo";
        type("Bo");
        press(&MenuInput::confirm);
    }
    SUBCASE("amended") {
        wanted = "Ana";
        type("\ba");
        press(&MenuInput::confirm);
    }
    run(3 * ticks_per_second);
    CHECK(shows("FLY AGAIN"));
    CHECK(stored_name() == wanted);
    CHECK(player.settings.options().name == wanted);
}

TEST_CASE_FIXTURE(Front, "the restart key flies again from the results at once") {
    const Recording recording(content.gameplay, {.players = 2});
    open(results_scene({}, recording, {.place = 0}));
    CHECK(shows("Campaign  ·  Normal  ·  2P"));
    SUBCASE("pressed") {
        press(&MenuInput::restart);
    }
    SUBCASE("clicked") {
        click("results", "restart-key");
    }
    CHECK_FALSE(shows("FLY AGAIN"));
    CHECK(shows("TURN CHARGE"));
}

TEST_CASE_FIXTURE(Front, "a row of the records leads to its replay, and back") {
    enter_a_run();
    open(records_scene({}));
    SUBCASE("by keys") {
        press(&MenuInput::up);
        press(&MenuInput::confirm);
    }
    SUBCASE("by pointer") {
        click("Ann");
    }
    SUBCASE("by pointer, in a tall window") {
        view = fit_layout({54, 84});
        click("Ann");
    }
    CHECK(shows("PLAYING"));
    press(&MenuInput::back);
    CHECK(shows("1|Ann|700"));

    click_arrow("‹ One player ›", true);
    CHECK(shows("No runs yet."));
}

TEST_CASE_FIXTURE(Front, "the records open on a table that has scores") {
    scores.add(campaign_table(), {.points = 7654});
    open(records_scene({.mode = "boss-rush", .difficulty = "hard", .ship = "swift", .players = 2}));
    CHECK(shows("‹ Campaign ›"));
    CHECK(shows("7,654"));
}

TEST_CASE_FIXTURE(Front, "a record whose replay cannot be watched says why") {
    std::string why;
    SUBCASE("never kept") {
        scores.add(campaign_table(), {.points = 700});
        why = "No replay was kept";
    }
    SUBCASE("gone") {
        std::filesystem::remove(enter_a_run());
        why = "is gone";
    }
    SUBCASE("damaged") {
        replace_file(enter_a_run(), "hello");
        why = "is not a";
    }
    SUBCASE("doctored") {
        Replay boast = idle_replay(30);
        boast.header.claimed.score = 999;
        replace_file(enter_a_run(), encode_replay(boast));
        why = "999";
    }
    SUBCASE("of another run") {
        enter_a_run(31);
        why = "some other run";
    }
    open(records_scene({}));
    press(&MenuInput::up);
    press(&MenuInput::confirm);
    CHECK(shows("RECORDS"));
    CHECK(words().find(why) != std::string::npos);
    press(&MenuInput::up);
    CHECK(words().find(why) == std::string::npos);
}

TEST_CASE_FIXTURE(Front, "the hangar tells of the hulls that were turned, and only hints at the rest") {
    const std::string count = std::to_string(hull_list(*content.gameplay.definitions).size());
    set_progress({.turned = {{"wasp", 1234}, {"glint", 1}, {"classic-enemy", 5}, {"dodo", 1}}});
    open(hangar_scene());
    CHECK(shows("2 of " + count + " turned"));
    CHECK(shows("Wasp"));
    CHECK(shows("1,234"));
    CHECK(words().find("Adds a quick gun") != std::string::npos);

    // The harbour has ten hulls and two captains.
    press(&MenuInput::right, 12);
    CHECK(shows("Glint"));
    press(&MenuInput::right);
    CHECK(shows("Unknown hull"));
    CHECK(shows("Sighted at: The Glass Flats"));
    CHECK(words().find("medals") == std::string::npos);

    click("hangar", "icon");
    CHECK(shows("Wasp"));
    click("Back");
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(Front, "a full hangar says so, and has room for all that it says of each hull") {
    Progress all;
    for (const HullListEntry& recruit : hull_list(*content.gameplay.definitions)) all.turned[recruit.hull->name] = 1;
    set_progress(all);
    open(hangar_scene());
    CHECK(shows("All " + std::to_string(all.turned.size()) + " turned!"));
    for (std::size_t i = 0; i < all.turned.size(); ++i) {
        CHECK_MESSAGE(words().find("…") == std::string::npos, words());
        press(&MenuInput::right);
    }
    CHECK(shows("Wasp"));
}

TEST_CASE_FIXTURE(Front, "every hull in the hangar has its words, and fires on a range where nothing fires back") {
    const std::vector<HullListEntry> roster = hull_list(*content.gameplay.definitions);
    TexturePool::Scope textures = pool.open_scope();
    const Services services{{content}, audio, devices};
    HullDemo range(services, textures, *roster.front().hull, 1);
    for (const HullListEntry& recruit : roster) {
        CAPTURE(recruit.hull->name);
        CHECK(recruit.first_seen != nullptr);
        CHECK(content.strings.has("allies." + recruit.hull->name));
        range.show(recruit.hull);
        bool fired = false;
        for (int tick = 0; tick < 60; ++tick) {
            range.update();
            fired = fired || !range.world().objects.all<Bullet>().empty();
        }
        CHECK(fired);
        CHECK(filled_slots(range.world()) >= recruit.hull->slots);
    }
    range.show(roster.front().hull);
    for (int tick = 0; tick < 15 * ticks_per_second; ++tick) range.update();
    CHECK(range.world().stats.kills > 0);
    CHECK(range.world().stats.peak_bullets == 0);

    range.show(nullptr);
    for (int tick = 0; tick < 30; ++tick) range.update();
    CHECK(range.world().objects.all<Bullet>().empty());
}

TEST_CASE("a mod's hulls have berths, on a further page, with no words or turned sprite of their own") {
    Archive files;
    for (const char* name : {"moth", "mule", "mynah"}) {
        files[std::string("ships/") + name + ".toml"] = R"(version = 1
health = 10
speed = 2
hitbox = { radius = 10 }
hostile = { sprite = "sprites/ships/wasp-armada.svg", controller = "path" }
friendly = { controller = "formation" }
)";
    }
    const Content modded(Vfs(TURNCOAT_TEST_ASSETS).with({"moths", files}));
    Front front(modded);
    front.set_progress({.turned = {{"mynah", 1}}});
    front.open(hangar_scene());
    front.press(&MenuInput::left);
    CHECK(front.shows("Page 2 of 2"));
    CHECK(front.shows("mynah"));
    CHECK(front.shows("Flies and fires with your fleet."));
    front.click("Page 2 of 2");
    CHECK(front.shows("Page 1 of 2"));
}

}  // namespace turncoat

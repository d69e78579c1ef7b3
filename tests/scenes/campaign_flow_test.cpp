// A whole run through the scenes, in a campaign of two very short stages: its story, music, art and continues.
#include <fmt/format.h>

#include "profile/daily.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"
#include "view/play_view.hpp"

namespace turncoat {
namespace {

constexpr const char* modes = R"(version = 1
[voyage]
stages = ["shallows", "deeps"]
flagships = ["kestrel"]
start = [240, 550]
outro = 180
continues = true

[long-voyage]
stages = ["slipway", "shallows", "deeps"]
flagships = ["kestrel"]
start = [240, 550]
outro = 180

[daily]
stages = ["deeps"]
order = "stages"
outro = 0
)";

// These hands never dodge, so whether they live turns on when the boss fires. That must not follow the game's tuning.
constexpr const char* rules = "version = 1\nheat.front_loading = 0.8";

constexpr const char* voyage_words = R"(version = 1
story = { shallows = "We set out.", deeps = "We go deeper." }
endings = { voyage = "We are home." }
credits = { voyage = "Thank you." }
)";

/// It falls to one shot, and fires straight down the middle.
constexpr const char* boss = R"(version = 1
score = 5000
speed = 8
station = 150
hitbox = { radius = 18 }
hostile = { sprite = "sprites/ships/corvette.svg", controller = "patrol" }
[[attack]]
name = "broadside"
health = 1
recruits = ["lancer"]
weapon = { pattern = "patterns/wasp.xml", bullet = "needle", first_volley = 30, reload = 20 }
)";

std::string stage(std::string_view picture, std::string_view spawn) {
    return fmt::format(R"(<map width="30" height="50" tilewidth="16" tileheight="16"><properties>
        <property name="scroll" type="float" value="1"/></properties>
        <imagelayer><image source="../sprites/scenery/{}.svg" width="16" height="16"/></imagelayer>
        <objectgroup>{}</objectgroup></map>)",
                       picture, spawn);
}

const Content& voyage() {
    constexpr const char* recruit =
        R"(<object type="wasp" x="240" y="590"><polyline points="0,0 0,4 400,4"/><properties>
        <property name="enter_at" type="int" value="440"/><property name="harmless" type="bool" value="true"/>
        <property name="pause" type="int" value="90"/><property name="pause_at" type="int" value="1"/>
        </properties></object>)";
    static const Content content(
        Vfs(TURNCOAT_TEST_ASSETS)
            .with({"voyage",
                   {{"modes.toml", modes},
                    {"rules.toml", rules},
                    {"strings/en.toml", voyage_words},
                    {"ships/kraken.toml", boss},
                    {"stages/slipway.tmx", stage("sea-waves", "")},
                    {"stages/shallows.tmx", stage("buoy", recruit)},
                    {"stages/deeps.tmx", stage("boat", R"(<object type="kraken" x="240" y="60"><point/></object>)")},
                    {"music/deeps.ogg", "no music"},
                    {"music/kraken.ogg", "no music"}}}));
    return content;
}

struct CampaignFixture : SceneFixture {
    CampaignFixture() : SceneFixture(voyage()) {}

    void wait_for(const std::string& line, const TickInput& input = {}) {
        for (int waited = 0; waited < 150 && !shows(line); ++waited) run(20, input);
        REQUIRE(shows(line));
    }

    void set_out(const std::string& mode = "voyage") {
        open(ship_select_scene({.mode = mode}));
        press(&MenuInput::confirm);
        wait_for("We set out.");
        turn_page();
        wait_for("IN RANGE");
        CHECK(audio.music() == "music/harbour.ogg");
        hold(Button::turn, 30);
    }

    void reach_the_deeps() {
        set_out();
        wait_for("We go deeper.");
        turn_page();
    }

    bool holds(std::string_view sprite) const {
        return pool.size_of(Name(fmt::format("sprites/{}.svg", sprite))) != Vec2{};
    }
    Replay kept() const { return read_replay(player.replays.list().at(0).path); }

    const TickInput firing{.play = {{PlayerInput{.buttons = static_cast<std::uint8_t>(Button::fire)}}}};
    const ScoreTableKey table = shipped_table({"voyage", "normal", "kestrel"});
};

}  // namespace

TEST_CASE_FIXTURE(CampaignFixture, "the story shows the fleet, holds the run still, and is not told again on a retry") {
    set_out();
    wait_for("We go deeper.");
    CHECK(shows("Wasp"));
    run(10 * ticks_per_second);
    turn_page();
    press(&MenuInput::pause);
    press(&MenuInput::down);
    press(&MenuInput::confirm);
    const Replay replay = kept();
    const World left = verify(replay, "kept");
    CHECK(left.stage.number() == 2);
    CHECK(left.stage.clock() == 0);

    wait_for("Broadside");
}

TEST_CASE_FIXTURE(CampaignFixture, "each part of a run has its music, and a victory ends with the credits") {
    open(title_scene({}));
    press(&MenuInput::confirm);
    CHECK(audio.music() == "music/title.ogg");
    set_out();
    press(&MenuInput::pause);
    CHECK(audio.music_ducked());
    press(&MenuInput::back);
    CHECK_FALSE(audio.music_ducked());

    wait_for("We go deeper.");
    turn_page();
    CHECK(audio.music() == "music/deeps.ogg");
    wait_for("Broadside");
    CHECK(audio.music() == "music/kraken.ogg");
    wait_for("STAGE CLEARED", firing);
    CHECK(audio.music().empty());
    wait_for("We are home.");
    CHECK(audio.music() == (content.files.exists("music/ending.ogg") ? "music/ending.ogg" : "music/results.ogg"));
    turn_page();
    CHECK(shows("Thank you."));
    turn_page();
    CHECK(shows("VICTORY"));
    CHECK(audio.music() == "music/results.ogg");
    REQUIRE(scores.table(table).size() == 1);
    CHECK(scores.table(table).front().cleared);

    open(replay_viewer_scene(Verifier(kept(), "run").finish(), "run"));
    wait_for("Broadside");
    CHECK(audio.music() == "music/kraken.ogg");
}

TEST_CASE_FIXTURE(CampaignFixture, "a bad track is reported by name, and the run goes on") {
    struct Window final : WindowHost {
        void choose_mods(const std::vector<std::filesystem::path>& /*mods*/, std::size_t /*row*/) override {}
        void export_files() override {}
        void warn(const std::string& message) override { warnings += message; }
        std::string warnings;
    } window;
    Audio audible(reader_of(content), true);
    REQUIRE(audible.audible());
    SceneStack scenes({{content}, audible, devices, &window}, pool);
    scenes.push(play_scene({.options = {.mode = "voyage", .stage = 2}}));
    scenes.update({});
    CHECK(window.warnings.starts_with("music/deeps.ogg: "));
    CHECK(audible.music() == "music/deeps.ogg");
}

TEST_CASE_FIXTURE(CampaignFixture,
                  "a stage's art is made in the outro before it, freed after it, and comes back in a rewind") {
    player.settings.set({.rewind = true});
    // The first stage's stays, for a restart.
    set_out("long-voyage");
    wait_for("STAGE CLEARED");
    CHECK(holds("scenery/boat"));
    CHECK(stack.can_load_assets());
    wait_for("We go deeper.");
    turn_page();
    CHECK_FALSE(holds("scenery/buoy"));
    CHECK_FALSE(stack.can_load_assets());
    CHECK(holds("ships/wasp-turned"));
    CHECK(holds("ships/corvette"));
    CHECK(holds("ships/lancer-armada"));
    CHECK_FALSE(holds("ships/dreadnought-hull"));

    TickInput rewinding;
    rewinding.menu.rewind_held = true;
    stack.update(rewinding);
    CHECK(stack.loading());
    run(200, rewinding);
    CHECK(holds("scenery/buoy"));
    CHECK_FALSE(holds("scenery/boat"));
    CHECK_FALSE(holds("ships/corvette"));
}

TEST_CASE_FIXTURE(CampaignFixture,
                  "a continue restarts the score, and the best that it reached is kept, but not as a clear" *
                      doctest::test_suite("slow")) {
    reach_the_deeps();
    wait_for("CONTINUE?");
    run(40);
    bool continued = true;
    SUBCASE("taken") {
        hold(Button::fire, 1);
        wait_for("We are home.", firing);
    }
    SUBCASE("taken, and then left") {
        hold(Button::fire, 1);
        quit();
    }
    SUBCASE("declined") {
        continued = false;
        hold(Button::sacrifice, 1);
        run(ticks_per_second);
        CHECK(shows("GAME OVER"));
    }
    const RunStats stats = verify(kept(), "kept").stats;
    CHECK((stats.forfeited > 0) == continued);
    REQUIRE(scores.table(table).size() == 1);
    CHECK(scores.table(table).front().points == std::max(stats.score, stats.forfeited));
    CHECK_FALSE(scores.table(table).front().cleared);
}

TEST_CASE_FIXTURE(CampaignFixture, "play stands still for a moment at a death, and the replay has no trace of it") {
    constexpr int ticks = 450;
    open(play_scene({.options = {.mode = "voyage", .stage = 2}}));
    run(ticks);
    quit();
    const World left = verify(kept(), "kept");
    REQUIRE(left.stats.deaths == 1);
    CHECK(left.tick() == ticks - hit_stop(std::array{Event{.kind = EventKind::death}}));
    CHECK(left.tick() < ticks);
}

TEST_CASE_FIXTURE(CampaignFixture, "a Daily run is dated by its seed, and another day's is no record") {
    const ScoreTableKey daily = shipped_table({"daily", "normal", "kestrel"});
    open(play_scene({.options = {.mode = "daily", .seed = 20010101}, .fixed_seed = true}));
    wait_for("VICTORY", firing);
    CHECK(scores.table(daily).empty());

    const std::uint64_t seed = daily_seed();
    open(play_scene({.options = {.mode = "daily", .seed = seed}}));
    wait_for("VICTORY", firing);
    REQUIRE(scores.table(daily).size() == 1);
    CHECK(scores.table(daily).front().date == day_of(seed));
}

TEST_CASE_FIXTURE(CampaignFixture,
                  "a hull is introduced the first time that it is turned, and the tally waits a second") {
    World world(content.gameplay.definitions, {.mode = "voyage"});
    const Services services{{content}, audio, devices};
    TexturePool::Scope textures = pool.open_scope();
    Screen screen(content.screen("hud"), textures, audio);
    HudBanners banners(services, screen, field);
    const auto pass = [&](int ticks, std::vector<Event> events) {
        for (int i = 0; i < ticks; ++i, events.clear()) {
            banners.observe(world, events);
            screen.update();
        }
    };
    const Event turned{.kind = EventKind::turned, .hull = find_named(world.definitions().hulls, "wasp")};
    pass(1, {turned});
    CHECK(screen["recruit"].widget().pose.visible);
    pass(300, {});
    pass(1, {turned});
    CHECK(screen["recruit"].has_left());

    pass(55, {{.kind = EventKind::stage_cleared}});
    CHECK_FALSE(screen["graded"].widget().pose.visible);
    pass(10, {});
    CHECK(screen["graded"].widget().pose.visible);
}

}  // namespace turncoat

// A Practice that is over in seconds: two bare stages, whose bosses have easy attacks and hard ones.
#pragma once

#include <fmt/format.h>

#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {

/// Broadside falls to a few shots, and holds its fire. Last Tide and Mutiny never fall, and soon kill the idle.
inline const Content& school_content() {
    const auto attack = [](std::string_view name, int health, int first_volley) {
        return fmt::format(R"([[attack]]
            name = "{}"
            health = {}
            weapon = {{ pattern = "patterns/wasp.xml", bullet = "needle", first_volley = {}, reload = 20 }}
            )",
                           name, health, first_volley);
    };
    const std::string boss_file = R"(version = 1
        speed = 8
        station = 300
        hitbox = { radius = 18 }
        hostile = { sprite = "sprites/ships/corvette.svg", controller = "patrol" }
        )";
    const auto stage = [](std::string_view picture, std::string_view hull, std::string_view more = {}) {
        return fmt::format(R"(<map width="30" height="50" tilewidth="16" tileheight="16"><properties>
            <property name="scroll" type="float" value="1"/>{}</properties>
            <imagelayer><image source="../sprites/scenery/{}.svg" width="16" height="16"/></imagelayer>
            <objectgroup><object type="{}" x="240" y="100"><point/></object></objectgroup></map>)",
                           more, picture, hull);
    };
    static const Content content(
        Vfs(TURNCOAT_TEST_ASSETS)
            .with({"school",
                   {{"modes.toml", R"(version = 1
            practice.stages = ["shallows", "deeps"]
            campaign = { stages = ["pond", "deeps"], outro = 10 })"},
                    {"strings/en.toml", R"(version = 1
            stages = { pond = "Pond", shallows = "Shallows", deeps = "Deeps" }
            story = { pond = "We set out." })"},
                    {"ships/minnow.toml", boss_file + attack("runaway", 1, 9999) + R"(recruits = ["wasp"])"},
                    {"ships/squid.toml", boss_file + attack("broadside", 100, 9999) + attack("last-tide", 60'000, 1)},
                    {"ships/kraken.toml", boss_file + attack("mutiny", 60'000, 1)},
                    {"stages/pond.tmx", stage("buoy", "minnow")},
                    {"stages/shallows.tmx", stage("buoy", "squid")},
                    {"stages/deeps.tmx",
                     stage("boat", "kraken", R"(<property name="fleet" value="drone:ace, skiff"/>)")}}}));
    return content;
}

struct PracticeFixture : SceneFixture {
    PracticeFixture() : SceneFixture(school_content()) {}

    void learn(const Progress& news) {
        player.progress.update("", [news](Progress& progress) { progress.add(news); });
    }

    void reach_the_squid() {
        learn({.turned = {{"wasp", 3}, {"bulwark", 1}},
               .attacks = {{{"broadside", "normal"}, {.tries = 12, .clears = 3, .best_ticks = 861}},
                           {{"last-tide", "easy"}, {.tries = 1}}}});
    }

    void practise(const std::string& attack) { open(play_scene({.options = {.mode = "practice", .attack = attack}})); }

    void wait_for(const std::string& line, const TickInput& input = {}) {
        for (int waited = 0; waited < 100 && !shows(line); ++waited) run(30, input);
        REQUIRE_MESSAGE(shows(line), "'", line, "' is not among ", words());
    }

    AttackRecord record(const std::string& attack) const {
        return player.progress.of("").attacks.at({attack, "normal"});
    }

    /// The one replay that was kept, verified.
    Replay kept() const {
        const auto entries = player.replays.list();
        REQUIRE(entries.size() == 1);
        Replay replay = read_replay(entries.front().path);
        verify(replay, "kept");
        return replay;
    }

    const TickInput firing{.play = {{PlayerInput{.buttons = static_cast<std::uint8_t>(Button::fire)}}}};
};

}  // namespace turncoat

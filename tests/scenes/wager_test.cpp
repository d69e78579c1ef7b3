// What a player is told of the chain, a cash-in, a grade and a death.
#include "game/objects/factory.hpp"
#include "game/rules/chain.hpp"
#include "game/rules/score.hpp"
#include "pilot/pilot.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "view/hud/chain_gauges.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(SceneFixture, "the results break the score down, grade it, and say what ended each life") {
    Recording recording(content.gameplay, {});
    const std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1);
    const World& world = recording.world();
    while (world.stats.best_cash == 0) recording.play({{pilot->fly(world)}});
    while (world.result == Result::running) recording.play({});
    open(results_scene({}, recording, {}));
    run(4 * ticks_per_second);

    const auto number = [&](std::int64_t value) { return content.strings.number(value); };
    const ScoreBreakdown& breakdown = world.stats.run;
    CHECK(breakdown.total() == world.stats.score);
    CHECK(shows("Cash-ins|" + number(breakdown[ScoreSource::cash])));
    CHECK(shows("Recruiting|" + number(breakdown[ScoreSource::turnings] + breakdown[ScoreSource::promotions])));
    CHECK(shows("Promotions|" + number(world.stats.promotions)));
    CHECK(shows(content.strings.at("grades", std::to_string(grade_of(breakdown, world.rules().score).value_or(-1)))));

    REQUIRE(world.stats.death_log.size() >= 3);
    for (const Death& death : world.stats.death_log) {
        const std::size_t row = words().find("|Stage 1  " + content.strings.duration(death.tick) + "|");
        REQUIRE(row != std::string::npos);
        const HitCause& cause = death.cause;
        const std::string& blamed = cause.hull->turnable() ? content.strings.at("hulls", cause.hull->name)
                                                           : content.strings.at("attacks", cause.attack->name);
        CHECK(words().find(blamed, row) < row + 30);
    }
}

struct GaugesFixture : SceneFixture {
    World world{content.gameplay.definitions, {.fleet = {"wasp", "lancer:ace"}}};
    TexturePool::Scope textures = pool.open_scope();
    Screen screen{content.screen("hud"), textures, audio};
    ChainGauges gauges{content.strings, screen, field, 1};
    WidgetRef tag = screen["cash-tags"].children().front();
};

TEST_CASE_FIXTURE(GaugesFixture, "the HUD gives the chain, its heat, and what a press and a hold would pay") {
    world.step({});
    gauges.observe(world);
    CHECK(screen["solo"]["heat-note"].words() == "Enemy fire +0%");
    CHECK_FALSE(tag.widget().pose.visible);

    raise_chain(world, 7, {});
    world.heat = 1;
    for (int i = 0; i < 20; ++i) spawn(world, "orb", world.flagship(0)->position + Vec2{0, -100});
    world.commit();
    gauges.observe(world);
    const std::int64_t pressed = std::int64_t{20} * 8 * world.rules().cash.value_or(CashRules{}).bullet;
    CHECK(screen["multiplier"].words() == "×8");
    CHECK(screen["solo"]["heat-note"].words() == "Enemy fire +50%");
    CHECK(tag.widget().pose.visible);
    CHECK(tag["pressed"].words() == "Tap: " + content.strings.number(pressed));
    CHECK(tag["held"].words() == "Hold: " + content.strings.number(4 * pressed));
}

TEST_CASE_FIXTURE(GaugesFixture, "the price of a cash-in goes ahead of a flagship at the bottom edge, and stays put") {
    world.step({});
    for (int i = 0; i < 20; ++i) spawn(world, "orb", {240, 560});
    world.commit();
    const auto tag_below = [&](float y) {
        world.flagship(0)->position = {240, y};
        gauges.observe(world);
        REQUIRE(tag.widget().pose.visible);
        return tag.widget().offset.y - y;
    };
    CHECK(tag_below(570) > 50);
    CHECK(tag_below(620) < -40);
    CHECK(tag_below(570) < -40);
    CHECK(tag_below(530) > 50);
}

TEST_CASE_FIXTURE(SceneFixture, "the price of a cash-in lies under the bullets, on a phone too") {
    TexturePool::Scope textures = pool.open_scope();
    for (const ScreenSet set : {ScreenSet::desktop, ScreenSet::thumb}) {
        const Content shown(content, english, set);
        Screen screen(shown.screen("hud"), textures, audio);
        CHECK(screen["under-ships"].find("cash-tags"));
    }
}

TEST_CASE_FIXTURE(SceneFixture, "the pause menu skips a lesson, and offers that nowhere else") {
    open(tutorial_scene({}));
    REQUIRE(run_until("MOVE", 10));
    press(&MenuInput::pause);
    run(30);
    SUBCASE("by keys") {
        press(&MenuInput::down);
        press(&MenuInput::confirm);
    }
    SUBCASE("by pointer") {
        click("SKIP LESSON");
    }
    run(2 * ticks_per_second);
    CHECK(shows("FIRE"));

    open(play_scene({}));
    press(&MenuInput::pause);
    CHECK(shows("RESUME"));
    CHECK_FALSE(shows("SKIP LESSON"));
}

}  // namespace turncoat

// A boss's fight as the player is shown it: banners, the radio, the terms of surrender, the music, and the endings.
#include "game/rules/combat.hpp"
#include "game/rules/turning.hpp"
#include "scenes/scenes.hpp"
#include "view/feedback/soundtrack.hpp"
#include "view/hud/boss_bar.hpp"
#include "view/play_view_fixture.hpp"

namespace turncoat {
namespace {

/// The corvette, from just before its entrance.
struct BossShow : PlayViewFixture {
    BossShow() : PlayViewFixture({.mode = "boss-rush"}) {}

    bool says(std::string_view start) {
        play.draw({.renderer = renderer, .list = list, .view = view, .entrances = false}, world);
        return std::ranges::any_of(list.in_order(), [&](const DrawList::Item& item) {
            return item.caption && list.text_of(*item.caption).starts_with(start);
        });
    }

    void step_until(EventKind kind) {
        for (int tick = 0; tick < 6000; ++tick) {
            world.fleets[0].safe.start(2);
            step();
            if (std::ranges::count(world.events(), kind, &Event::kind) > 0) return;
            if (attack_under_way(world)) {
                world.objects.find<Enemy>(world.boss()->id())->components.get<Boss>()->timer.left = 1;
            }
        }
        FAIL("it never happened");
    }
};

}  // namespace

TEST_CASE_FIXTURE(BossShow, "a boss speaks as it arrives, the captain answers, and an option silences both") {
    step_until(EventKind::boss_warning);
    CHECK(says("Lieutenant Pell"));
    CHECK(says("Heave to!"));
    for (int tick = 0; tick < 230; ++tick) step();
    CHECK(says("The Captain"));
    set(&Options::radio, false);
    step();
    CHECK_FALSE(says("The Captain"));
    step_until(EventKind::surrendered);
    CHECK_FALSE(says("Lieutenant Pell"));
}

TEST_CASE_FIXTURE(BossShow, "the radio lies beside the field in every form") {
    TexturePool::Scope scope = pool.open_scope();
    Screen hud(content.screen("hud"), scope, audio);
    const Rect play_area = hud["field"].area();
    for (const LayoutMode form : {LayoutMode::wide, LayoutMode::narrow, LayoutMode::tall}) {
        const Rect box = hud["radio"][form_names.at(static_cast<std::size_t>(form))].box(form);
        CHECK(box.size().x > 100);
        CHECK_FALSE(box.overlaps(play_area));
    }
}

TEST_CASE_FIXTURE(BossShow, "upright, a spectator's radio is above the field, clear of a replay's prompts") {
    view = fit_layout({720, 1280});
    PlayView watched(services, textures, content.gameplay, world, HudAudience::spectator);
    step_until(EventKind::boss_warning);
    watched.observe(world);
    const auto height_of = [&](PlayView& shown, std::string_view words) {
        shown.draw({.renderer = renderer, .list = list, .view = view, .entrances = false}, world);
        std::optional<float> height;
        for (const DrawList::Item& item : list.in_order()) {
            if (item.caption && list.text_of(*item.caption).starts_with(words)) height = item.sprite.position.y;
        }
        REQUIRE(height);
        return height.value_or(0);
    };
    CHECK(height_of(watched, "Heave to!") + field.size().y < height_of(play, "Heave to!"));
}

TEST_CASE_FIXTURE(BossShow, "an attack is declared before its first shot, and the terms of surrender name the prize") {
    step_until(EventKind::attack_declared);
    step();
    CHECK(says("ATTACK 1 OF 2"));
    while (!attack_under_way(world)) step();
    CHECK_FALSE(says("ATTACK 1 OF 2"));
    step_until(EventKind::surrendered);
    step();
    CHECK(says("White Flag"));

    TexturePool::Scope scope = pool.open_scope();
    Screen hud(content.screen("hud"), scope, audio);
    BossBar(content, hud).observe(world);
    CHECK(hud["terms"]["prize"].words() == "for the ace Lookout");
}

TEST_CASE("a stage's music goes on after its midboss, and starts afresh before it") {
    World world(shipped_content().gameplay.definitions, {.stage = 3});
    const auto fly_until = [&](bool boss) {
        while ((world.boss() != nullptr) != boss) {
            world.fleets[0].safe.start(2);
            if (const Enemy* ship = world.boss()) world.objects.release(ship->id());
            CHECK_FALSE((boss && Soundtrack::resumes_at(world)));
            world.step({});
        }
    };
    fly_until(true);
    fly_until(false);
    CHECK(Soundtrack::resumes_at(world));
}

TEST_CASE_FIXTURE(SceneFixture, "each ending has a page of its own, and only the last shows the secret stage") {
    World world(content.gameplay.definitions, {.stage = 6});
    open(story_scene(content, world, StoryPage::ending));
    CHECK(shows("Quiet Water"));
    world.stats.stage_bosses_turned = 1;
    open(story_scene(content, world, StoryPage::ending, 2));
    CHECK(shows("Home Water"));
    CHECK_FALSE(shows("The Last Post"));
    open(story_scene(content, World(content.gameplay.definitions, {.stage = 7}), StoryPage::ending));
    CHECK(shows("No Further Orders"));
    CHECK(shows("The Last Post"));
}

TEST_CASE_FIXTURE(SceneFixture, "Practice lists the secret stage only once it has been reached") {
    open(practice_scene({}));
    CHECK(words().find("Stage 1 of 6") != std::string::npos);
    player.progress.update("", [](Progress& progress) { progress.stages = {"last-post"}; });
    open(practice_scene({}));
    press(&MenuInput::left);
    CHECK(shows("‹ The Last Post ›"));
    CHECK(words().find("Stage 7 of 7") != std::string::npos);
}

TEST_CASE_FIXTURE(SceneFixture, "the music room plays and stops what has been reached, by keys or by clicks") {
    player.progress.update("", [](Progress& progress) { progress.stages = {"gorge"}; });
    open(title_scene({}));
    click("EXTRAS");
    click("MUSIC");
    run(30);
    press(&MenuInput::down);
    press(&MenuInput::confirm);
    CHECK(audio.music() == "music/harbour.ogg");

    CHECK_FALSE(shows("A Sister Like That"));
    press(&MenuInput::down, 2);
    press(&MenuInput::confirm);
    CHECK(audio.music() == "music/harbour.ogg");

    click("Who Shovels the Coal");
    click("Who Shovels the Coal");
    CHECK(audio.music() == "music/gorge.ogg");
    press(&MenuInput::confirm);
    CHECK(audio.music().empty());
    press(&MenuInput::back);
    CHECK(audio.music() == "music/title.ogg");
}

}  // namespace turncoat

#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "ui/menu.hpp"

using namespace turncoat;

namespace {

LayoutNode picture(const std::string& name, Vec2 offset) {
    const std::string file = "sprites/hud/solid.svg";
    return {.type = LayoutNode::Type::picture,
            .name = name,
            .offset = offset,
            .size = {8, 8},
            .look = {.image = Name(file)},
            .file = file};
}

Layout sample_layout() {
    LayoutNode bar = picture("bar", {5, 5});
    bar.pose.scale = {10, 1};
    const LayoutNode label{.type = LayoutNode::Type::text, .name = "label", .text = "{value} left"};
    const LayoutNode pips{.name = "pips", .children = {picture("", {}), picture("", {}), picture("", {})}};
    const LayoutNode beep{.type = LayoutNode::Type::sound, .name = "beep", .file = "sounds/warning.ogg"};
    const LayoutNode panel{.name = "panel", .offset = {100, 50}, .children = {bar, label, pips}};
    return {"sample.tmx", layout_size, {.children = {panel, beep}}};
}

struct Sample : SceneFixture {
    std::span<const DrawList::Item> drawn() {
        screen.update();
        list.reset();
        screen.draw(list);
        return list.in_order();
    }

    Layout layout = sample_layout();
    TexturePool::Scope textures = pool.open_scope();
    Screen screen{layout, textures, audio};
};

}  // namespace

TEST_CASE_FIXTURE(Sample, "a layout becomes a tree whose pieces are found by name") {
    CHECK(screen["bar"].widget().position == Vec2{105, 55});
    CHECK(screen["panel"]["pips"].children().size() == 3);
    CHECK_THROWS_WITH(screen["pips"]["bar"], "sample.tmx: needs an object or layer called 'bar'");
    CHECK_THROWS_WITH(screen["bar"].fill("3"), "sample.tmx: 'bar' must be a text object");
}

TEST_CASE_FIXTURE(Sample, "pieces are filled, stretched, lit and hidden") {
    screen["label"].fill("3");
    screen["bar"].stretch(0.25f);
    screen["pips"].light(2, 0);
    const auto items = drawn();
    REQUIRE(items.size() == 4);
    CHECK(items[0].sprite.pose.scale.x == 2.5f);
    CHECK(list.text_of(items[1].caption.value_or(DrawList::Caption{})) == "3 left");

    screen["panel"].show_only("label");
    CHECK(drawn().size() == 1);
    screen["panel"].show(false);
    CHECK(drawn().empty());
}

TEST_CASE_FIXTURE(Sample, "a sound is a node, and plays when it is asked to") {
    Audio speaker(reader_of(content), true);
    REQUIRE(speaker.audible());
    Screen loud(layout, textures, speaker);
    loud["beep"].play();
    speaker.end_tick();
    CHECK(speaker.playing("sounds/warning.ogg") == 1);
}

TEST_CASE_FIXTURE(SceneFixture, "a picture that repeats covers the view wherever it has drifted to") {
    LayoutNode waves = picture("waves", {-1234.5f, 777});
    waves.size = {160, 160};
    waves.repeat_x = waves.repeat_y = true;
    const Layout layout{"sea.tmx", {480, 640}, {.children = {waves}}};
    TexturePool::Scope textures = pool.open_scope();
    Screen(layout, textures, audio).draw(list);

    const auto tiles = list.in_order();
    REQUIRE(tiles.size() == 20);
    CHECK(Rect{{-160, -160}, {0, 0}}.contains(tiles.front().sprite.position));
    CHECK(Rect{{320, 480}, {480, 640}}.contains(tiles.back().sprite.position));
}

TEST_CASE_FIXTURE(SceneFixture, "a menu goes round, and its cursor follows") {
    TexturePool::Scope textures = pool.open_scope();
    Screen screen(content.screen("pause"), textures, audio);
    Menu menu(screen);
    CHECK(menu.update({.up = true}).empty());
    for (int i = 0; i < 40; ++i) menu.update({});
    CHECK(screen["cursor"].widget().offset.y == about(screen["leave"].widget().offset.y));
    CHECK(menu.update({.confirm = true}) == "leave");
    CHECK(menu.update({.down = true, .confirm = true}) == "resume");
}

TEST_CASE("a window takes the form that suits its shape, and sees all of that form") {
    CHECK(fit_layout({2560, 1440}).scale == 2);
    CHECK(fit_layout({2000, 720}).origin == Vec2{360, 0});
    CHECK(fit_layout({2000, 720}).clip == Rect{{}, {2000, 720}});
    CHECK(form_for({1280, 800}) == LayoutMode::wide);
    CHECK(form_for({640, 480}) == LayoutMode::narrow);
    CHECK(fit_layout({640, 480}).scale == about(480.0f / 720));
    for (const Vec2 window : {Vec2{800, 800}, {480, 640}, {1080, 1920}}) CHECK(form_for(window) == LayoutMode::tall);
    CHECK(fit_layout({1080, 1920}).scale == 2);
}

TEST_CASE_FIXTURE(SceneFixture, "in every form, a paused run's words are all inside the window") {
    player.settings.set({.radio = false});
    open(play_scene({}));
    run(5 * ticks_per_second);
    hold(Button::turn, 30);
    const auto check_words = [this](const std::string& expected) {
        for (const Vec2 window : {Vec2{160, 90}, {100, 90}, {54, 84}}) {
            view = fit_layout(window);
            CHECK(shows(expected));
            for (const DrawList::Item& item : list.in_order()) {
                if (item.caption) CHECK(view.clip.contains(view.to_pixels(item.sprite.position)));
            }
        }
    };
    check_words("×2");
    CHECK_FALSE(shows("Wasp"));
    press(&MenuInput::pause);
    check_words("QUIT TO TITLE");
}

TEST_CASE("an animation enters, comes to rest, leaves, and may start again") {
    Animation slide{.delay = 5, .enter = 10, .from = {.shift = {80, 0}, .alpha = 0}, .shake = 3};
    CHECK(slide.at(0).alpha == 0);
    CHECK(slide.at(10).shift.x == about(10));
    CHECK(slide.at(15) == AnimationPose{});
    CHECK(slide.at(5000) == AnimationPose{});
    CHECK_FALSE(slide.over(5000));

    slide.stay = 20;
    slide.leave = 10;
    slide.to.alpha = 0;
    CHECK(slide.at(35) == AnimationPose{});
    CHECK_FALSE(slide.over(44));
    CHECK(slide.over(45));
    CHECK(slide.at(45).alpha == 0);

    slide.loop = 100;
    CHECK(slide.at(110) == slide.at(10));
}

TEST_CASE_FIXTURE(SceneFixture, "a menu's rows enter in turn, and are soon where their designer put them") {
    TexturePool::Scope textures = pool.open_scope();
    Screen screen(content.screen("pause"), textures, audio);
    screen["dialogs"]["run"].show_only("menu");
    const auto after = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) screen.update();
        list.reset();
        screen.draw(list);
        return list.in_order().back().sprite;
    };
    CHECK(after(1).position.y < screen["options"].widget().position.y);
    CHECK(after(9).position.x < screen["leave"].widget().position.x);
    int wait = 0;
    SUBCASE("in time") {
        wait = 20;
    }
    SUBCASE("at once, if the screen is settled") {
        screen.settle();
    }
    const Sprite last = after(wait);
    CHECK(last.position == screen["leave"].widget().position);
    CHECK(last.pose.alpha == 1);
}

#include "scenes/theatre.hpp"
#include "scenes/ui/menu.hpp"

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

struct Sample : Theatre {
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

TEST_CASE_FIXTURE(Theatre, "a picture that repeats covers the view wherever it has drifted to") {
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

TEST_CASE_FIXTURE(Theatre, "a menu goes round, and its cursor follows") {
    TexturePool::Scope textures = pool.open_scope();
    Screen screen(content.screen("pause"), textures, audio);
    Menu menu(screen);
    CHECK(menu.update({.up = true}).empty());
    for (int i = 0; i < 40; ++i) menu.update({});
    CHECK(screen["cursor"].widget().offset.y == about(screen["leave"].widget().offset.y));
    CHECK(menu.update({.confirm = true}) == "leave");
    CHECK(menu.update({.down = true, .confirm = true}) == "resume");
}

TEST_CASE("the layout is centred in a window of any shape") {
    CHECK(fit_layout({2560, 1440}).scale == 2);
    CHECK(fit_layout({640, 480}).origin == Vec2{0, 60});
    CHECK(fit_layout({2000, 720}).clip == Rect{{360, 0}, {1640, 720}});
}

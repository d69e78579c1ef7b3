// Menus, lists and buttons, worked with a mouse or a finger in each form.
#include "scenes/recorded.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "ui/menu.hpp"
#include "ui/overlays/error_overlay.hpp"

using namespace turncoat;

namespace {

constexpr std::array<Vec2, 3> windows{{{160, 90}, {100, 90}, {54, 84}}};

LayoutNode area(const std::string& name, Vec2 offset, Vec2 size = {200, 30}) {
    return {.name = name, .offset = offset, .size = size, .look = {.anchor = Anchor::top_left}};
}

LayoutNode text(const std::string& name, const std::string& words, Vec2 offset) {
    LayoutNode node = area(name, offset);
    node.type = LayoutNode::Type::text;
    node.text = words;
    return node;
}

LayoutNode sound(const std::string& name) {
    return {.type = LayoutNode::Type::sound, .name = name, .file = "sounds/" + name + ".ogg"};
}

// In the tall form the panel is half the size, and 100 lower.
Layout dialog_layout() {
    const LayoutNode menu{.name = "menu",
                          .children = {area("one", {0, 0}), area("two", {0, 40}), area("three", {0, 80})}};
    LayoutNode panel{.name = "panel",
                     .offset = {400, 100},
                     .children = {area("cursor", {0, 0}, {240, 36}), menu, text("value", "‹ Normal ›", {300, 40}),
                                  text("back-key", "X", {0, 200}), text("", "Back", {40, 200}),
                                  area("pause-button", {0, 300}), area("track", {0, 400}, {200, 4})}};
    panel.fittings[static_cast<std::size_t>(LayoutMode::tall)] = {.shift = {0, 100}, .scale = 0.5f};
    return {"dialog.tmx", layout_size, {.children = {panel, sound("menu-move"), sound("menu-confirm")}}};
}

struct Dialog : SceneFixture {
    MenuInput clicking(Vec2 point) {
        Pointer pointer = pointer_at(point);
        pointer.released = pointer.clicked = true;
        return screen.with_buttons({.pointer = pointer});
    }

    MenuInput hovering(Vec2 point) {
        Pointer pointer = pointer_at(point);
        pointer.moved = true;
        return screen.with_buttons({.pointer = pointer});
    }

    Layout layout = dialog_layout();
    TexturePool::Scope textures = pool.open_scope();
    Screen screen{layout, textures, audio};
    Menu menu{screen};
};

}  // namespace

TEST_CASE_FIXTURE(Dialog, "a piece is hit where its form puts it, and only while it shows") {
    CHECK(screen["two"].clicked(clicking({590, 165}).pointer));
    CHECK_FALSE(screen["two"].clicked(hovering({590, 165}).pointer));
    CHECK_FALSE(screen["two"].under({}));

    view = fit_layout(windows[2]);
    CHECK(screen["menu"].box(LayoutMode::tall) == Rect{{400, 200}, {500, 255}});
    CHECK_FALSE(screen["two"].under(hovering({590, 165}).pointer));
    CHECK(screen["two"].under(hovering({490, 230}).pointer));
    screen["menu"].show(false);
    CHECK_FALSE(screen["two"].under(hovering({490, 230}).pointer));
}

TEST_CASE_FIXTURE(Dialog, "a menu follows the mouse while it moves, and gives what is clicked") {
    CHECK(menu.update(hovering({630, 195})).empty());
    CHECK(menu.current() == "three");
    menu.update({.up = true});
    menu.update({});
    CHECK(menu.current() == "two");
    CHECK(menu.update(clicking({660, 115})).empty());
    CHECK(menu.update(clicking({420, 115})) == "one");
}

TEST_CASE_FIXTURE(Dialog, "a menu passes over what is hidden, and the wheel stops at its ends") {
    screen["two"].show(false);
    CHECK(menu.update(clicking({420, 155})).empty());
    for (int turns = 0; turns < 2; ++turns) {
        menu.update({.pointer = {.wheel = 1}});
        CHECK(menu.current() == "three");
    }
    screen["three"].show(false);
    CHECK(menu.update({.confirm = true}) == "one");
}

TEST_CASE_FIXTURE(Dialog, "prompts, named buttons and the right button are keys") {
    CHECK(clicking({405, 315}).back);
    CHECK(clicking({460, 315}).back);
    CHECK_FALSE(clicking({460, 315}).pointer.clicked);
    CHECK_FALSE(hovering({460, 315}).back);
    CHECK(clicking({500, 415}).pause);
    CHECK(screen.with_buttons({.pointer = {.right_pressed = true}}).back);

    screen["pause-button"].show(false);
    CHECK_FALSE(clicking({500, 415}).pause);
}

TEST_CASE_FIXTURE(Dialog, "an arrow beside a value takes its row, and does not choose it") {
    const MenuInput earlier = clicking({703, 155});
    CHECK(earlier.left);
    CHECK(menu.update(earlier).empty());
    CHECK(menu.current() == "two");
    CHECK(clicking({770, 155}).right);
    CHECK_FALSE(clicking({880, 155}).right);
}

TEST_CASE_FIXTURE(Dialog, "a slider follows a drag that began on it, wherever that goes") {
    Pointer pointer = pointer_at({450, 508});
    pointer.held = true;
    CHECK(screen["track"].dragged(pointer).value_or(Vec2{}).x == about(0.25f));
    pointer.position = view.to_pixels({900, 100});
    CHECK(screen["track"].dragged(pointer).value_or(Vec2{}).x == 1);
    std::swap(pointer.position, pointer.origin);
    CHECK_FALSE(screen["track"].dragged(pointer));
}

TEST_CASE_FIXTURE(SceneFixture, "a long list is scrolled, paged and chosen from with the pointer") {
    const Replay replay = idle_replay(1, {.mode = "classic"});
    for (char name = 'a'; name <= 'n'; ++name) player.replays.store(replay, ReplayCategory::named, {name, name});
    for (const Vec2 window : windows) {
        view = fit_layout(window);
        open(replays_scene());
        wheel(1);
        CHECK_FALSE(shows("nn"));
        click("replays", "right-button");
        CHECK(shows("14 / 14"));
        click("cc");
        CHECK(shows("12 / 14"));
        click("cc");
        CHECK(stack.name() == "watch");
        click("Leave");
        click("Back");
        CHECK(stack.empty());
    }
}

TEST_CASE_FIXTURE(SceneFixture, "a replay is paused, stepped, sped up and scrubbed with the pointer") {
    const auto replay = verified(idle_replay(1200, {.mode = "classic"}));
    for (const Vec2 window : windows) {
        view = fit_layout(window);
        open(replay_viewer_scene(replay, "Mine"));
        click("Pause");
        const Rect track = box_of("watch", "track");
        drag(track.min, track.centre() - Vec2{0, 200});
        CHECK(shows("0:10 +00 / 0:20"));
        click("watch", "right-button");
        CHECK(shows("0:10 +01 / 0:20"));
        click("watch", "up-button");
        CHECK(shows("2×"));
        click_at(layout_size / 2);
        CHECK(shows("PLAYING"));
        right_click();
        CHECK(stack.empty());
    }
}

TEST_CASE_FIXTURE(SceneFixture, "a click anywhere ends the demo, or turns a page of the story") {
    SUBCASE("demo") {
        open(demo_scene(0));
    }
    SUBCASE("story") {
        open(story_scene(content, World(content.gameplay.definitions, {}), StoryPage::before_stage));
    }
    run(20);
    REQUIRE_FALSE(stack.empty());
    click_at({100, 100});
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(Dialog, "a click on a notice puts it away and goes no further, and one beside it is left alone") {
    ErrorOverlay notice(content, pool, audio);
    notice.show_mistake("rules.toml:3: a mistake");
    for (const bool on_it : {false, true}) {
        Pointer pointer = clicking({640, on_it ? 60.0f : 600.0f}).pointer;
        notice.intercept(pointer);
        CHECK(pointer.clicked != on_it);
        CHECK(notice.message().empty() == on_it);
    }
}

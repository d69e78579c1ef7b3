#include "object/toys.hpp"

using namespace turncoat;
using namespace turncoat::toys;

namespace {

constexpr Colour black = Colour::rgb(0x000000);
constexpr Colour red = Colour::rgb(0xc80000);
constexpr Colour blue = Colour::rgb(0x0000c8);

}  // namespace

TEST_CASE("a node is drawn between its last two ticks, turning the short way") {
    Room room;
    const Id a = room.put('a');
    room[a].pose.rotation = 350;
    room[a].on_update = [&] {
        room[a].position.x += 8;
        room[a].pose.rotation = 10;
    };
    room.tick();

    CHECK(room[a].sprite(0.25f).position.x == 2);
    CHECK(room[a].sprite(0.5f).pose.rotation == 0);
    room[a].jump_to({100, 0});
    CHECK(room[a].sprite(0.25f).position.x == 100);
}

TEST_CASE("the nine anchors are the corners, the middles of the sides, and the centre") {
    CHECK(anchor_point(Anchor::top_left) == Vec2{0, 0});
    CHECK(anchor_point(Anchor::top) == Vec2{0.5f, 0});
    CHECK(anchor_point(Anchor::top_right) == Vec2{1, 0});
    CHECK(anchor_point(Anchor::left) == Vec2{0, 0.5f});
    CHECK(anchor_point(Anchor::centre) == Vec2{0.5f, 0.5f});
    CHECK(anchor_point(Anchor::right) == Vec2{1, 0.5f});
    CHECK(anchor_point(Anchor::bottom_left) == Vec2{0, 1});
    CHECK(anchor_point(Anchor::bottom) == Vec2{0.5f, 1});
    CHECK(anchor_point(Anchor::bottom_right) == Vec2{1, 1});
}

TEST_CASE("a sheet's frames run along its rows, and wrap") {
    constexpr Sheet sheet{4, 2};
    CHECK(sheet.area_of(1) == Rect{{0.25f, 0}, {0.5f, 0.5f}});
    CHECK(sheet.area_of(7) == Rect{{0.75f, 0.5f}, {1, 1}});
    CHECK(sheet.area_of(9) == sheet.area_of(1));
}

TEST_CASE("each corner's colour is animated on its own") {
    Room room;
    const Id a = room.put('a');
    room[a].animate({.from = Tint::all(black), .to = {{red, blue, black, black}}, .ticks = 2});
    room.tick();
    CHECK(room[a].sprite(1).look.tint == Tint{{Colour::rgb(0x640000), Colour::rgb(0x000064), black, black}});
    room.tick();
    room.tick();
    CHECK(room[a].sprite(1).look.tint == Tint{{red, blue, black, black}});
}

TEST_CASE("a colour animation can loop, or go back and forth") {
    const auto reds = [](Repeat repeat) {
        TintAnimation animation{Tint::all(black), Tint::all(red), 2, repeat};
        std::vector<int> values;
        for (int i = 0; i < 6; ++i, animation.advance()) values.push_back(animation.current().corners[0].red);
        return values;
    };
    CHECK(reds(Repeat::loop) == std::vector{0, 100, 0, 100, 0, 100});
    CHECK(reds(Repeat::back_and_forth) == std::vector{0, 100, 200, 100, 0, 100});
}

TEST_CASE("text takes its place in the draw order among sprites") {
    DrawList list;
    list.add({.layer = 1}, "front", {});
    list.add({.look = {.image = "a"}});
    list.add({}, "middle", {});
    const auto items = list.in_order();
    REQUIRE(items.size() == 3);
    CHECK(items[0].sprite.look.image == Name("a"));
    CHECK(list.text_of(items[1].caption.value_or(DrawList::Caption{})) == "middle");
    CHECK(list.text_of(items[2].caption.value_or(DrawList::Caption{})) == "front");
}

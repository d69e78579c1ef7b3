#include <limits>

#include "platform/render/render_fixture.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(RenderFixture, "a sprite covers its own box and no more") {
    show(sprite("quarters.svg"));
    CHECK(ink() == Rect{{40, 40}, {60, 60}});
    CHECK(at(40, 40) == red);
    CHECK(at(59, 40) == green);
    CHECK(at(40, 59) == blue);
}

TEST_CASE_FIXTURE(RenderFixture, "flips and turns move the picture's corners") {
    Sprite quarters = sprite("quarters.svg");
    const auto top_left = [&](Flip flip, float rotation) {
        quarters.look.flip = flip;
        quarters.pose.rotation = rotation;
        show(quarters);
        return at(44, 44);
    };
    CHECK(top_left(Flip::horizontal, 0) == green);
    CHECK(top_left(Flip::vertical, 0) == blue);
    CHECK(top_left(Flip::both, 0) == white);
    CHECK(top_left(Flip::none, 90) == blue);
    CHECK(top_left(Flip::none, 180) == white);
    CHECK(top_left(Flip::none, -80) == green);
}

TEST_CASE_FIXTURE(RenderFixture, "a frame of a sheet shows nothing of its neighbours, at any scale") {
    Sprite frame = sprite("quarters.svg");
    frame.look.sheet = {2, 2};
    frame.look.frame = 1;
    frame.position = {30, 30};
    for (const float scale : {1.0f, 1.125f, 1.37f}) {
        for (const float stretch : {1.0f, 4.0f}) {
            view.scale = scale;
            frame.pose.scale = {stretch, stretch};
            show(frame);
            CHECK(count([](Colour c) { return c == green; }) >= 100);
            CHECK(count([](Colour c) { return c != green && c != black; }) == 0);
        }
    }
}

TEST_CASE_FIXTURE(RenderFixture, "a crop leaves part of the box out, after any flip, and moves nothing") {
    Sprite quarters = sprite("quarters.svg");
    quarters.look.flip = Flip::horizontal;
    quarters.crop = {{0.25f, -1}, {1, 0.5f}};
    show(quarters);
    CHECK(ink() == Rect{{45, 40}, {60, 50}});
    CHECK(at(49, 49) == green);
    CHECK(at(50, 49) == red);

    quarters.pose.rotation = 80;
    show(quarters);
    CHECK(at(55, 55) == red);
    CHECK(at(45, 55) == black);
    CHECK(count([](Colour c) { return c.red + c.green > 127; }) == about(150, 0.05));
}

TEST_CASE_FIXTURE(RenderFixture, "a silhouette is white, and as solid as its image") {
    files["veil.svg"] =
        svg_file(20, 20, box(0, 0, 10, 20, "#102030") + "<rect x='10' width='5' height='20' opacity='0.5'/>");
    const ImageId image = scope.load("veil.svg", Recolour::silhouette, 1);
    CHECK(image == recoloured("veil.svg", Recolour::silhouette));
    CHECK(image != recoloured("veil.svg", Recolour::turned));
    show({.look = {.image = image}, .position = {50, 50}});
    CHECK(at(45, 50) == white);
    CHECK(at(52, 50).blue == about(127, 0.02));
    CHECK(at(57, 50) == black);
}

TEST_CASE_FIXTURE(RenderFixture,
                  "a turned copy is lighter and not red, whatever the hull's colour, and keeps its outline") {
    const auto grey = [](Colour c) { return (c.red * 77 + c.green * 150 + c.blue * 29) / 256; };
    for (const std::string fill : {"#000000", "#301848", "#ff0000", "#00ff00", "#b0b0b0"}) {
        CAPTURE(fill);
        files[fill] = svg_file(20, 20, box(0, 0, 20, 20, "#080808") + box(2, 2, 16, 16, fill));
        show(sprite(fill));
        const int before = grey(at(50, 50));
        show({.look = {.image = scope.load(fill, Recolour::turned, 1)}, .position = {50, 50}});
        CHECK(grey(at(50, 50)) > before + 30);
        CHECK(at(50, 50).green > at(50, 50).red);
        if (before > 60) CHECK(at(40, 40) == Colour::rgb(0x11121d));
    }
}

TEST_CASE_FIXTURE(RenderFixture, "alpha, adding and multiplying mix with what is beneath") {
    const Colour ground = Colour::rgb(0xc86400);
    Sprite square = sprite("white.svg");
    square.look.tint = Tint::all(Colour::rgb(0x808080));

    square.look.blend = Blend::add;
    show(square, ground);
    CHECK(at(50, 50) == Colour::rgb(0xffe480));

    square.look.blend = Blend::multiply;
    show(square, ground);
    CHECK(at(50, 50) == Colour::rgb(0x643200));

    square.look.blend = Blend::alpha;
    square.pose.alpha = 0.5f;
    show(square, ground);
    CHECK(at(50, 50) == Colour::rgb(0xa47240));
}

TEST_CASE_FIXTURE(RenderFixture, "each corner's tint is strongest at that corner") {
    Sprite square = sprite("white.svg");
    square.pose.scale = {5, 5};
    square.look.tint = {{red, green, blue, black}};
    show(square);
    CHECK(at(0, 0).red > 245);
    CHECK(at(99, 0).green > 245);
    CHECK(at(99, 99).blue > 245);
    CHECK(at(0, 99).red < 10);
    CHECK(at(50, 50).green == about(64, 0.05));
}

TEST_CASE_FIXTURE(RenderFixture, "a slanting edge is smooth, and the sprite keeps its area") {
    Sprite square = sprite("white.svg");
    square.pose.rotation = 20;
    show(square);
    CHECK(count([](Colour c) { return c.red > 30 && c.red < 225; }) > 40);
    CHECK(count([](Colour c) { return c.red > 127; }) == about(400, 0.02));
}

TEST_CASE_FIXTURE(RenderFixture, "a white shape on white has no dark fringe") {
    files["dot.svg"] = svg_file(20, 20, "<circle cx='10' cy='10' r='6' fill='#ffffff'/>");
    Sprite dot = sprite("dot.svg");
    dot.pose = {.rotation = 33, .scale = {3.3f, 3.3f}};
    show(dot, white);
    CHECK(count([](Colour c) { return c.red < 253; }) == 0);
}

TEST_CASE_FIXTURE(RenderFixture, "tiles meet with no gap and no overlap at awkward scales") {
    files["tile.svg"] = svg_file(20, 13, box(0, 0, 20, 13, "#ffffff"));
    Sprite tile = sprite("tile.svg");
    tile.look.anchor = Anchor::top_left;
    tile.pose.alpha = 0.5f;
    for (const float scale : {0.75f, 1.125f, 1.31f, 1.6875f}) {
        view.scale = scale;
        for (int row = -1; row < 12; ++row) {
            for (int column = 0; column < 8; ++column) {
                tile.position = {static_cast<float>(20 * column), static_cast<float>(13 * row) + 0.37f};
                list.add(tile);
            }
        }
        show();
        CHECK(count([](Colour c) { return c != Colour::rgb(0x808080); }) == 0);
    }
}

TEST_CASE_FIXTURE(RenderFixture, "a higher layer draws on top, whichever came first") {
    Sprite above = sprite("quarters.svg");
    above.layer = 1;
    list.add(above);
    show(sprite("white.svg"));
    CHECK(at(44, 44) == red);
}

TEST_CASE_FIXTURE(RenderFixture, "nothing is drawn outside the view's clip") {
    Sprite square = sprite("white.svg");
    square.pose = {.rotation = 10, .scale = {1000, 1000}};
    view.clip = {{10, -5}, {30, 25}};
    show(square);
    CHECK(ink() == Rect{{10, 0}, {30, 25}});
}

TEST_CASE_FIXTURE(RenderFixture, "an image that is not loaded, or is nowhere, draws nothing") {
    list.add({.look = {.image = "quarters.svg"}, .position = {50, 50}});
    Sprite lost = sprite("white.svg");
    lost.position.x = std::numeric_limits<float>::quiet_NaN();
    list.add(lost);
    lost.position.x = 1e30f;
    show(lost);
    CHECK(count([](Colour c) { return c != black; }) == 0);
}

struct TextFixture : RenderFixture {
    TextStyle style{.size = 30};
    Sprite place{.position = {50, 50}};

    Rect print(std::string_view text, Colour background = black) {
        scope.load(style);
        list.add(place, text, style);
        show(background);
        return ink();
    }
};

TEST_CASE_FIXTURE(TextFixture, "capitals are centred on a centred caption's position") {
    const Rect letters = print("HOH");
    CHECK(distance(letters.centre(), place.position) <= 1);
    CHECK(letters.size().y == about(20, 0.1));
}

TEST_CASE_FIXTURE(TextFixture, "a caption is as wide as the pool says, and its anchor applies to that box") {
    place.look.anchor = Anchor::bottom_right;
    const Rect letters = print("HH");
    CHECK(letters.min.x - (50 - pool.fonts().width_of("HH", style)) == about(2, 0.5));
    CHECK(letters.max.y == about(45, 0.03));
}

TEST_CASE_FIXTURE(TextFixture, "tracking goes between letters, and bold is heavier") {
    const float width = print("HHH").size().x;
    const int weight = count([](Colour c) { return c == white; });
    style.tracking = 5;
    CHECK(print("HHH").size().x == width + 10);
    style.bold = true;
    print("HHH");
    CHECK(count([](Colour c) { return c == white; }) > weight * 5 / 4);
}

TEST_CASE_FIXTURE(TextFixture, "an outline darkens the ground around letters that keep their tint") {
    place.look.tint = Tint::all(red);
    const auto dark = [](Colour c) { return c.red < 30; };
    print("H", white);
    const int letter = count([](Colour c) { return c == red; });
    CHECK(letter > 40);
    CHECK(count(dark) == 0);

    style.outlined = true;
    print("H", white);
    CHECK(count([](Colour c) { return c == red; }) == letter);
    CHECK(count(dark) > letter);
}

TEST_CASE_FIXTURE(TextFixture, "text is UTF-8, and a broken sequence shows as the replacement sign") {
    const Rect plain = print("E");
    const Rect accented = print("\xc3\x89");
    CHECK(accented.size().x == plain.size().x);
    CHECK(accented.max.y == plain.max.y);
    CHECK(accented.min.y < plain.min.y);
    CHECK(print("\xc3") == print("\ufffd"));
    CHECK(print("\xc3").size().x > 0);
}

TEST_CASE_FIXTURE(TextFixture, "a caption is equally crisp between pixels") {
    const auto solid = [](Colour c) { return c == white; };
    print("HE");
    const int on_the_grid = count(solid);
    place.position += {0.4f, 0.4f};
    print("HE");
    CHECK(count(solid) == on_the_grid);
}

}  // namespace
}  // namespace turncoat

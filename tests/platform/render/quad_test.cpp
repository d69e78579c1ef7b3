#include "platform/render/quad.hpp"

#include "support/printers.hpp"

namespace turncoat {
namespace {

constexpr Vec2 image_size{40, 20};

TEST_CASE("each of the nine anchors puts its own point of the sprite on the position") {
    for (int index = 0; index < 9; ++index) {
        const Sprite sprite{.look = {.anchor = static_cast<Anchor>(index)}, .position = {100, 100}};
        const int left = 100 - 20 * (index % 3);
        const int top = 100 - 10 * (index / 3);
        const Quad quad = quad_of(sprite, image_size, image_size, {});
        CHECK(quad.corners[0] == Vec2{static_cast<float>(left), static_cast<float>(top)});
        CHECK(quad.corners[2] == quad.corners[0] + image_size);
    }
}

TEST_CASE("a sprite is scaled along its own sides, then turned clockwise about its anchor, then put in the view") {
    const Sprite sprite{
        .look = {.anchor = Anchor::top_left}, .position = {10, 10}, .pose = {.rotation = 90, .scale = {2, 0.5f}}};
    const Quad quad = quad_of(sprite, image_size, image_size, {.origin = {100, 0}, .scale = 2});
    CHECK(quad.corners[0] == Vec2{120, 20});
    CHECK(quad.corners[1] == Vec2{120, 180});
    CHECK(quad.corners[3] == Vec2{100, 20});
}

TEST_CASE("an upright sprite lands on whole pixels, and a slanting one keeps its exact place") {
    Sprite sprite{.look = {.anchor = Anchor::top_left}, .position = {10.3f, 10.8f}};
    CHECK(quad_of(sprite, image_size, image_size, {}).corners[0] == Vec2{10, 11});
    sprite.pose.rotation = 30;
    CHECK(quad_of(sprite, image_size, image_size, {}).corners[0] == sprite.position);
}

TEST_CASE("a sprite at the size of its texture has one texel for each pixel, wherever it stands") {
    const View view{.scale = 1.13f};
    for (int step = 0; step < 20; ++step) {
        const Sprite sprite{.position = Vec2{0.07f, 0.11f} * static_cast<float>(step)};
        const Quad quad = quad_of(sprite, image_size, image_size * view.scale, view);
        CHECK(quad.source.size() == quad.bounds().size());
    }
}

TEST_CASE("a hairline never vanishes between two pixels") {
    const Sprite sprite{.position = {10.1f, 10}, .pose = {.scale = {0.005f, 1}}};
    CHECK(quad_of(sprite, image_size, image_size, {}).bounds().size().x == 1);
}

TEST_CASE("a flip mirrors the frame and leaves the box where it is") {
    Sprite sprite{.look = {.anchor = Anchor::left, .sheet = {4, 2}, .frame = 6}};
    const Quad plain = quad_of(sprite, image_size, image_size, {});
    sprite.look.flip = Flip::horizontal;
    const Quad flipped = quad_of(sprite, image_size, image_size, {});

    CHECK(plain.source == Rect{{20, 10}, {30, 20}});
    CHECK(flipped.source == Rect{{30, 10}, {20, 20}});
    CHECK(flipped.corners == plain.corners);
}

}  // namespace
}  // namespace turncoat

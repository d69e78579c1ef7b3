#include <utility>

#include "platform/render/render_backend.hpp"
#include "platform/render/render_fixture.hpp"
#include "platform/text/font.hpp"
#include "support/scratch.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

/// A millisecond passes whenever anyone looks.
class RestlessClock final : public Clock {
public:
    std::chrono::nanoseconds now() override { return time_ += 1ms; }
    void sleep(std::chrono::nanoseconds duration) override { time_ += duration; }

private:
    std::chrono::nanoseconds time_{};
};

std::string red_png(int width, int height) {
    const Scratch scratch;
    Display display = Display::offscreen(width, height);
    display.clear(red);
    display.save_png(scratch.path() / "red.png");
    return read_file(scratch.path() / "red.png");
}

TEST_CASE_FIXTURE(RenderFixture, "a file is read once, and freed when the last scope that holds it ends") {
    {
        auto title = pool.open_scope();
        CHECK(title.load("white.svg") == Name("white.svg"));
        {
            auto play = pool.open_scope();
            play.load("white.svg");
            play.load("white.svg", 3);
            pool.finish();
            CHECK(reads == 1);
            CHECK(pool.texture_count() == 2);
        }
        CHECK(pool.texture_count() == 1);
        CHECK(pool.size_of("white.svg") == Vec2{20, 20});
    }
    CHECK(pool.texture_count() == 0);
    CHECK(pool.size_of("white.svg") == Vec2{});
}

TEST_CASE_FIXTURE(RenderFixture, "a scope that is moved takes its textures along") {
    auto next = pool.open_scope();
    next.load("quarters.svg");
    scope.load("white.svg");
    scope = std::move(next);
    pool.finish();
    CHECK(pool.texture("quarters.svg", 1) != nullptr);
    CHECK(pool.texture("white.svg", 1) == nullptr);
}

TEST_CASE_FIXTURE(RenderFixture, "loading only queues, and work does a slice at a time") {
    RestlessClock clock;
    for (const float magnification : {1.0f, 2.0f, 3.0f, 4.0f}) scope.load("white.svg", magnification);
    CHECK(scope.progress() == 0);
    pool.work(clock, 0ms);
    CHECK(scope.progress() == 0.25f);
    pool.work(clock, 2ms);
    CHECK(pool.progress() == 0.75f);
    CHECK_FALSE(scope.ready());
    pool.work(clock, 2ms);
    CHECK(scope.ready());
}

TEST_CASE_FIXTURE(RenderFixture, "a large image is made over several frames, and shown only once it is whole") {
    RestlessClock clock;
    scope.load("quarters.svg", 30);
    int frames = 0;
    for (; !scope.ready(); ++frames) {
        REQUIRE(pool.texture("quarters.svg", 30) == nullptr);
        // Neither of these may leave it part made.
        if (frames == 2) pool.invalidate();
        if (frames == 4) pool.set_scale(1.1f);
        pool.work(clock, 0ms);
    }
    CHECK(frames > 6);
    list.add({.look = {.image = "quarters.svg"}, .position = {50, 50}, .pose = {.scale = {5, 5}}});
    display.clear(black);
    renderer.draw(list, view);
    CHECK(count([](Colour c) { return c == red; }) == 2500);
    CHECK(count([](Colour c) { return c == white; }) == 2500);
}

TEST_CASE_FIXTURE(RenderFixture,
                  "old textures go on drawing while the window is dragged, and are replaced when it rests") {
    RestlessClock clock;
    scope.load("white.svg");
    pool.finish();
    for (int frame = 1; frame <= 50; ++frame) {
        pool.set_scale(1 + static_cast<float>(frame) / 50);
        pool.work(clock, 1s);
        clock.sleep(16ms);
    }
    CHECK(scope.ready());
    CHECK(pool.texture("white.svg", 2)->size == Vec2{20, 20});

    clock.sleep(TexturePool::settling_time);
    pool.set_scale(2);
    pool.work(clock, 1s);
    CHECK(pool.texture("white.svg", 2)->size == Vec2{40, 40});
}

TEST_CASE_FIXTURE(RenderFixture, "the magnification that best suits the size drawn is chosen") {
    scope.load("white.svg", 1);
    scope.load("white.svg", 4);
    pool.finish();
    CHECK(pool.texture("white.svg", 1.1f)->size.x == 20);
    CHECK(pool.texture("white.svg", 2)->size.x == 80);
}

TEST_CASE_FIXTURE(RenderFixture, "textures are rebuilt after a device reset, without reading the files again") {
    const Sprite square = sprite("white.svg");
    pool.finish();
    pool.invalidate();
    CHECK(pool.texture_count() == 0);
    show(square);
    CHECK(at(50, 50) == white);
    CHECK(reads == 1);
}

TEST_CASE_FIXTURE(RenderFixture, "a changing score reuses its glyphs") {
    scope.load(TextStyle{});
    pool.finish();
    Font& face = *pool.font(false, 16);
    const Font::Glyph* seven = face.set("70", 0).glyphs[0].glyph;
    CHECK(face.set("107", 0).glyphs[2].glyph == seven);
}

TEST_CASE_FIXTURE(RenderFixture, "a saved frame loads as a PNG of the same size and colour") {
    files["red.png"] = red_png(30, 10);
    show(sprite("red.png"));
    CHECK(pool.size_of("red.png") == Vec2{30, 10});
    CHECK(ink() == Rect{{35, 45}, {65, 55}});
    CHECK(at(50, 50) == red);
}

TEST_CASE_FIXTURE(RenderFixture, "a PNG that is drawn small is averaged down first") {
    files["red.png"] = red_png(64, 64);
    scope.load("red.png", 0.2f);
    pool.finish();
    CHECK(pool.texture("red.png", 0.2f)->size == Vec2{16, 16});
}

TEST_CASE_FIXTURE(RenderFixture, "an SVG's size may be in other units, or come from its view box") {
    files["inch.svg"] = "<svg width='1in' height='36pt'/>";
    files["box.svg"] = "<svg width='100%' viewBox='0,0, 30 40'/>";
    CHECK(pool.size_of(scope.load("inch.svg")) == Vec2{96, 48});
    CHECK(pool.size_of(scope.load("box.svg")) == Vec2{30, 40});
}

TEST_CASE_FIXTURE(RenderFixture, "a missing, truncated or malformed image is refused at once, by name") {
    files["cut.svg"] = files["quarters.svg"].substr(0, 100);
    files["cut.png"] = red_png(8, 8).substr(0, 50);
    files["empty.svg"] = "";
    files["page.svg"] = "<html/>";
    files["sizeless.svg"] = "<svg/>";
    files["vast.svg"] = svg_file(1000000, 5, "");
    for (const char* path : {"absent.svg", "cut.png", "empty.svg", "page.svg", "sizeless.svg", "vast.svg"}) {
        CHECK_THROWS_WITH_AS(scope.load(path), doctest::Contains(path), Error);
    }
    CHECK_THROWS_WITH_AS(scope.load("cut.svg"), doctest::Contains("cut.svg:2: "), Error);
}

TEST_CASE_FIXTURE(RenderFixture, "a file that cannot be decoded complains once, and the rest still loads") {
    std::string bad;
    SUBCASE("an image") {
        bad = "rotten.png";
        files[bad] = red_png(8, 8).replace(42, 6, "rotten");
        scope.load(bad);
    }
    SUBCASE("a font") {
        bad = "fonts/Play-Regular.ttf";
        files[bad] = "not a font";
        scope.load(TextStyle{});
    }
    scope.load("white.svg");
    CHECK_THROWS_WITH_AS(pool.finish(), doctest::Contains(bad.c_str()), Error);
    pool.finish();
    CHECK(scope.ready());
    CHECK(pool.texture_count() == 1);
}

}  // namespace
}  // namespace turncoat

// The fonts' metrics against what is drawn, the fallback font, and letters that no font has.
#include "platform/text/font.hpp"
#include "core/encoding.hpp"
#include "platform/render/render_fixture.hpp"
#include "support/fake_clock.hpp"

namespace turncoat {
namespace {

struct FontFixture {
    /// The bounds of the ink, in pixels.
    Area ink_of(std::string_view text, const TextStyle& style) {
        scope.load(style);
        pool.finish();
        DrawList list;
        list.add({.look = {.anchor = Anchor::top_left}, .position = {10, 10}}, text, style);
        display.clear(Colour::rgb(0));
        Renderer(display, pool).draw(list, {});
        Bitmap lit(800, 80);
        for (int y = 0; y < 80; ++y) {
            for (int x = 0; x < 800; ++x) lit.row(y)[x] = display.pixel(x, y).green > 128 ? 0xffffffff : 0;
        }
        return lit.ink();
    }

    bool lit(int x, int y) const { return display.pixel(x, y).green > 128; }

    std::map<std::string, std::string, std::less<>> stand_ins;
    Display display = Display::offscreen(800, 80);
    TexturePool pool{
        display, [this](std::string_view path) {
            if (path == fallback_list_path) return std::string("fonts/Fallback.ttf");
            const auto other = stand_ins.find(path);
            return read_file(from_utf8(TURNCOAT_TEST_ASSETS) / (other == stand_ins.end() ? path : other->second));
        }};
    TexturePool::Scope scope = pool.open_scope();
};

TEST_CASE_FIXTURE(FontFixture, "a line is drawn as wide as it is measured, in any size, weight and font") {
    for (const char* line :
         {"Illicit little files", "WAVE MOMENTUM 12,340", "Жёлтый флот вражеский", "שלום עולם ★ 太郎 abc"}) {
        for (const TextStyle& style :
             {TextStyle{.size = 15}, TextStyle{.size = 24, .tracking = 3, .bold = true}, TextStyle{.size = 40}}) {
            CAPTURE(line);
            const auto drawn = static_cast<double>(ink_of(line, style).width());
            CHECK(drawn == doctest::Approx(static_cast<double>(pool.fonts().width_of(line, style))).epsilon(0.05));
        }
    }
}

TEST_CASE_FIXTURE(FontFixture, "a letter that Play lacks comes from the fallback font, on the same line") {
    REQUIRE_FALSE(pool.fonts().has(U'★'));
    const Area capital = ink_of("H", {.size = 40});
    const Area star = ink_of("★", {.size = 40});
    CHECK(lit((star.left + star.right) / 2, (star.top + star.bottom) / 2));
    CHECK(std::abs(star.bottom - capital.bottom) <= 2);
}

TEST_CASE_FIXTURE(FontFixture, "a letter that no font has is an empty box as tall as a capital") {
    const Area capital = ink_of("H", {.size = 40});
    const Area box = ink_of("太", {.size = 40});
    CHECK(std::abs(box.height() - capital.height()) <= 1);
    CHECK((lit(box.left, box.top) && lit(box.right - 1, box.bottom - 1)));
    CHECK_FALSE(lit((box.left + box.right) / 2, (box.top + box.bottom) / 2));
}

TEST_CASE_FIXTURE(FontFixture, "a font forgets its glyphs between frames once it has too many, and draws them again") {
    const int width = ink_of("H", {.size = 12}).width();
    Font& font = *pool.font(false, 12);
    for (char32_t letter = U'一'; letter <= U'一' + Font::most_glyphs; ++letter) font.set(encode_utf8({&letter, 1}), 0);
    FakeClock clock;
    pool.work(clock, {});
    CHECK(font.glyph_count() == 0);
    CHECK(ink_of("H", {.size = 12}).width() == width);
}

TEST_CASE_FIXTURE(FontFixture, "a mod's font is drawn and measured once the pool is refreshed, unless it is no font") {
    const float measured = pool.fonts().width_of("Illicit little files", {.size = 40});
    const int drawn = ink_of("Illicit little files", {.size = 40}).width();
    stand_ins["fonts/Play-Regular.ttf"] = "rules.toml";
    CHECK_THROWS_WITH(pool.refresh(), doctest::Contains("Play-Regular.ttf: cannot read the font"));
    CHECK(ink_of("Illicit little files", {.size = 40}).width() == drawn);

    stand_ins["fonts/Play-Regular.ttf"] = "fonts/Fallback.ttf";
    pool.refresh();
    CHECK(pool.fonts().width_of("Illicit little files", {.size = 40}) != measured);
    CHECK(ink_of("Illicit little files", {.size = 40}).width() != drawn);
}

}  // namespace
}  // namespace turncoat

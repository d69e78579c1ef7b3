// Text that is measured, wrapped, shrunk and cut to fit.
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

struct TextLayoutFixture : SceneFixture {
    float width_of(std::string_view text) { return pool.fonts().width_of(text, style); }

    /// To a box that is just as wide as `model`.
    std::string wrapped(std::string text, std::string_view model) {
        wrap(text, pool.fonts(), style, width_of(model));
        return text;
    }

    TextStyle style{.size = 20};
};

TEST_CASE_FIXTURE(TextLayoutFixture,
                  "text wraps at the last space, hyphen or slash that fits, and keeps its own breaks") {
    CHECK(wrapped("turn the fleet round", "turn the fleet") == "turn the fleet\nround");
    CHECK(wrapped("turn the fleet round", "turn the flee") == "turn the\nfleet round");
    CHECK(wrapped("shoot-em/up", "shoot-e") == "shoot-\nem/up");
    CHECK(wrapped("a\n\nb c", "b c") == "a\n\nb c");
    CHECK(wrapped("", "a").empty());
}

TEST_CASE_FIXTURE(TextLayoutFixture, "a word that is too long is broken between letters, and so is Japanese") {
    CHECK(wrapped("a ЖЖЖЖЖ", "ЖЖЖ") == "a\nЖЖЖ\nЖЖ");
    CHECK(wrapped("WW", "i") == "W\nW");
    CHECK(wrapped("a 太郎太郎", "a 太郎") == "a 太郎\n太郎");
}

TEST_CASE_FIXTURE(TextLayoutFixture,
                  "text from outside is kept to one line that fits, and is never cut inside a letter") {
    CHECK(fitted("two\nlines", pool.fonts(), style, 500) == "two lines");
    CHECK(fitted("ЖЖЖЖЖЖ", pool.fonts(), style, width_of("ЖЖ…") + 1) == "ЖЖ…");
    CHECK(fitted("iiiiiiii", pool.fonts(), style, width_of("WWW")) == "iiiiiiii");
}

TEST_CASE_FIXTURE(TextLayoutFixture,
                  "no line starts with closing punctuation or ends with opening, and Korean keeps its words") {
    CHECK(wrapped("あいう。え", "あいう") == "あい\nう。え");
    CHECK(wrapped("あい「う」", "あい「") == "あい\n「う」");
    CHECK(wrapped("가 나다라", "가 나다") == "가\n나다라");
}

TEST_CASE_FIXTURE(TextLayoutFixture, "a text shrinks to the width of its box, or if it wraps, to its height") {
    LayoutNode design;
    design.style = style;
    design.size = {width_of("turn"), 20};
    std::string words;
    CHECK(fit_to_box(words, "tu", pool.fonts(), design) == 1);
    CHECK(fit_to_box(words, "turnturn", pool.fonts(), design) == doctest::Approx(0.5).epsilon(0.02));
    design.wraps = true;
    design.size.y = 36;
    CHECK(fit_to_box(words, "turn turn", pool.fonts(), design) == doctest::Approx(0.8));
    CHECK(words == "turn\nturn");
}

TEST_CASE_FIXTURE(TextLayoutFixture,
                  "a label in a mod's map keeps its size, however small its box" * doctest::test_suite("slow")) {
    const std::string map =
        "<map width='1' height='1' tilewidth='9' tileheight='9'><objectgroup><object width='9' height='9'><text>A long "
        "label</text></object></objectgroup></map>";
    const Content modded(content.files.with({"mod", {{"screens/own.tmx", map}}}));
    std::string shown;
    CHECK(fit_to_box(shown, "A long label", pool.fonts(), modded.screen("own").root.children.at(0).children.at(0)) ==
          1);
}

TEST_CASE_FIXTURE(TextLayoutFixture, "the name field shows the word that an input method has in hand") {
    open(name_scene("score", {}));
    run(1, {.menu = {.typed = "太", .composing = "ろう"}});
    CHECK(shows("太[ろう]_"));
}

TEST_CASE_FIXTURE(TextLayoutFixture, "a text that has Tiled's word wrap is drawn as lines that fit its box") {
    open(end_run_scene({}));
    CHECK(shows("You cannot come back to it. Its replay and your|progress are kept."));
}

}  // namespace
}  // namespace turncoat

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

TEST_CASE_FIXTURE(TextLayoutFixture, "a text that has Tiled's word wrap is drawn as lines that fit its box") {
    open(end_run_scene({}));
    CHECK(shows("You cannot come back to it. Its replay and your|progress are kept."));
}

}  // namespace
}  // namespace turncoat

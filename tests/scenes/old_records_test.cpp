// Scores from before a change of rules, on the screens that show scores.
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/shipped_table.hpp"

namespace turncoat {

TEST_CASE_FIXTURE(SceneFixture, "the records offer no other rules to a player with no scores under any") {
    scores.add(shipped_table({"campaign", "normal", "kestrel"}), {.points = 200});
    scores.add(classic_table, {.points = 10});
    scores.add({"campaign", "normal", "kestrel", "reef"}, {.points = 900});
    open(records_scene({}));
    CHECK(shows("200"));
    CHECK_FALSE(shows("RULES"));
}

TEST_CASE_FIXTURE(SceneFixture, "a score of 1.0.0 is nobody's best, and the records lead to it") {
    scores.add({"campaign", "normal", "kestrel"}, {.points = 9876});
    scores.add(classic_table, {.points = 4321});
    std::array scenes{title_scene({}), ship_select_scene({}), records_scene({})};
    for (std::unique_ptr<Scene>& scene : scenes) {
        open(std::move(scene));
        CHECK_FALSE(shows("9,876"));
    }
    CHECK(shows("Change RULES to see your others."));
    SUBCASE("by keys") {
        press(&MenuInput::up);
        press(&MenuInput::right);
    }
    SUBCASE("by pointer, in a tall window") {
        view = fit_layout({54, 84});
        click_arrow("‹ Current ›", true);
    }
    CHECK(shows("‹ Version 1.0 ›"));
    CHECK(shows("9,876"));

    for (int i = 0; i < 10 && !shows("‹ Classic ›"); ++i) click("MODE");
    CHECK(shows("4,321"));
    CHECK_FALSE(shows("RULES"));
}

}  // namespace turncoat

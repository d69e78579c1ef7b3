// The screens for thumbs, worked by taps alone.
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

struct Phone : SceneFixture {
    static const Content& for_thumbs() {
        static const Content content(shipped_content(), english, ScreenSet::thumb);
        return content;
    }

    explicit Phone(Vec2 window) : SceneFixture(for_thumbs(), window / 8) {
        devices.expect_touch();
        open(title_scene({}));
    }

    void tap_each(std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            run(1);
            click(line);
        }
    }

    /// The arrow at the right of the row with that label.
    void step_on(const std::string& line) {
        const Rect label = box_of(line);
        const float half_row = box_of("launch", "flagship").size().x / 2;
        click_at(label.centre() + Vec2{half_row * 0.9f, label.size().y});
    }

    const World& world() const { return *stack.played_world(); }
};

constexpr std::array phones{Vec2{376, 552}, Vec2{752, 344}};

}  // namespace

TEST_CASE("one thumb changes an option, launches a campaign, turns a ship and sacrifices it" *
          doctest::test_suite("slow")) {
    for (const Vec2 window : phones) {
        Phone phone(window);
        phone.tap_each({"OPTIONS", "SOUND", "GAME"});
        phone.step_on("Rewind");
        CHECK(phone.player.settings.options().rewind);
        phone.click("options", "back-button");

        phone.tap_each({"START CAMPAIGN"});
        phone.step_on("DIFFICULTY");
        phone.tap_each({"Launch"});
        phone.run(30);
        phone.tap_each({"Go on"});
        CHECK(phone.world().run().difficulty->name == "hard");
        for (int tick = 0; tick < 600 && phone.world().stats.turned == 0; tick += 3) phone.click("touch", "turn");
        CHECK(phone.world().stats.turned == 1);
        phone.run(90);
        phone.click("touch", "sacrifice");
        phone.run(30);
        CHECK(phone.world().stats.sacrifices == 1);
        phone.click("touch", "pause");
        phone.tap_each({"QUIT TO TITLE", "END THE RUN"});
        CHECK(phone.stack.name() == "title");
    }
}

TEST_CASE("one thumb sets out on an Expedition, picks a stop, leaves the run and resumes it" *
          doctest::test_suite("slow")) {
    for (const Vec2 window : phones) {
        Phone phone(window);
        phone.tap_each({"EXPEDITION", "SET OUT", "Launch"});
        phone.run(90);
        phone.tap_each({"Fleet", "Classes"});
        phone.click("logbook", "back-button");
        phone.tap_each({"Select"});
        phone.run(90);
        REQUIRE(phone.world().choice() == nullptr);
        phone.click("touch", "pause");
        phone.tap_each({"SAVE AND QUIT", "EXPEDITION", "RESUME"});
        phone.run(5);
        CHECK(phone.world().expedition()->route.size() == 1);
    }
}

TEST_CASE("the sign that offers a rewind rewinds for as long as it is held, on either set of screens") {
    for (const Content* content : {&shipped_content(), &Phone::for_thumbs()}) {
        SceneFixture scenes(*content);
        scenes.player.settings.set({.rewind = true});
        scenes.open(play_scene({{.difficulty = "insane", .stage = 6}}));
        const World& world = *scenes.stack.played_world();
        while (world.result == Result::running) scenes.run(1);
        const std::int64_t end = world.tick();
        Pointer finger = scenes.pointer_at(scenes.box_of("Hold to rewind").centre());
        finger.pressed = finger.held = true;
        scenes.point(finger);
        finger.pressed = false;
        scenes.point(finger, 19);
        CHECK(scenes.stack.played_world()->tick() == end - 20);
    }
}

TEST_CASE("a mod's own screen is shown on a phone too, unless the mod has one for thumbs") {
    const Vfs& game = shipped_content().files;
    const Vfs mod("mod", {{"screens/pause.tmx", game.read("screens/pause.tmx")},
                          {"screens/music.tmx", game.read("screens/music.tmx")},
                          {"screens/thumb/music.tmx", game.read("screens/thumb/music.tmx")}});
    const Content content(Content(game.with(mod)), english, ScreenSet::thumb);
    CHECK(content.screen("pause").file == "mod/screens/pause.tmx");
    CHECK(content.screen("music").file == "mod/screens/thumb/music.tmx");
    CHECK(content.screen("title").file.ends_with("thumb/title.tmx"));
}

}  // namespace turncoat

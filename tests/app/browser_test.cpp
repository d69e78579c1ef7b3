// What the window does as part of a web page, which is faked here. tests/packages has the real one.
#include "app/app_fixture.hpp"
#include "app/title_keys.hpp"
#include "replay/replay_file.hpp"
#include "scenes/recorded.hpp"
#include "session/player_archive.hpp"
#include "support/fake_page.hpp"

namespace turncoat {
namespace {

struct WithPage {
    FakePage page;
};

struct Tab : WithPage, AppFixture {
    explicit Tab(const FakePage& start = {}, const ContentSource& source = title())
        : WithPage{start}, AppFixture(source, &page) {
        run(1);
    }

    void keys(std::initializer_list<SDL_Scancode> all) {
        for (const SDL_Scancode key : all) tap(key);
    }

    static ContentSource linked(const std::string& link) {
        ContentSource source = title();
        source.link = link;
        return source;
    }

    Scratch elsewhere;
};

constexpr SDL_Scancode files_key = SDL_SCANCODE_F2;
constexpr SDL_Scancode next_key = SDL_SCANCODE_DOWN;
constexpr SDL_Scancode choose_key = SDL_SCANCODE_RETURN;

}  // namespace

TEST_CASE("the title takes input before the art has come, and what is chosen opens once it has") {
    FakePage page;
    page.art = 0.3f;
    Tab tab(page);
    FakeInput::tap(choose_key);
    for (int i = 0; i < 3; ++i) tab.window.tick();
    CHECK(tab.page.status.scene == "loading");
    tab.page.art = 1;
    tab.run(2);
    CHECK(tab.page.status.scene == "launch");
}

TEST_CASE("the browser's Back goes back in the game, until there is nowhere to go") {
    Tab tab;
    CHECK_FALSE(tab.page.status.can_go_back);
    choose_on_title(tab, "records");
    CHECK(tab.page.status == WebPage::Status{"records", true});
    tab.tap(SDL_SCANCODE_AC_BACK);
    CHECK(tab.page.status == WebPage::Status{"title", true});
    tab.tap(SDL_SCANCODE_AC_BACK);
    CHECK_FALSE(tab.page.status.can_go_back);

    tab.player.settings.set({.controls = {{"solo.keys.fire", {"Left Ctrl"}}}});
    tab.run(2);
    CHECK(tab.page.status.binds_control);
}

TEST_CASE("a replay that is opened is watched and kept, whatever it is called, and can be downloaded and deleted") {
    Tab tab;
    const std::string bytes = encode_replay(idle_replay(30));
    choose_on_title(tab, "replays");
    tab.keys({files_key, choose_key});
    CHECK(tab.page.choosers_opened == 1);
    for (int again = 0; again < 2; ++again) {
        tab.drop(tab.elsewhere.write("friend.zip", bytes));
        CHECK(tab.window.scene() == "watch");
        tab.tap(SDL_SCANCODE_ESCAPE);
    }
    CHECK(tab.player.replays.list().size() == 1);

    tab.keys({files_key, next_key, choose_key});
    CHECK(tab.page.downloads["friend.replay"] == bytes);
    tab.keys({files_key, next_key, next_key, choose_key, choose_key});
    CHECK(tab.player.replays.list().size() == 1);
    tab.keys({files_key, next_key, next_key, choose_key, next_key, choose_key});
    CHECK(tab.player.replays.list().empty());
}

TEST_CASE("a mod that is opened is kept and switched on, and deleting it switches it off") {
    Tab tab;
    tab.drop(tab.elsewhere.write("broken.zip", write_zip({{"rules.toml", "version = = 1"}})));
    CHECK(find_mods(tab.player.mods_folder).empty());

    tab.drop(tab.elsewhere.write("spare.bin", write_zip({{"rules.toml", "version = 1\nflagship.lives = 5"}})));
    CHECK(tab.player.settings.options().mods == std::vector<std::string>{"spare.zip"});
    CHECK(find_mods(tab.player.mods_folder).size() == 1);
    choose_on_title(tab, "mods");
    tab.keys({files_key, next_key, next_key, choose_key, next_key, choose_key});
    CHECK(find_mods(tab.player.mods_folder).empty());
    CHECK(tab.player.settings.options().mods.empty());
    CHECK(tab.window.scene() == "mods");
}

TEST_CASE("what a browser exports, a desktop imports when it is dropped on its window") {
    std::string exported;
    {
        Tab tab;
        tab.player.settings.set({.volume = 40});
        choose_on_title(tab, "options");
        tab.keys({SDL_SCANCODE_UP, SDL_SCANCODE_UP, choose_key, choose_key});
        REQUIRE(tab.page.downloads.size() == 1);
        exported = tab.page.downloads.begin()->second;
    }
    AppFixture desktop;
    desktop.drop(desktop.folder.write("from-the-phone.zip", exported));
    CHECK(desktop.player.settings.options().volume == 40);
    CHECK(desktop.window.toast().showing().headline == "Your files have been imported");
}

TEST_CASE("a link offers its run, and one that is wrong says why over the title") {
    {
        Tab tab({}, Tab::linked("https://example.org/play/?mode=endless&seed=77&difficulty=hard"));
        CHECK(tab.window.scene() == "launch");
        tab.tap(choose_key);
        REQUIRE(tab.window.played_world() != nullptr);
        const Run& run = tab.window.played_world()->run();
        CHECK(std::tie(run.mode->name, run.seed, run.difficulty->name) == std::tuple("endless", 77U, "hard"));
    }
    const Tab tab({}, Tab::linked("?mode=endles&seed=77"));
    CHECK(tab.window.scene() == "title");
    CHECK(tab.window.notice().message().find("'endless'") != std::string::npos);
}

TEST_CASE("the language and the screens change in the middle of a run, which goes on as one run") {
    AppFixture app(AppFixture::straight_into({{.mode = "endless"}}));
    app.run(90);
    const World* world = app.window.played_world();
    const std::int64_t tick = world->tick();
    for (const SDL_Scancode key : {SDL_SCANCODE_ESCAPE, next_key, next_key, choose_key}) app.tap(key);
    const std::vector<int> before = app.look();
    app.player.settings.set({.language = "de", .screens = "thumb"});
    app.run(2);
    CHECK(app.window.scene() == "options");
    CHECK(app.look() != before);
    app.tap(SDL_SCANCODE_ESCAPE);
    CHECK(app.window.scene() == "pause");
    app.tap(SDL_SCANCODE_ESCAPE);
    app.run(120);
    CHECK(app.window.played_world() == world);
    CHECK(world->tick() > tick);
    CHECK(app.player.replays.list().empty());

    app.drop(app.folder.write("nothing.zip", export_player(app.player)));
    for (const SDL_Scancode key : {next_key, choose_key}) app.tap(key);
    REQUIRE(app.player.replays.list().size() == 1);
    CHECK(verified(read_replay(app.player.replays.list().front().path)).replay.inputs.size() > 90);
}

}  // namespace turncoat

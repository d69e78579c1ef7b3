// Several mods in one window: the list of them, their records, and their place in the menus and the HUD.
#include "app/app_fixture.hpp"
#include "app/shell.hpp"
#include "app/title_keys.hpp"
#include "content/mods/mod_stack.hpp"
#include "scenes/scene_fixture.hpp"
#include "session/mod_records.hpp"
#include "view/feedback/soundtrack.hpp"

namespace turncoat {
namespace {

using Names = std::vector<std::string>;

void put_mod(const Scratch& folder, const std::string& name, const std::string& manifest, const std::string& rules) {
    folder.write("mods/" + name + "/mod.toml", "version = 1\n" + manifest);
    folder.write("mods/" + name + "/rules.toml", "version = 1\n" + rules);
}

void switch_on(PlayerFiles& player, const std::string& name) {
    migrate_records(player, game_source(AppFixture::base(), {player.mods_folder / name}, {}).load().mods);
}

/// The game with one mod held in memory.
Content game_with(const Archive& files) {
    return Content(shipped_content().files.with(Vfs("mod", files)));
}

std::string quiet_stage(const std::string& properties, const std::string& objects) {
    return "<map width='30' height='50' tilewidth='16' tileheight='16'><properties><property name='scroll' "
           "value='1'/>" +
           properties + "</properties><objectgroup>" + objects + "</objectgroup></map>";
}

}  // namespace

TEST_CASE("mods are switched on, put in order and switched off in the list, and are on again at the next launch" *
          doctest::test_suite("slow")) {
    AppFixture app;
    put_mod(app.folder, "a", "", "flagship.lives = 5");
    put_mod(app.folder, "b", "", "flagship.lives = 7");
    put_mod(app.folder, "broken", "", "flagship.lives = 'many'");
    const auto on = [&] { return PlayerFiles(app.folder.path()).settings.options().mods; };
    app.run(1);
    choose_on_title(app, "mods");
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_Z, SDL_SCANCODE_DOWN, SDL_SCANCODE_Z}) app.tap(key);
    CHECK(on() == Names{"a", "b"});
    for (const SDL_Scancode key : {SDL_SCANCODE_UP, SDL_SCANCODE_DELETE}) app.tap(key);
    CHECK(on() == Names{"b", "a"});
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_Z}) app.tap(key);
    CHECK(on() == Names{"a"});
    for (const SDL_Scancode key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_Z}) app.tap(key);
    CHECK(mentions(app.window.notice().message(), "'lives' must be a number"));
    CHECK(on() == Names{"a"});
    CHECK(app.window.scene() == "mods");
}

TEST_CASE("a launch switches on the remembered mods, and one that has since broken does not stop it" *
          doctest::test_suite("slow")) {
    const Scratch folder;
    folder.write("settings.toml", "mods = ['gone.zip', 'a']");
    const auto launch = [&] {
        PlayerFiles player(folder.path());
        FakeClock clock;
        Display display = Display::offscreen(160, 90);
        ContentSource source = AppFixture::title();
        source.then_remembered_mods = true;
        const GameWindow window(display, clock, AppFixture::base(), player, source, source.load());
        CHECK(window.open());
        return std::pair(player.scores.best({"campaign", "normal", "kestrel", "id:x"}), window.notice().message());
    };
    Scores(folder.path()).add({"campaign", "normal", "kestrel", "a"}, {.points = 9, .stage = 1, .date = "2027-01-01"});
    put_mod(folder, "a", "id = 'x'", "flagship.lives = 'many'");
    CHECK(mentions(launch().second, "rules.toml:2"));
    put_mod(folder, "a", "id = 'x'", "flagship.lives = 5");
    CHECK(launch() == std::pair<std::int64_t, std::string>(9, ""));
}

TEST_CASE("a mod's records from 1.0 follow it when its file is renamed, its title changes, and it gains an id" *
          doctest::test_suite("slow")) {
    const Scratch folder;
    std::filesystem::copy(from_utf8(TURNCOAT_TEST_SOURCES) / "kept/player", folder.path(),
                          std::filesystem::copy_options::recursive);
    PlayerFiles player(folder.path());
    const std::span<const Score> before = player.scores.table({"patrol", "normal", "kestrel", "armada"});
    const std::vector<Score> scores(before.begin(), before.end());
    const Progress progress = player.progress.of("armada");
    REQUIRE_FALSE(scores.empty());
    const auto check_kept_under = [&](const std::string& key) {
        const PlayerFiles reopened(folder.path());
        CHECK(std::ranges::equal(reopened.scores.table({"patrol", "normal", "kestrel", key}), scores));
        CHECK(reopened.progress.of(key) == progress);
        CHECK(reopened.progress.of("armada") == Progress{});
    };

    switch_on(player, "armada.zip");
    std::filesystem::rename(player.mods_folder / "armada.zip", player.mods_folder / "fleet.zip");
    switch_on(player, "fleet.zip");
    check_kept_under(open_mod(player.mods_folder / "fleet.zip").id);
    put_mod(folder, "fleet", "title = 'Armada II'", "flagship.lives = 5");
    switch_on(player, "fleet");
    check_kept_under("title:Armada II");
    put_mod(folder, "fleet", "id = 'x'", "flagship.lives = 5");
    switch_on(player, "fleet");
    check_kept_under("id:x");
}

TEST_CASE("a mod that takes the old file name of another does not take its records" * doctest::test_suite("slow")) {
    const Scratch folder;
    PlayerFiles player(folder.path());
    const ScoreTableKey first{"campaign", "normal", "kestrel", "title:First"};
    put_mod(folder, "download", "title = 'First'", "flagship.lives = 5");
    switch_on(player, "download");
    player.scores.add(first, {.points = 9, .stage = 1, .date = "2027-01-01"});
    std::filesystem::rename(player.mods_folder / "download", player.mods_folder / "first");
    put_mod(folder, "download", "title = 'Second'", "flagship.lives = 7");
    switch_on(player, "download");
    CHECK(player.scores.best(first) == 9);
}

TEST_CASE("the old records of a mod that changes no play join the game's, and those with no room are still kept") {
    const Scratch folder;
    PlayerFiles player(folder.path());
    const ScoreTableKey own{"campaign", "normal", "kestrel"};
    const ScoreTableKey old{"campaign", "normal", "kestrel", "paint"};
    for (int points = 1; points <= 12; ++points)
        player.scores.add(points % 2 == 0 ? own : old, {.points = points, .stage = 1, .date = "2027-01-01"});
    player.progress.update("paint", [](Progress& progress) { progress.turned["wasp"] = 3; });
    player.progress.update("paint", [](Progress& progress) { progress.checkpoint = {5, "hard", "swift"}; });
    player.progress.update("", [](Progress& progress) { progress.checkpoint = {2, "easy", "heron"}; });
    put_mod(folder, "paint", "", "");
    for (int launch = 0; launch < 2; ++launch) {
        switch_on(player, "paint");
        CHECK(player.scores.table(own).size() == 10);
        CHECK(player.scores.table(own).back().points == 3);
        CHECK(player.scores.table(old).size() == 2);
        CHECK(player.progress.of("").turned.at("wasp") == 3);
        CHECK(player.progress.of("").checkpoint == Checkpoint{2, "easy", "heron"});
        CHECK(player.progress.of("paint").checkpoint == Checkpoint{5, "hard", "swift"});
    }
}

TEST_CASE("the title lists every mode of a mod, and Practice its stages" * doctest::test_suite("slow")) {
    const std::string mode = "{ stages = ['reef'], flagships = ['kestrel'], start = [240, 550] }\n";
    const Content content =
        game_with({{"modes.toml", "version = 1\nebb = " + mode + "flood = " + mode},
                   {"strings/en.toml", "version = 1\nmodes.flood = 'Flood'\nstages.reef = 'The Reef'"},
                   {"stages/reef.tmx", quiet_stage("", "")}});
    SceneFixture game(content);
    game.open(title_scene({}));
    for (const char* line : {"MORE MODES", "MOD MODES", "Flood", "Flood"}) {
        game.click(line);
        game.run(30);
    }
    CHECK(game.stack.name() == "launch");

    game.open(practice_scene({}));
    game.press(&MenuInput::left);
    CHECK(mentions(game.words(), "The Reef"));
}

TEST_CASE("the HUD has a card for each slot, within the room of its eight" * doctest::test_suite("slow")) {
    const auto cards_with = [](int slots) {
        const Content content = game_with({{"rules.toml", "version = 1\nfleet.slots = " + std::to_string(slots)}});
        SceneFixture game(content);
        game.open(play_scene({}));
        const std::string words = game.words();
        int cards = 0;
        for (std::size_t at = words.find("|Empty|"); at != std::string::npos; at = words.find("|Empty|", at + 1))
            ++cards;
        CHECK(game.box_of("hud", "fleet").contains(game.box_of("Empty").max));
        return cards;
    };
    CHECK(cards_with(12) == 12);
    CHECK(cards_with(6) == 6);
}

TEST_CASE("a stage speaks on the radio as it scrolls, and plays the music that it names") {
    const Content content = game_with(
        {{"strings/en.toml", "version = 1\nradio-lines.hello = 'Mind the reef.'"},
         {"stages/harbour.tmx",
          quiet_stage("<property name='music' value='gorge'/>",
                      "<object id='1' type='radio' name='hello' y='90'/><object id='2' type='wasp' x='9'/>")}});
    SceneFixture game(content);
    game.open(play_scene({}));
    game.run(20);
    CHECK_FALSE(game.shows("Mind the reef."));
    game.run(30);
    CHECK(game.shows("Mind the reef."));
    CHECK(game.audio.music() == "music/gorge.ogg");
}

}  // namespace turncoat

// The list of replays, and watching one.
#include "replay/replay_file.hpp"
#include "scenes/recorded.hpp"
#include "scenes/replays/replay_panel.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/title_route.hpp"

using namespace turncoat;

namespace {

struct ReplayFixture : SceneFixture {
    void watch(const Replay& replay) { open(replay_viewer_scene(verified(replay), "Mine")); }

    void take_over() {
        press(&MenuInput::extra);
        REQUIRE(shows("GET READY"));
        run(135);
    }
};

}  // namespace

TEST_CASE_FIXTURE(ReplayFixture, "the title leads to the list of replays, which says when it is empty") {
    open(title_scene({}));
    choose_on_title(*this, "replays");
    press(&MenuInput::down);
    press(&MenuInput::confirm);
    CHECK(shows(content.strings["replays.none"]));
    press(&MenuInput::back, 2);
    CHECK(shows("START CAMPAIGN"));
}

TEST_CASE_FIXTURE(ReplayFixture, "the list describes each replay, and leads to it and back") {
    Replay replay = idle_replay(130, {}, "idle");
    replay.header.date = "2026-01-02 03:04:05";
    player.replays.store(replay, ReplayCategory::named, "Mine");
    folder.write("replays/notes.replay", "hello");
    open(replays_scene());
    CHECK(shows("2026-01-02 03:04|Mine|Campaign  ·  Normal|0|0:02|idle|Unfinished|Saved"));
    CHECK(shows("notes.replay|is not a Turncoat replay"));

    press(&MenuInput::confirm);
    CHECK(shows("PLAYING"));
    CHECK_FALSE(shows(content.strings["watch.foreign"]));
    press(&MenuInput::back);
    CHECK(shows("REPLAYS"));
}

TEST_CASE_FIXTURE(ReplayFixture, "a long list scrolls") {
    const Replay replay = idle_replay(1);
    for (char name = 'a'; name <= 'n'; ++name) player.replays.store(replay, ReplayCategory::named, {name});
    open(replays_scene());
    CHECK(shows("n"));
    CHECK_FALSE(shows("a"));
    press(&MenuInput::up);
    CHECK(shows("14 / 14"));
    CHECK(shows("a"));
    CHECK_FALSE(shows("n"));
    press(&MenuInput::left);
    CHECK(shows("2 / 14"));
}

TEST_CASE_FIXTURE(ReplayFixture, "a replay that claims a false score is refused with the reason") {
    Replay replay = idle_replay(10);
    replay.header.claimed.score = 777;
    player.replays.store(replay, ReplayCategory::named);
    open(replays_scene());
    REQUIRE(shows("777"));
    press(&MenuInput::confirm);
    CHECK(words().find("The file claims a score of 777") != std::string::npos);
    CHECK_FALSE(shows("777"));
}

TEST_CASE_FIXTURE(ReplayFixture, "the list saves one of the latest runs by name") {
    player.replays.store(idle_replay(10), ReplayCategory::latest);
    open(replays_scene());
    press(&MenuInput::extra);
    type("../Keeper");
    press(&MenuInput::confirm);
    run(1);
    CHECK(shows("../Keeper"));
    CHECK(read_replay(player.replays.path() / "-.-Keeper.replay").inputs.size() == 10);
}

TEST_CASE_FIXTURE(ReplayFixture, "a replay plays from a quarter of its speed to eight times") {
    watch(idle_replay(1200, {.mode = "classic"}));
    SUBCASE("slowest") {
        press(&MenuInput::down, 5);
        run(235);
        CHECK(shows("0.25×"));
        CHECK(shows("0:01 / 0:20"));
    }
    SUBCASE("fastest") {
        press(&MenuInput::up, 5);
        run(57);
        CHECK(shows("8×"));
        CHECK(shows("0:08 / 0:20"));
    }
}

TEST_CASE_FIXTURE(ReplayFixture,
                  "a replay seeks while it plays, steps while it is paused, and starts again from its end") {
    watch(idle_replay(1200, {.mode = "classic"}));
    press(&MenuInput::right, 3);
    press(&MenuInput::left);
    press(&MenuInput::confirm);
    run(30);
    CHECK(shows("0:10 +04 / 0:20"));
    press(&MenuInput::right, 2);
    CHECK(shows("0:10 +06 / 0:20"));
    press(&MenuInput::left, 7);
    CHECK(shows("0:09 +59 / 0:20"));

    press(&MenuInput::confirm);
    run(700);
    CHECK(shows("END"));
    press(&MenuInput::confirm);
    CHECK(shows("0:00 / 0:20"));
}

TEST_CASE_FIXTURE(ReplayFixture, "the input display shows the stick and the buttons") {
    Recording recording(content.gameplay, {});
    Input hands;
    hands.seats[0].hold(Button::sacrifice);
    hands.seats[0].steer({-1, 0});
    recording.play(hands);
    const Replay replay = recording.replay();
    Playback playback(verified(replay).timeline);
    TexturePool::Scope textures = pool.open_scope();
    const Services services{{content}, audio, devices};
    ReplayPanel panel(services, textures, replay.header, "", playback);
    const float at_rest = panel.screen()["stick"].widget().position.x;

    playback.step();
    panel.follow(playback);
    CHECK(panel.screen()["stick"].widget().position.x < at_rest);
    CHECK(panel.screen()["sacrifice"]["lit"].widget().pose.visible);
    CHECK_FALSE(panel.screen()["fire"]["lit"].widget().pose.visible);
}

TEST_CASE_FIXTURE(ReplayFixture, "each death is marked on the timeline, and a jump lands just before it") {
    const Replay replay = idle_replay(20'000, {.difficulty = "insane"});
    Playback playback(verified(replay).timeline);
    const auto is_death = [](const Timeline::Mark& mark) { return mark.kind == EventKind::death; };
    const std::int64_t first = playback.timeline().marks().front().tick;
    playback.seek(playback.next_mark());
    CHECK(playback.world().tick() == first - Playback::lead_in);
    playback.seek(playback.next_mark());
    playback.step();
    CHECK(playback.previous_mark() == first - Playback::lead_in);

    watch(replay);
    std::string crosses = "×";
    for (auto i = std::ranges::count_if(playback.timeline().marks(), is_death); i > 1; --i) crosses += "|×";
    CHECK(shows(crosses));
    CHECK_FALSE(shows(crosses + "|×"));
}

TEST_CASE("slow motion is drawn evenly between ticks") {
    Playback playback(verified(idle_replay(10)).timeline);
    playback.set_speed(Playback::slowest);
    playback.set_paused(false);
    for (int i = 0; i < 8; ++i) {
        for (int due = playback.take_due(); due > 0; --due) playback.step();
        const float shown = static_cast<float>(playback.world().tick() - 1) + playback.progress(0.5f);
        CHECK(shown == about((static_cast<float>(i) + 0.5f) / 4));
    }
}

TEST_CASE_FIXTURE(ReplayFixture, "taking over waits for the player, and goes on from there as an assisted run") {
    watch(idle_replay(600));
    run(100);
    take_over();
    CHECK(shows("ASSISTED"));
    hold(Button::fire, 20);
    quit();

    REQUIRE(player.replays.list().size() == 1);
    const Replay kept = read_replay(player.replays.list().front().path);
    CHECK(verify(kept, "kept").tick() == 120);
    CHECK(kept.header.assisted);
    CHECK(kept.inputs.back().seats[0].holds(Button::fire));
}

TEST_CASE_FIXTURE(ReplayFixture, "a run that is taken over enters no records") {
    watch(idle_replay(60, {.mode = "classic"}));
    take_over();
    win_classic();
    CHECK(shows("VICTORY"));
    CHECK(scores.table(classic_table).empty());
}

TEST_CASE_FIXTURE(ReplayFixture, "a take-over and its restarts leave the records, Continue and the unlocks alone") {
    player.progress.update("", [](Progress& progress) { progress.checkpoint = Checkpoint{5, "hard", "swift", 1}; });
    const Progress before = player.progress.of("");
    watch(idle_replay(5 * ticks_per_second, {.stage = 2, .onwards = true}));
    run(5 * ticks_per_second);
    take_over();
    for (int attempt = 0; attempt < 3; ++attempt) {
        run(15);
        hold(Button::turn, 30);
        press(&MenuInput::restart);
    }
    quit();
    CHECK(ProgressFile(folder.path()).of("") == before);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "scores.toml"));
}

TEST_CASE_FIXTURE(ReplayFixture, "a long replay is checked a slice at a time, and can be cancelled") {
    player.save_replay(idle_replay(20'000, {.mode = "classic"}), "Mr. X: why?");
    open(replays_scene());
    CHECK(shows("Mr. X: why?"));
    press(&MenuInput::confirm);
    REQUIRE(stack.name() == "verifying");
    SUBCASE("by a key") {
        press(&MenuInput::back);
    }
    SUBCASE("by a click") {
        click("Cancel");
    }
    REQUIRE(stack.name() == "replays");

    press(&MenuInput::confirm);
    run(20);
    CHECK(stack.name() == "watch");
}

TEST_CASE_FIXTURE(ReplayFixture,
                  "a replay of things that are not installed is shown with placeholders and plain names") {
    const LoadedGameplay other = reworded_gameplay({{"wasp", "hornet"},
                                                    {"harbour", "lagoon"},
                                                    {"insane", "absurd"},
                                                    {"sprites/ships/flagship.svg", "strings/en.toml"}});
    watch(idle_replay(600, {.difficulty = "absurd"}, "", other));
    CHECK(shows(content.strings["watch.foreign"]));
    CHECK(shows("lagoon"));
    CHECK(shows("Campaign  ·  absurd"));
    CHECK(pool.texture("sprites/ships/hornet-armada.svg", 1) != nullptr);
    CHECK(pool.texture("strings/en.toml", 1) != nullptr);
    CHECK(pool.size_of("strings/en.toml") == Vec2{});

    run(5 * ticks_per_second);
    take_over();
    hold(Button::turn, 30);
    CHECK(shows("hornet"));
    press(&MenuInput::pause);
    quit_to_title();
    press(&MenuInput::confirm);
    CHECK(shows("‹ Normal ›"));
}

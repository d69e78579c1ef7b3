// Two players at their own screens, from the title to the results, over a network in memory.
#include "scenes/online/meeting.hpp"
#include "scenes/scene_fixture.hpp"
#include "scenes/scenes.hpp"
#include "support/fake_network.hpp"
#include "support/title_route.hpp"

namespace turncoat {
namespace {

struct Friends {
    Friends() {
        network.round_trip = net::Time(100);
        for (const auto& [side, name] : {std::pair(&ada, "Ada"), std::pair(&bo, "Bo {value}")}) {
            Options options;
            options.name = name;
            side->player.settings.set(options);
            side->open(title_scene({}));
        }
    }

    void run(int ticks, const TickInput& of_ada = {}, const TickInput& of_bo = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            network.tick();
            ada.run(1, of_ada);
            bo.run(1, of_bo);
        }
    }

    void click(SceneFixture& side, const std::string& words) {
        side.click(words);
        run(20);
    }

    void meet() {
        choose_on_title(ada, "online");
        click(ada, "HOST A GAME");
        bo.open(online_scene({network.hosted_code, {FakeNetwork::host_address}}));
        run(40);
    }

    void launch(const std::string& mode) {
        meet();
        for (int tries = 0; tries < 5 && !ada.shows("‹ " + mode + " ›"); ++tries) click(ada, "MODE");
        click(ada, "READY");
        click(bo, "READY");
        run(20);
    }

    static std::int64_t tick_of(const SceneFixture& side) { return side.stack.played_world()->tick(); }

    FakeNetwork network;
    SceneFixture ada{shipped_content(), {160, 90}, nullptr, &network};
    SceneFixture bo{shipped_content(), {160, 90}, nullptr, &network};
};

TEST_CASE_FIXTURE(Friends, "nothing is opened until Online is chosen, and the router is asked only on request") {
    run(30);
    CHECK(network.links_opened == 0);
    choose_on_title(ada, "online");
    CHECK(network.hosted_code.empty());
    click(ada, "HOST A GAME");
    CHECK(!network.router_asked);
    ada.press(&MenuInput::back);
    click(ada, "OPEN A PORT");
    click(ada, "HOST A GAME");
    CHECK(network.router_asked);
}

TEST_CASE_FIXTURE(Friends, "a game is picked from the local list, and takes its code") {
    choose_on_title(ada, "online");
    click(ada, "HOST A GAME");
    REQUIRE(ada.shows("Code: " + network.hosted_code));
    choose_on_title(bo, "online");
    for (const std::string& code : {std::string("AAAA BBBB CCCC DDDD"), network.hosted_code}) {
        run(20);
        click(bo, "JOIN: Ada");
        bo.type(code);
        bo.press(&MenuInput::confirm);
        run(90);
        if (code == network.hosted_code) break;
        CHECK(bo.shows("That is not the host's code."));
        bo.press(&MenuInput::back);
    }
    CHECK(bo.shows("Ada"));
    CHECK(ada.shows("Bo {value}"));
    CHECK(ada.words().find("|Ping: 1") != std::string::npos);
}

TEST_CASE_FIXTURE(Friends, "the lobby shares signals and flagships, and a change of run takes back being ready") {
    meet();
    click(bo, "SIGNAL");
    CHECK(ada.shows("Hello!"));
    click(bo, "FLAGSHIP");
    CHECK(ada.shows("Heron"));
    click(bo, "DIFFICULTY");
    CHECK(bo.shows("‹ Normal ›"));
    click(bo, "READY");
    CHECK(ada.shows("Ready"));
    click(ada, "DIFFICULTY");
    CHECK(bo.shows("‹ Hard ›"));
    click(ada, "READY");
    CHECK(ada.stack.name() == "lobby");
    click(bo, "READY");
    CHECK(ada.stack.name() == "story");
}

TEST_CASE_FIXTURE(Friends, "the story and a pause hold both, and each flies their own ship") {
    launch("Campaign");
    ada.press(&MenuInput::confirm);
    run(90);
    CHECK(ada.shows("Bo {value} is reading"));
    CHECK(tick_of(ada) == 0);
    bo.press(&MenuInput::confirm);
    run(100);
    TickInput right;
    right.play.seats[0].steer({1, 0});
    run(60, {}, right);
    const World& seen_by_ada = *ada.stack.played_world();
    CHECK(seen_by_ada.flagship(0)->position == seen_by_ada.start_of(0));
    CHECK(seen_by_ada.flagship(1)->position.x > seen_by_ada.start_of(1).x + 50);

    bo.press(&MenuInput::pause);
    run(20);
    const std::int64_t paused_at = tick_of(ada);
    run(300);
    CHECK(ada.shows("Bo {value} has paused"));
    bo.press(&MenuInput::pause);
    run(60);
    CHECK_MESSAGE(tick_of(ada) == paused_at, "there is a countdown first");
    run(120);
    CHECK(tick_of(ada) > paused_at + 50);
}

TEST_CASE_FIXTURE(Friends, "Restart asks first, since it ends the other player's run too") {
    launch("Endless");
    run(100);
    bo.press(&MenuInput::pause);
    bo.press(&MenuInput::restart);
    CHECK(bo.shows("END THIS RUN?"));
    bo.press(&MenuInput::confirm);
    CHECK(bo.stack.name() == "pause");
    CHECK(bo.stack.holds_run());

    bo.press(&MenuInput::restart);
    bo.press(&MenuInput::down);
    bo.press(&MenuInput::confirm);
    CHECK(bo.stack.name() == "lobby");
}

TEST_CASE_FIXTURE(Friends, "an Expedition's choice waits for either player, and holds for both") {
    launch("Expedition");
    run(200);
    const std::int64_t asked_at = tick_of(ada);
    run(100);
    REQUIRE(tick_of(ada) == asked_at);
    bo.press(&MenuInput::right);
    bo.press(&MenuInput::confirm);
    run(120);
    const World& world = *ada.stack.played_world();
    REQUIRE(world.choice() == nullptr);
    for (const SceneFixture* side : {&ada, &bo}) {
        const Expedition& expedition = *side->stack.played_world()->expedition();
        REQUIRE(expedition.route.size() == 1);
        CHECK(expedition.route[0] == expedition.chart->anchorage.leads_to[1]);
    }
}

TEST_CASE_FIXTURE(Friends, "a dropped link is explained, and the run goes on when it is back or is flown alone") {
    launch("Endless");
    run(200);
    network.cut = true;
    run(600);
    CHECK(ada.stack.name() == "parted");
    CHECK(bo.words().find("The link has dropped.") != std::string::npos);
    network.cut = false;
    run(200);
    CHECK(ada.stack.name() == "play");
    CHECK(tick_of(bo) > 250);

    ada.quit();
    run(120);
    CHECK(bo.shows("The other player has left."));
    click(bo, "FLY ON ALONE");
    run(120);
    CHECK(bo.stack.played_world()->fleets[0].away);
    CHECK(ada.player.replays.list().size() == 1);
}

TEST_CASE_FIXTURE(Friends, "an online Expedition that was left is resumed alone, in the seat that was flown") {
    launch("Expedition");
    run(100);
    ada.press(&MenuInput::confirm);
    run(200);
    bo.quit();
    bo.open(expedition_scene({.mode = "expedition"}));
    bo.press(&MenuInput::confirm);
    TickInput right;
    right.play.seats[0].steer({1, 0});
    bo.run(240, right);
    const World& world = *bo.stack.played_world();
    CHECK(world.fleets[0].away);
    CHECK(world.flagship(1)->position.x > world.start_of(1).x + 50);
}

TEST_CASE_FIXTURE(Friends, "a desync stops both, and each keeps its replay") {
    launch("Endless");
    run(100);
    // The rules are bent during one side's ticks.
    auto& bent = const_cast<Rules&>(shipped_content().gameplay.definitions->rules);
    for (int tick = 0; tick < 200; ++tick) {
        network.tick();
        ada.run(1);
        const float usual = std::exchange(bent.flagship.edge, 200.0f);
        bo.run(1);
        bent.flagship.edge = usual;
    }
    for (SceneFixture* side : {&ada, &bo}) {
        CHECK(side->words().find("Your two games no longer agree") != std::string::npos);
        CHECK(!side->shows("FLY ON ALONE"));
        CHECK(std::filesystem::exists(side->player.replays.path() / "desync.replay"));
    }
}

TEST_CASE_FIXTURE(Friends, "a continue is shared, the results lead back to the lobby, and a checkpoint is left alone" *
                               doctest::test_suite("slow")) {
    const Checkpoint own{4, "normal", "kestrel"};
    launch("Campaign");
    bo.player.progress.update("", [own](Progress& progress) { progress.checkpoint = own; });
    const auto lose = [&] {
        for (int second = 0; second < 900 && !(bo.stack.played_world() && bo.stack.played_world()->offer.running());
             ++second) {
            for (SceneFixture* side : {&ada, &bo}) {
                if (side->stack.name() == "story") side->press(&MenuInput::confirm);
            }
            run(60);
        }
        run(90);
    };
    TickInput fire;
    fire.play.seats[0].hold(Button::fire);
    lose();
    run(3, {}, fire);
    run(30);
    CHECK(ada.stack.played_world()->stats.continues == 1);
    lose();
    run(20 * ticks_per_second);
    for (SceneFixture* side : {&ada, &bo}) {
        if (side->stack.name() == "name") side->press(&MenuInput::back);
        REQUIRE(side->stack.name() == "results");
        click(*side, "FLY AGAIN");
    }
    CHECK(bo.player.progress.of("").checkpoint == own);
    click(ada, "READY");
    click(bo, "READY");
    run(20);
    CHECK(bo.stack.name() == "story");
}

}  // namespace
}  // namespace turncoat

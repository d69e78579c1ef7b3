// Two whole sides, each at sixty ticks a second, over a network in memory.
#include "session/online_run.hpp"

#include "game/rules/allies.hpp"
#include "net/match.hpp"
#include "pilot/pilot.hpp"
#include "replay/replay_file.hpp"
#include "replay/verify.hpp"
#include "session/records.hpp"
#include "support/fake_network.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

using net::Activity;
using net::Fault;

struct OnlineSide {
    OnlineSide(std::unique_ptr<net::Match> met, const std::filesystem::path& folder)
        : player(folder), match(std::move(met)) {}

    void frame() {
        match->receive();
        if (!run) match->set_ready(true);
        if (match->launching()) {
            run = std::make_unique<OnlineRun>(context, *match->proposal(), match->begin_run());
            pilot = make_pilot("expert", match->seat(), match->seat());
            run->exchange().set_activity(Activity::flying);
        }
        if (run) {
            run->update();
            for (due += run->exchange().speed(); due >= 100; due -= 100) {
                if (run->tick_is_due())
                    run->advance(pilot->fly(run->foreseen()), net::input_delay(match->connection().ping()));
            }
            for (const Event& event : run->present()) kills_shown += static_cast<int>(event.kind == EventKind::kill);
        }
        match->send();
    }

    const World& confirmed() const { return run->session().world(); }

    PlayerFiles player;
    ContentAndSaves context{shipped_content(), &player};
    std::unique_ptr<net::Match> match;
    std::unique_ptr<OnlineRun> run;
    std::unique_ptr<Pilot> pilot;
    int due = 0;
    int kills_shown = 0;
};

struct TwoSides {
    void start(int round_trip, const RunOptions& options, std::int64_t last_tick) {
        network.round_trip = net::Time(round_trip);
        network.jitter = 10;
        network.loss = 0.05f;
        host = std::make_unique<OnlineSide>(
            std::make_unique<net::Match>(network.host("code", false), "code", shipped_content().gameplay, net::Member{},
                                         net::Proposal{.options = options, .last_tick = last_tick}),
            folder.path() / "host");
        join();
    }

    void join() {
        guest = std::make_unique<OnlineSide>(
            std::make_unique<net::Match>(network.search(), "code", shipped_content().gameplay,
                                         net::Member{.ship = "heron"}),
            folder.path() / "guest");
    }

    void run(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            network.tick();
            if (host) host->frame();
            if (guest) guest->frame();
        }
    }

    void kill(std::unique_ptr<OnlineSide>& side) {
        network.cut = true;
        side.reset();
        network.cut = false;
    }

    void finish_on_one_hash() {
        for (int second = 0; second < 3600 && !(guest->run && host->run->over() && guest->run->over()); ++second)
            run(60);
        run(30);
        REQUIRE(host->run->over());
        CHECK(host->run->exchange().agreed());
        for (const OnlineSide* side : {host.get(), guest.get()}) {
            CHECK(side->match->fault() == Fault::none);
            CHECK(verify(side->run->session().recording().replay(), "online").hash() == host->confirmed().hash());
        }
    }

    Scratch folder;
    FakeNetwork network;
    std::unique_ptr<OnlineSide> host;
    std::unique_ptr<OnlineSide> guest;
};

TEST_CASE_FIXTURE(TwoSides, "at 150 ms with jitter and loss, both end on one hash, and each kill is shown once") {
    start(150, {.seed = 3}, 1800);
    run(120);
    finish_on_one_hash();
    CHECK(host->confirmed().run().second_flagship->name == "heron");
    for (const OnlineSide* side : {host.get(), guest.get()}) {
        CHECK(side->run->tally().rollbacks > 50);
        CHECK(side->kills_shown >= host->confirmed().stats.kills);
        CHECK(side->kills_shown <= host->confirmed().stats.kills * 21 / 20 + 1);
    }
}

TEST_CASE_FIXTURE(TwoSides,
                  "a whole Expedition at 100 ms waits in fewer than 1% of its ticks" * doctest::test_suite("slow")) {
    start(100, {.mode = "expedition", .seed = 3}, longest_replay);
    run(120);
    finish_on_one_hash();
    CHECK(host->confirmed().result != Result::running);
    for (const OnlineSide* side : {host.get(), guest.get()}) {
        CHECK(side->run->tally().waits * 100 < side->run->tally().ticks);
        CHECK(side->player.progress.of("").expeditions.empty());
        side->run->session().file();
        CHECK(side->player.progress.of("").expeditions.size() == 1);
    }
}

TEST_CASE_FIXTURE(TwoSides, "a side that has got ahead falls back into step") {
    start(50, {}, 2000);
    run(120);
    for (int frame = 0; frame < 5; ++frame) {
        network.tick();
        host->frame();
    }
    REQUIRE(host->run->world().tick() - guest->run->world().tick() >= 3);
    run(300);
    CHECK(std::abs(host->run->world().tick() - guest->run->world().tick()) <= 1);
}

TEST_CASE_FIXTURE(TwoSides, "a link that is pulled for ten seconds holds the run, which then goes on") {
    start(150, {}, 600);
    run(300);
    network.cut = true;
    run(20);
    const std::int64_t held_at = host->run->world().tick();
    run(580);
    CHECK(host->run->world().tick() == held_at);
    CHECK(host->match->fault() == Fault::silent);
    CHECK(guest->match->fault() == Fault::silent);
    network.cut = false;
    finish_on_one_hash();
}

TEST_CASE_FIXTURE(TwoSides, "a guest whose game was killed comes back to the run, and earns nothing twice") {
    start(150, {.mode = "expedition", .seed = 3}, 2400);
    run(2000);
    guest->run->session().file();
    REQUIRE(guest->player.suspended.latest(""));
    const int turned_before = guest->confirmed().stats.turned;
    REQUIRE(turned_before > 0);
    kill(guest);
    run(60);
    join();
    finish_on_one_hash();
    CHECK(!guest->player.suspended.latest(""));
    guest->run->session().file();
    std::int64_t turned = 0;
    for (const auto& [hull, count] : guest->player.progress.of("").turned) turned += count;
    CHECK(turned == host->confirmed().stats.turned);
}

TEST_CASE_FIXTURE(TwoSides,
                  "a run that is joined again takes one place in the records, and is assisted for a stranger") {
    start(50, {.mode = "endless"}, 900);
    run(600);
    REQUIRE(guest->run->session().file().place == 0);
    kill(guest);
    const bool stranger = [] {
        bool chosen = false;
        SUBCASE("the same player") {}
        SUBCASE("a stranger") {
            chosen = true;
        }
        return chosen;
    }();
    if (stranger) std::filesystem::remove_all(folder.path() / "guest");
    join();
    finish_on_one_hash();
    guest->run->session().file();
    const auto table = [this] {
        return guest->player.scores.table(table_of(guest->context, guest->confirmed().run()));
    };
    REQUIRE(table().size() == 1);
    CHECK(table()[0].ticks == 900);
    CHECK(table()[0].assisted == stranger);

    kill(guest);
    join();
    finish_on_one_hash();
    guest->run->session().file();
    CHECK_MESSAGE(table().size() == 1, "it was over before they came back");
}

TEST_CASE_FIXTURE(TwoSides, "whoever is left can fly on alone, and the other's fleet leaves the field") {
    start(150, {.fleet = {"wasp", "skiff"}}, 900);
    run(300);
    kill(host);
    run(150);
    REQUIRE(guest->match->fault() == Fault::silent);
    guest->run->exchange().set_activity(Activity::alone);
    run(900);
    const World& end = guest->confirmed();
    CHECK(end.tick() == 900);
    CHECK(!end.fleets[0].on_field());
    CHECK(filled_slots(end, 0) == 0);
    CHECK(slots_per_fleet(end) == end.rules().fleet.slots);
    CHECK(end.stats.deaths == 0);
    CHECK(verify(guest->run->session().recording().replay(), "alone").hash() == end.hash());
    CHECK(read_replay(guest->player.replays.path() / guest->run->session().file().score.replay).inputs.size() == 900);
}

TEST_CASE_FIXTURE(TwoSides, "a guest who comes back too late is told that the host has flown on") {
    start(50, {}, 9000);
    run(200);
    kill(guest);
    run(150);
    host->run->exchange().set_activity(Activity::alone);
    join();
    run(60);
    CHECK(guest->match->fault() == Fault::flew_on);
    CHECK(!guest->run);
}

TEST_CASE_FIXTURE(TwoSides, "a side that quits says so") {
    start(50, {}, 9000);
    run(200);
    host.reset();
    run(10);
    CHECK(guest->match->fault() == Fault::left);
}

TEST_CASE_FIXTURE(TwoSides, "Worlds that differ stop both sides within two seconds") {
    start(150, {}, 9000);
    run(200);
    const_cast<World&>(guest->confirmed()).stats.score += 1;
    run(120);
    for (const OnlineSide* side : {host.get(), guest.get()}) {
        CHECK(side->match->fault() == Fault::desync);
        CHECK(!side->run->tick_is_due());
    }
}

}  // namespace
}  // namespace turncoat

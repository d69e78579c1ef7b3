// Rollback with no network: the partner's inputs are simply handed over late.
#include "pilot/pilot.hpp"
#include "replay/replay_file.hpp"
#include "session/online_run.hpp"
#include "support/printers.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace turncoat {
namespace {

/// Sounds and bursts are made from these alone.
using Shown = std::vector<std::tuple<std::int64_t, EventKind, Id, float, float>>;

void note_shown(Shown& shown, std::int64_t tick, std::span<const Event> events) {
    for (const Event& event : events)
        shown.emplace_back(tick, event.kind, event.subject, event.position.x, event.position.y);
}

struct Machine {
    Scratch folder;
    PlayerFiles player{folder.path()};
    ContentAndSaves context{shipped_content(), &player};
};

struct LatePartner : Machine {
    explicit LatePartner(std::int64_t ticks) : proposal{.options = {.seed = 5, .players = 2}, .last_tick = ticks} {
        exchange.set_activity(net::Activity::flying);
        exchange.read(net::RunState{.revision = 1, .activity = net::Activity::flying});
    }

    void hand_over(std::int64_t tick, PlayerInput input) {
        exchange.read(net::RunState{.revision = 1,
                                    .activity = net::Activity::flying,
                                    .inputs = {net::InputRuns{}, net::InputRuns{tick, {{1, input}}}}});
        run.update();
    }

    net::Proposal proposal;
    net::InputExchange exchange{0, 1};
    OnlineRun run{context, proposal, exchange};
};

TEST_CASE("going back eight ticks on every tick gives the hashes, sounds, progress and replay of a plain run") {
    constexpr std::int64_t length = 2400;
    // Skip does nothing outside a lesson. So every guess is wrong, and yet what it showed was right.
    const auto partner_at = [](std::int64_t tick) {
        return PlayerInput{static_cast<std::uint8_t>(tick % 2 == 0 ? Button::skip : Button{})};
    };
    LatePartner late(length);
    const std::unique_ptr<Pilot> pilot = make_pilot("expert", 0, 1);
    Shown shown;
    for (std::int64_t tick = 0; tick < length + net::Rollback::window; ++tick) {
        if (tick >= net::Rollback::window) {
            REQUIRE(late.run.session().world().tick() == tick - net::Rollback::window);
            late.hand_over(tick - net::Rollback::window, partner_at(tick - net::Rollback::window));
        }
        if (late.run.tick_is_due()) late.run.advance(pilot->fly(late.run.world()), 0);
        note_shown(shown, late.run.world().tick(), late.run.present());
    }
    REQUIRE(late.run.over());
    CHECK(late.run.tally().rollbacks == length);
    const Replay online = read_replay(late.player.replays.path() / late.run.session().file().score.replay);

    const Machine plain;
    ReplayInput inputs(online);
    RunSession session(plain.context, Recording(shipped_content().gameplay, late.proposal.options), inputs);
    Shown expected;
    while (session.step()) note_shown(expected, session.world().tick(), session.world().events());
    const Replay offline = read_replay(plain.player.replays.path() / session.file().score.replay);

    CHECK(late.run.world().hash() == session.world().hash());
    CHECK(expected.size() > 1000);
    CHECK((shown == expected));
    CHECK(!plain.player.progress.of("").turned.empty());
    CHECK((late.player.progress.of("") == plain.player.progress.of("")));
    CHECK(online.checks == offline.checks);
    CHECK(online.header.claimed == offline.header.claimed);
}

TEST_CASE("a run waits once it has guessed eight ticks, and saves none of them") {
    LatePartner late(100);
    late.hand_over(0, {});
    while (late.run.tick_is_due()) late.run.advance({}, 2);
    CHECK(late.run.world().tick() == 9);
    CHECK(late.run.tally().waits == 1);
    CHECK(late.run.session().recording().replay().inputs.size() == 1);
}

TEST_CASE("at any ping, a player's own ship answers within two ticks, and no tap is lost as the delay changes") {
    LatePartner late(1000);
    int taps = 0;
    for (int tick = 0; tick < 300; ++tick) {
        late.hand_over(tick, {});
        const int delay = tick / 7 % 3;
        PlayerInput hands;
        if (tick % 3 == 0) hands.steer(heading(static_cast<float>(++taps % 32) * 11.25f));
        late.run.advance(hands, delay);
        const net::InputLog& log = late.exchange.log();
        CHECK(log.length(0) <= tick + 3);
        CHECK(log.seats[0].back() == hands);
    }
}

TEST_CASE("a correction to the partner's ship is drawn as a glide") {
    LatePartner late(100);
    late.hand_over(0, {});
    while (late.run.tick_is_due()) late.run.advance({}, 0);
    PlayerInput right;
    right.steer({1, 0});
    float drawn = late.run.world().flagship(1)->position.x;
    const float speed = late.run.world().flagship(1)->hull().speed;
    for (std::int64_t tick = 1; tick < 25; ++tick) {
        late.hand_over(tick, right);
        late.run.advance({}, 0);
        late.run.present();
        if (tick == 1) CHECK(late.run.world().flagship(1)->position.x - drawn > 8 * speed);
        const float step = late.run.shown().flagship(1)->position.x - drawn;
        CHECK(step <= 3.1f * speed);
        drawn += step;
    }
    CHECK(drawn == late.run.world().flagship(1)->position.x);
}

}  // namespace
}  // namespace turncoat

// A run for two machines. Its RunSession is given confirmed ticks alone, so no guess reaches a journal or a record.
#pragma once

#include "net/correction_smoother.hpp"
#include "net/input_exchange.hpp"
#include "net/rollback.hpp"
#include "session/run_session.hpp"

namespace turncoat {

class OnlineRun final : private InputSource {
public:
    struct Tally {
        std::int64_t ticks = 0;
        std::int64_t waits = 0;  ///< Ticks that were due while the partner's inputs were late.
        std::int64_t rollbacks = 0;
    };

    /// The context and the exchange must outlive it. A run with an autopilot for a partner is `assisted`.
    OnlineRun(const ContentAndSaves& context, const net::Proposal& proposal, net::InputExchange& exchange,
              const std::string& pilot = {}, bool assisted = false);

    RunSession& session() { return session_; }
    const RunSession& session() const { return session_; }
    net::InputExchange& exchange() const { return *exchange_; }
    const Tally& tally() const { return tally_; }

    /// The present, as far as it can be guessed.
    const World& world() const { return rollback_.world(); }
    /// The same for drawing, with the partner's corrections smoothed.
    const World& shown() const { return smoother_.shown(world()); }

    /// Whether its last tick has been confirmed.
    bool over() const { return !session_.running() || session_.world().tick() >= last_tick_; }
    bool catching_up() const { return exchange_->is_behind(session_.world().tick()); }

    /// Takes in what the exchange has heard. Call it once a tick, whether or not the run moves.
    void update();

    /// Whether the next tick is to be played now. Ask once for each tick that is due.
    bool tick_is_due();
    /// Plays it. The hands are felt `delay` ticks later.
    void advance(PlayerInput hands, int delay);

    /// The World in which the next input will be felt. A person allows for the delay, and a pilot needs this.
    const World& foreseen();
    /// The sum of the sticks that have been given and not yet felt.
    Vec2 steering_under_way() const;
    /// Whether either player has answered the open Choice, at a tick that is yet to be played.
    bool answer_is_coming() const;

    /// Call it last in a tick. Returns the events that have not been shown before.
    std::span<const Event> present();

private:
    std::optional<Input> next(const World& confirmed) override;
    void catch_up();
    void confirm();
    void note_checksum() const;

    net::InputExchange* exchange_;
    std::int64_t last_tick_;
    RunSession session_;
    net::Rollback rollback_;
    net::CorrectionSmoother smoother_;
    std::optional<World> foreseen_;
    Tally tally_;
};

}  // namespace turncoat

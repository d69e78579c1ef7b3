// Two players who have met: their lobby, and the runs that they launch from it.
#pragma once

#include <memory>
#include <optional>

#include "net/connection.hpp"
#include "net/input_exchange.hpp"

namespace turncoat::net {

/// How many ticks a player's own input is put off, which is as many fewer that the partner must guess.
int input_delay(Time ping);

class Match {
public:
    /// The host, who has seat 0.
    Match(std::unique_ptr<Link> link, const std::string& code, const LoadedGameplay& gameplay, Member own,
          const Proposal& proposal, bool listed = false);
    /// The guest.
    Match(std::unique_ptr<Link> link, const std::string& code, const LoadedGameplay& gameplay, Member own);

    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    /// Says goodbye.
    ~Match();

    // Call both in every tick, whatever is on screen.
    void receive();
    void send();

    PlayerIndex seat() const { return seat_; }
    bool hosting() const { return seat_ == 0; }
    const Connection& connection() const { return *connection_; }
    Invitation invitation() const { return {connection_->code(), connection_->link().host_addresses()}; }

    /// Why the partner is not to be flown with just now. A host who is waiting for a first guest has no fault.
    Fault fault() const;

    const Member& own() const { return own_; }
    /// As they were last heard of.
    const Member& partner() const { return partner_; }
    bool has_partner() const;

    /// Null until a guest has heard from the host. The installed game can run it.
    const Proposal* proposal() const { return proposal_ ? &*proposal_ : nullptr; }

    /// Only the host's counts. Both must then say again that they are ready.
    void propose(const Proposal& proposal);
    void choose_ship(const std::string& ship) { own_.ship = ship; }
    void signal(std::size_t which);
    void set_ready(bool ready);
    bool is_ready(const Member& member) const;

    /// Whether both were ready, or a guest has come back to a run, so that `begin_run` is due.
    bool launching() const;
    /// It lasts until the next run begins.
    InputExchange& begin_run();
    /// This side is back in the lobby.
    void end_run();

private:
    void hear(Message message);
    void launch();
    Fault fault_in_run() const;

    PlayerIndex seat_;
    std::shared_ptr<const Definitions> definitions_;
    std::unique_ptr<Connection> connection_;
    Member own_;
    Member partner_;
    std::optional<Proposal> proposal_;
    std::optional<InputExchange> exchange_;
    std::optional<RunState> partner_run_;
    std::uint16_t revision_flown_ = 0;
    bool in_run_ = false;
    bool leaving_ = false;
    bool partner_left_ = false;
};

}  // namespace turncoat::net

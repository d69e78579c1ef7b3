// `--host` and `--join`. With these nothing is broadcast, and no router is asked.
#pragma once

#include <iosfwd>
#include <memory>

#include "app/commands/commands.hpp"
#include "net/match.hpp"
#include "replay/replay.hpp"

namespace turncoat {

/// A host offers the proposal, whose ship is this side's own. One who was given no code prints its invitation.
std::unique_ptr<net::Match> open_match(const OnlineOptions& options, const Content& content, net::Member own,
                                       const net::Proposal& proposal, std::ostream& err);

struct OnlineOutcome {
    Replay replay;
    std::int64_t rollbacks = 0;
    bool desynced = false;
};

/// Meets the partner, and flies the run as fast as the link allows. Throws an Error if they cannot meet.
OnlineOutcome fly_online(const SimCommand& command, const Content& content, std::int64_t last_tick, std::ostream& err);

}  // namespace turncoat

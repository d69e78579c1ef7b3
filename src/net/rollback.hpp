// The World that is shown. It runs ahead of the confirmed one on a guess at the partner's inputs, and when the guess
// proves wrong it is copied from the confirmed one and played forward again.
#pragma once

#include <array>

#include "game/world.hpp"
#include "net/event_ledger.hpp"
#include "net/input_log.hpp"

namespace turncoat::net {

class Rollback {
public:
    /// The most ticks that are ever guessed.
    static constexpr int window = 8;

    explicit Rollback(World confirmed);

    const World& world() const { return world_; }
    EventLedger& ledger() { return ledger_; }

    /// Plays one more tick.
    void step(const InputLog& log);

    /// Goes back if the log now differs from what was played since `confirmed`. Returns whether it did.
    bool correct(const World& confirmed, const InputLog& log);

    /// Starts afresh from there, with nothing to show.
    void jump_to(const World& confirmed) { world_ = confirmed; }

private:
    Input& played_at(std::int64_t tick) { return played_[static_cast<std::size_t>(tick % window)]; }

    World world_;
    std::array<Input, window> played_{};
    EventLedger ledger_;
};

}  // namespace turncoat::net

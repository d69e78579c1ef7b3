// One run's traffic: inputs that are sent until they are acknowledged, the two clocks, and the two sides' hashes.
#pragma once

#include <vector>

#include "net/fault.hpp"
#include "net/input_log.hpp"
#include "net/message.hpp"

namespace turncoat::net {

class InputExchange {
public:
    InputExchange(PlayerIndex seat, std::uint16_t revision);

    PlayerIndex seat() const { return seat_; }
    const InputLog& log() const { return log_; }

    /// This side's input for its next tick.
    void add(PlayerInput input);

    /// Each confirmed second's, and the last tick's.
    void add_checksum(Checksum checksum);

    void set_tick(std::int64_t tick) { tick_ = tick; }

    /// Once it is `gone` or beyond, it stays. `alone` gives up the partner's seat from the first tick that they did not
    /// send.
    void set_activity(Activity activity);
    Activity activity() const { return activity_; }

    void read(const std::optional<RunState>& state);
    RunState write() const;

    const RunState& partner() const { return partner_; }

    /// For a guest who has come back: whether the host has more of the run than the World at that tick has played.
    bool is_behind(std::int64_t tick) const;

    /// Whether the partner has confirmed this side's latest checksum.
    bool agreed() const { return partner_.checksum == checksums_.back(); }

    /// How fast this side's ticks should come, in percent, to fall into step with the partner's.
    int speed() const;

private:
    void take_inputs(PlayerIndex seat, const InputRuns& runs);
    InputRuns unacknowledged(PlayerIndex seat) const;
    void compare();
    void fill_empty_seat();

    PlayerIndex seat_;
    std::uint16_t revision_;
    InputLog log_;
    Activity activity_ = Activity::loading;
    std::int64_t tick_ = 0;
    std::vector<Checksum> checksums_{{}};
    RunState partner_;
    bool has_flown_ = false;
    float lead_ = 0;  ///< In ticks, smoothed.
};

}  // namespace turncoat::net

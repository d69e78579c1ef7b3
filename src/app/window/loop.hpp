// The fixed-step loop: sixty ticks a second on any display, drawn between ticks.
#pragma once

#include <chrono>
#include <cstdint>

#include "platform/clock.hpp"

namespace turncoat {

class Loop {
public:
    /// After a stall, such as a dragged window or a sleeping machine, time past this many ticks is let go.
    static constexpr int most_ticks_per_frame = 5;

    /// When a frame is, between two ticks.
    struct Moment {
        float progress = 1;  ///< From 0 at the previous tick to 1 at the latest.
        float lead = 0;      ///< How far that is ahead of the clock, while a tick that answers a key is shown.
    };

    class Client {
    public:
        virtual ~Client() = default;

        /// Reads the input, and then runs one tick with it.
        virtual void tick() = 0;

        virtual void draw(Moment moment) = 0;

        /// Whether a key or a button has gone down or up since the last tick.
        virtual bool input_waiting() { return false; }

        /// How fast its ticks come, as a percentage of sixty a second.
        virtual int speed() const { return 100; }
    };

    explicit Loop(Clock& clock) : clock_(clock), frame_start_(clock.now()), frame_due_(frame_start_) {}

    /// Runs the ticks that are due, and draws once. It never waits, so a browser can call it.
    ///
    /// A key does not wait for a tick to fall due. The next one runs now, and is drawn from this frame until the time
    /// at which it would have ended anyway. So the very next frame answers the key, and no tick is gained or lost.
    void frame(Client& client);

    /// Sleeps away the rest of a frame at that rate, unless vsync has done the waiting. 0 means unknown.
    /// `vsync` says that it was asked for, which does not mean that it waits in every frame, or at all.
    void pace(int refresh_rate, bool vsync = false);

    /// Lets go of the time since the last frame began, so that the game does not hurry to make it up.
    void forgive() { frame_start_ = clock_.now(); }

private:
    Clock& clock_;
    std::chrono::nanoseconds frame_start_;
    std::chrono::nanoseconds frame_due_;

    // In six-thousandths of a nanosecond, in which a tick is a whole number at any speed, so that no rounding adds up.
    // It is below 0 after a tick that ran early.
    std::int64_t unspent_ = 0;
    std::int64_t tick_start_ = 0;  ///< What `unspent_` was when the latest tick began to be shown.
};

}  // namespace turncoat

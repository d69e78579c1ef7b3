// What a run says over the field about itself: rewinding, the countdown, the offer of a retry, and being assisted.
#pragma once

#include <optional>

#include "game/timer.hpp"
#include "ui/screen.hpp"

namespace turncoat {

struct Countdown {
    /// The number to show, or 0 once it is over.
    int count() const { return counts - age / ticks_per_count; }

    int counts = 0;
    int ticks_per_count = 1;
    int age = 0;
};

class PlayOverlay {
public:
    struct State {
        std::int64_t tick = 0;
        bool assisted = false;
        bool rewind_is_on = false;
        bool rewinding = false;
        int count = 0;                    ///< Of a countdown.
        std::optional<float> reprieve{};  ///< The share that is left of the time in which a lost run can be rewound.
    };

    PlayOverlay(const Services& services, TexturePool::Scope& textures);

    // Each of these is up for a few seconds, unless it is withdrawn.
    void say_rewind_is_off();
    void offer_retry();
    void withdraw() { hint_ = offer_ = {}; }

    /// Whether the pointer is down, and was pressed on a sign that says to hold for a rewind. Call it once a tick.
    bool rewind_pressed(const Pointer& pointer);

    /// Call it once a tick.
    void update(const State& state);

    Screen& screen() { return screen_; }

private:
    std::string_view sign(const State& state) const;

    const Services* services_;
    Screen screen_;
    Timer hint_;
    Timer offer_;
    bool rewind_pressed_ = false;
};

}  // namespace turncoat

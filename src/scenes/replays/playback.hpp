// Where a replay has got to, and how fast it is going. It knows nothing of keys or screens.
#pragma once

#include "replay/replay.hpp"
#include "replay/timeline.hpp"

namespace turncoat {

class Playback {
public:
    /// Speeds are counted in quarters, and each is twice the one before.
    static constexpr int slowest = 1;
    static constexpr int normal = 4;
    static constexpr int fastest = 32;

    /// A jump to a mark lands this long before it, to show what led to it.
    static constexpr int lead_in = 2 * ticks_per_second;

    /// The timeline has been played to its end, so that it knows its marks.
    explicit Playback(Timeline timeline);

    const Timeline& timeline() const { return timeline_; }
    const World& world() const { return timeline_.world(); }
    bool paused() const { return paused_; }
    int speed() const { return speed_; }

    void set_paused(bool paused);
    void set_speed(int quarters) { speed_ = std::clamp(quarters, slowest, fastest); }

    /// Lets one of the window's ticks pass. Returns how many times to call `step` for it.
    int take_due();
    void step() { timeline_.advance(); }
    void seek(std::int64_t tick) { timeline_.seek(tick); }

    /// Where to seek for the mark before or after the present. Beyond the marks lie the start and the end.
    std::int64_t previous_mark() const;
    std::int64_t next_mark() const;

    /// How far from the World's previous tick to draw a frame that is `between_ticks` of the way through the window's.
    float progress(float between_ticks) const;

    /// What the first player held in the tick that is showing.
    PlayerInput controls() const;

private:
    Timeline timeline_;
    int speed_ = normal;
    int quarters_ = 0;  ///< How far the drawing of the latest tick has got.
    bool paused_ = false;
};

}  // namespace turncoat

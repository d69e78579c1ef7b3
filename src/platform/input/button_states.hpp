// Remembers what one device's keys or buttons have done since the last tick, so that no tap is lost.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>

namespace turncoat {

/// What a group of switches did, taken together.
struct ButtonReading {
    bool pressed = false;      ///< One went down since the last tick, and may be up again.
    bool steady = false;       ///< One has stayed down since before it.
    std::uint64_t latest = 0;  ///< When the last of those went down.

    constexpr bool active() const { return pressed || steady; }
    ButtonReading& operator|=(const ButtonReading& other);
};

class ButtonStates {
public:
    /// `moment` orders presses, across devices too. Pressing what is down changes nothing.
    void press(int code, std::uint64_t moment);
    void release(int code);

    ButtonReading read(std::span<const int> codes) const;
    /// The same, but one that is suppressed and still down counts as steady.
    ButtonReading read_with_held(std::span<const int> codes) const;
    /// The one that went down last, of those that have since the last tick.
    std::optional<int> latest_press() const;
    void end_tick();

    /// Forgets taps, and ignores what is down until it is next pressed.
    void suppress();
    void release_all() { switches_.clear(); }

private:
    struct Switch {
        bool down = false;
        bool pressed = false;
        bool suppressed = false;
        std::uint64_t moment = 0;
    };

    std::map<int, Switch> switches_;
};

}  // namespace turncoat

// Keeps a press that was meant for the game from answering a prompt that has just appeared.
#pragma once

#include "game/input.hpp"

namespace turncoat {

/// It opens once the player has had time to see the prompt and has stopped tapping.
class ButtonMashGuard {
public:
    static constexpr int least_ticks = 45;
    static constexpr int quiet_ticks = 30;
    /// Someone who is still tapping by then means it.
    static constexpr int most_ticks = 3 * ticks_per_second;

    /// Call it once a tick. Returns whether a press in this tick would count.
    bool update(bool pressed);

    /// The same for a prompt that the World answers. A button that went down too soon stays up until it is let go.
    Input filter(Input input);

private:
    int age_ = 0;
    int ticks_since_press_ = 0;
    bool open_ = false;
    Input blocked_;
};

}  // namespace turncoat

// Holds play still for a moment after a great blow, and saves up the buttons that are tapped meanwhile.
#pragma once

#include <optional>

#include "game/input.hpp"

namespace turncoat {

/// The World gets no tick while it lasts, so a replay knows nothing of it.
class HitStop {
public:
    void start(int ticks) { ticks_left_ = ticks; }

    /// Call it once a tick. Returns what to play, or nothing if play is to stand still.
    std::optional<Input> pass(Input input);

private:
    int ticks_left_ = 0;
    Input seen_;
    Input played_;
    Input tapped_;
};

}  // namespace turncoat

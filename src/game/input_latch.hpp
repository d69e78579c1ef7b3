// Turns a stream of ticks into steps, for modes whose objects act less often than the loop runs.
#pragma once

#include <optional>

#include "game/input.hpp"

namespace turncoat {

class InputLatch {
public:
    explicit InputLatch(int ticks_per_step) : pace_(ticks_per_step) {}

    /// Takes one tick's input. When a step is due, returns what is held now or was tapped since the last step.
    std::optional<Input> listen(const Input& input);

    /// Whether a button went down for the step that was last returned.
    bool pressed(PlayerIndex seat, Button button) const;

    /// How far drawing is from the previous step to the latest, given how far it is between two ticks.
    float progress(float between_ticks) const;

    void hash(Hasher& hasher) const;

private:
    int pace_;
    int ticks_since_step_ = 0;
    Input last_tick_;
    Input tapped_;
    Input step_;
    Input step_before_;
};

}  // namespace turncoat

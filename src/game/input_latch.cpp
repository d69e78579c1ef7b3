#include "game/input_latch.hpp"

#include <utility>

namespace turncoat {
namespace {

void steer_like(PlayerInput& controls, const PlayerInput& model) {
    controls.direction = model.direction;
    controls.throttle = model.throttle;
}

}  // namespace

std::optional<Input> InputLatch::listen(const Input& input) {
    const bool due = ++ticks_since_step_ == pace_;
    for (PlayerIndex seat = 0; seat < seat_count; ++seat) {
        const PlayerInput& now = input.seats[seat];
        const PlayerInput& before = last_tick_.seats[seat];
        PlayerInput& tapped = tapped_.seats[seat];

        // Between steps only a new press counts, or the tail of one press would act in a second step.
        tapped.buttons |= due ? now.buttons : static_cast<std::uint8_t>(now.buttons & ~before.buttons);
        const bool new_direction = before.throttle == 0 || before.direction != now.direction;
        if (now.throttle > 0 && (due || new_direction)) steer_like(tapped, now);
    }
    last_tick_ = input;
    if (!due) return std::nullopt;

    ticks_since_step_ = 0;
    step_before_ = std::exchange(step_, std::exchange(tapped_, {}));
    return step_;
}

bool InputLatch::pressed(PlayerIndex seat, Button button) const {
    return step_.seats[seat].holds(button) && !step_before_.seats[seat].holds(button);
}

float InputLatch::progress(float between_ticks) const {
    return (static_cast<float>(ticks_since_step_) + between_ticks) / static_cast<float>(pace_);
}

void InputLatch::hash(Hasher& hasher) const {
    hasher.add(ticks_since_step_, last_tick_.seats, tapped_.seats, step_.seats);
}

}  // namespace turncoat

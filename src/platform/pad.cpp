#include "platform/pad.hpp"

#include <algorithm>
#include <array>

namespace turncoat {
namespace {

// The gap between these keeps a trembling thumb from counting as many pushes.
constexpr float push_threshold = 0.6f;
constexpr float release_threshold = 0.4f;
// Many sticks fall short of their full range, most of all on the diagonals.
constexpr float full_tilt = 0.9f;

int code_of(Action direction) {
    return SDL_CONTROLLER_BUTTON_MAX + static_cast<int>(direction);
}

// Both are in the order of SDL's buttons.
constexpr std::array usual_labels{"A",       "B",  "X",  "Y",  "Back", "Guide", "Start", "L stick",
                                  "R stick", "LB", "RB", "Up", "Down", "Left",  "Right"};
constexpr std::array playstation_labels{"Cross", "Circle", "Square", "Triangle", "Share", "PS",   "Options", "L3",
                                        "R3",    "L1",     "R1",     "Up",       "Down",  "Left", "Right"};

}  // namespace

SDL_JoystickID Pad::id() const {
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle_.get()));
}

bool Pad::move_axis(int axis, int value, std::uint64_t moment) {
    const float tilt = static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
    const auto follow = [&](Action direction, float share) {
        if (share > push_threshold) buttons.press(code_of(direction), moment);
        if (share < release_threshold) buttons.release(code_of(direction));
    };
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        stick_.x = tilt;
        follow(Action::left, -tilt);
        follow(Action::right, tilt);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        stick_.y = tilt;
        follow(Action::up, -tilt);
        follow(Action::down, tilt);
    } else {
        return false;
    }
    return std::abs(tilt) > push_threshold;
}

Vec2 Pad::stick(float dead_zone) const {
    const float rest = std::clamp(dead_zone, 0.0f, full_tilt - 0.1f);
    const float tilt = length(stick_);
    if (tilt <= rest) return {};
    return stick_ * ((tilt - rest) / (full_tilt - rest) / tilt);
}

Reading Pad::read_stick(Action direction) const {
    return buttons.read(std::array{code_of(direction)});
}

void Pad::release_all() {
    buttons.release_all();
    stick_ = {};
}

std::string Pad::label(int button) const {
    const SDL_GameControllerType type = SDL_GameControllerGetType(handle_.get());
    const bool playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    const auto& labels = playstation ? playstation_labels : usual_labels;
    const auto index = static_cast<std::size_t>(button);
    return index < labels.size() ? labels[index] : "Button " + std::to_string(button);
}

}  // namespace turncoat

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
    return Pad::button_count + static_cast<int>(direction);
}

}  // namespace

SDL_JoystickID Pad::id() const {
    return SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(handle_.get()));
}

std::string Pad::name() const {
    const char* name = SDL_GameControllerName(handle_.get());
    return name != nullptr && *name != '\0' ? name : "?";
}

bool Pad::is_playstation() const {
    const SDL_GameControllerType type = SDL_GameControllerGetType(handle_.get());
    return type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
}

bool Pad::move_axis(int axis, int value, float dead_zone, std::uint64_t moment) {
    const float tilt = static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
    const auto follow = [&](int code, float share, float rest) {
        const bool pushed = share > std::max(push_threshold, rest + 0.05f);
        if (pushed) buttons.press(code, moment);
        if (share < std::max(release_threshold, rest)) buttons.release(code);
        return pushed;
    };
    const auto follow_stick = [&](Action negative, Action positive) {
        const bool pushed = follow(code_of(negative), -tilt, dead_zone);
        return follow(code_of(positive), tilt, dead_zone) || pushed;
    };
    switch (axis) {
        case SDL_CONTROLLER_AXIS_LEFTX: stick_.x = tilt; return follow_stick(Action::left, Action::right);
        case SDL_CONTROLLER_AXIS_LEFTY: stick_.y = tilt; return follow_stick(Action::up, Action::down);
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return follow(left_trigger, tilt, 0);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return follow(right_trigger, tilt, 0);
        default: return false;
    }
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

void Pad::rumble(float strength, int ticks) const {
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0f, 1.0f) * SDL_MAX_UINT16);
    SDL_GameControllerRumble(handle_.get(), level, level, static_cast<Uint32>(ticks * 1000 / ticks_per_second));
}

}  // namespace turncoat

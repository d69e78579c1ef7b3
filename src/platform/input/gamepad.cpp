#include "platform/input/gamepad.hpp"

#include <algorithm>
#include <cmath>

namespace turncoat {
namespace {

// The gap between these keeps a trembling thumb from counting as many pushes.
constexpr float push_threshold = 0.6f;
constexpr float release_threshold = 0.4f;
// Many sticks fall short of their full range, most of all on the diagonals.
constexpr float full_tilt = 0.9f;

float tilt_of(Sint16 value) {
    return static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
}

bool is_centred(float tilt, float dead_zone) {
    // No stick comes back to exactly nothing, whatever the dead zone.
    return std::abs(tilt) <= std::max(dead_zone, 0.25f);
}

}  // namespace

std::optional<Gamepad> Gamepad::open(int device_index) {
    Gamepad pad;
    pad.joystick_.reset(SDL_JoystickOpen(device_index));
    if (!pad.joystick_) return std::nullopt;
    if (SDL_IsGameController(device_index) == SDL_TRUE) pad.controller_.reset(SDL_GameControllerOpen(device_index));
    return pad;
}

SDL_JoystickID Gamepad::id() const {
    return SDL_JoystickInstanceID(joystick_.get());
}

std::string Gamepad::name() const {
    const char* name = is_mapped() ? SDL_GameControllerName(controller_.get()) : SDL_JoystickName(joystick_.get());
    return name != nullptr && *name != '\0' ? name : "?";
}

ButtonLabelStyle Gamepad::markings() const {
    if (!is_mapped()) return ButtonLabelStyle::numbers;
    const SDL_GameControllerType type = SDL_GameControllerGetType(controller_.get());
    const bool playstation =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    return playstation ? ButtonLabelStyle::playstation : ButtonLabelStyle::xbox;
}

bool Gamepad::has(int code) const {
    if (is_mapped()) return code <= pad_codes::of_axis(SDL_CONTROLLER_AXIS_RIGHTY, true);
    if (pad_codes::is_axis(code)) return pad_codes::axis_of(code) < SDL_JoystickNumAxes(joystick_.get());
    if (const std::optional<int> hat = pad_codes::hat_of(code)) return *hat < SDL_JoystickNumHats(joystick_.get());
    const std::optional<int> button = pad_codes::joystick_button_of(code);
    return button && *button < SDL_JoystickNumButtons(joystick_.get());
}

// SDL reports all that a mapped pad does twice, once as a joystick.
bool Gamepad::handle(const SDL_Event& event, float dead_zone, std::uint64_t moment) {
    return is_mapped() ? handle_mapped(event, dead_zone, moment) : handle_unmapped(event, dead_zone, moment);
}

bool Gamepad::handle_mapped(const SDL_Event& event, float dead_zone, std::uint64_t moment) {
    if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        return set_button(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN, moment);
    }
    if (event.type != SDL_CONTROLLERAXISMOTION) return false;
    const float tilt = tilt_of(event.caxis.value);
    switch (event.caxis.axis) {
        case SDL_CONTROLLER_AXIS_TRIGGERLEFT: return follow(pad_codes::left_trigger, tilt, 0, moment);
        case SDL_CONTROLLER_AXIS_TRIGGERRIGHT: return follow(pad_codes::right_trigger, tilt, 0, moment);
        default: return move_axis(event.caxis.axis, tilt, dead_zone, moment);
    }
}

bool Gamepad::handle_unmapped(const SDL_Event& event, float dead_zone, std::uint64_t moment) {
    switch (event.type) {
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            if (event.jbutton.button >= pad_codes::most_joystick_buttons) return false;
            return set_button(pad_codes::of_joystick_button(event.jbutton.button), event.type == SDL_JOYBUTTONDOWN,
                              moment);
        case SDL_JOYHATMOTION:
            return event.jhat.hat < pad_codes::most_hats && move_hat(event.jhat.hat, event.jhat.value, moment);
        case SDL_JOYAXISMOTION: {
            if (event.jaxis.axis >= pad_codes::most_axes) return false;
            if (Axis& axis = axes_.at(event.jaxis.axis); !axis.rest) {
                Sint16 first = 0;
                SDL_JoystickGetAxisInitialState(joystick_.get(), event.jaxis.axis, &first);
                axis.rest = tilt_of(first);
            }
            return move_axis(event.jaxis.axis, tilt_of(event.jaxis.value), dead_zone, moment);
        }
        default: return false;
    }
}

bool Gamepad::set_button(int code, bool down, std::uint64_t moment) {
    if (down) {
        buttons.press(code, moment);
    } else {
        buttons.release(code);
    }
    return down;
}

bool Gamepad::move_hat(int hat, int position, std::uint64_t moment) {
    int way = 0;
    for (const int bit : {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT}) {
        set_button(pad_codes::of_hat(hat, way++), (position & bit) != 0, moment);
    }
    return position != SDL_HAT_CENTERED;
}

bool Gamepad::move_axis(int index, float tilt, float dead_zone, std::uint64_t moment) {
    Axis& axis = axes_.at(static_cast<std::size_t>(index));
    axis.tilt = tilt;
    bool pushed = false;
    for (const bool positive : {false, true}) {
        const int code = pad_codes::of_axis(index, positive);
        pushed = follow(code, share_of(code, dead_zone), dead_zone, moment) || pushed;
    }
    // A throttle that was left open trembles there, and would keep taking the prompts from the keyboard.
    if (pushed && std::abs(tilt - axis.tilt_when_used) < 0.1f) return false;
    axis.tilt_when_used = pushed ? tilt : 0;
    return pushed;
}

bool Gamepad::follow(int code, float share, float dead_zone, std::uint64_t moment) {
    const bool pushed = share > std::max(push_threshold, dead_zone + 0.05f);
    if (pushed) buttons.press(code, moment);
    if (share < std::max(release_threshold, dead_zone)) buttons.release(code);
    return pushed;
}

float Gamepad::share_of(int axis_code, float dead_zone) const {
    const Axis& axis = axes_.at(static_cast<std::size_t>(pad_codes::axis_of(axis_code)));
    const float sign = pad_codes::is_positive(axis_code) ? 1.0f : -1.0f;
    const float rest = axis.rest.value_or(0);
    const bool rests_here = rest * sign > 0 && !is_centred(rest, dead_zone);
    return rests_here ? 0 : std::max(0.0f, axis.tilt * sign);
}

Vec2 Gamepad::stick(const BindingScheme& scheme, float dead_zone) const {
    const auto towards = [&](Action direction) {
        const int usual = pad_codes::main_stick.at(static_cast<std::size_t>(direction));
        float share = scheme.uses({DeviceType::pad, usual}) ? 0 : share_of(usual, dead_zone);
        for (const int code : scheme[direction].buttons) {
            if (pad_codes::is_axis(code)) share = std::max(share, share_of(code, dead_zone));
        }
        return share;
    };
    const Vec2 way{towards(Action::right) - towards(Action::left), towards(Action::down) - towards(Action::up)};
    const float rest = std::clamp(dead_zone, 0.0f, full_tilt - 0.1f);
    const float tilt = length(way);
    if (tilt <= rest) return {};
    return way * ((tilt - rest) / (full_tilt - rest) / tilt);
}

void Gamepad::end_tick(float dead_zone) {
    buttons.end_tick();
    for (Axis& axis : axes_) {
        if (axis.rest.value_or(0) == 0) continue;
        axis.ticks_centred = is_centred(axis.tilt, dead_zone) ? axis.ticks_centred + 1 : 0;
        if (axis.ticks_centred == ticks_to_settle) axis.rest = 0.0f;
    }
}

void Gamepad::release_all() {
    buttons.release_all();
    // One that rests at an end is put back there, or it would seem to have settled in the middle.
    for (Axis& axis : axes_) axis.tilt = axis.rest.value_or(0);
}

void Gamepad::rumble(float strength, int ticks) const {
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0f, 1.0f) * SDL_MAX_UINT16);
    SDL_JoystickRumble(joystick_.get(), level, level, static_cast<Uint32>(ticks * 1000 / ticks_per_second));
}

}  // namespace turncoat

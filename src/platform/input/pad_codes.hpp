// Numbers everything that can be pressed or pushed on a pad or a joystick, so that any of it can be bound.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <array>
#include <optional>

/// The first codes are SDL's game controller buttons.
namespace turncoat::pad_codes {

inline constexpr int left_trigger = SDL_CONTROLLER_BUTTON_MAX;
inline constexpr int right_trigger = left_trigger + 1;

inline constexpr int most_axes = 16;
inline constexpr int most_hats = 4;
inline constexpr int most_joystick_buttons = 128;

/// What the first buttons of a joystick with no mapping stand for, in the order that most USB sticks have.
/// The ninth would be Back, but a guess must not pick the button that ends a run without asking.
inline constexpr std::array<int, 12> guessed_buttons{SDL_CONTROLLER_BUTTON_A,
                                                     SDL_CONTROLLER_BUTTON_B,
                                                     SDL_CONTROLLER_BUTTON_X,
                                                     SDL_CONTROLLER_BUTTON_Y,
                                                     SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                                     SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                     left_trigger,
                                                     right_trigger,
                                                     SDL_CONTROLLER_BUTTON_GUIDE,
                                                     SDL_CONTROLLER_BUTTON_START,
                                                     SDL_CONTROLLER_BUTTON_LEFTSTICK,
                                                     SDL_CONTROLLER_BUTTON_RIGHTSTICK};
inline constexpr int guessed_count = static_cast<int>(guessed_buttons.size());

inline constexpr int first_axis = right_trigger + 1;
inline constexpr int first_spare_hat = first_axis + 2 * most_axes;
inline constexpr int first_spare_button = first_spare_hat + 4 * (most_hats - 1);
inline constexpr int count = first_spare_button + most_joystick_buttons - guessed_count;

/// Each half of an axis is a button. A pad's left stick is axes 0 and 1, and its right stick 2 and 3.
constexpr int of_axis(int axis, bool positive) {
    return first_axis + 2 * axis + (positive ? 1 : 0);
}

constexpr bool is_axis(int code) {
    return code >= first_axis && code < first_spare_hat;
}

constexpr int axis_of(int code) {
    return (code - first_axis) / 2;
}

constexpr bool is_positive(int code) {
    return code == of_axis(axis_of(code), true);
}

/// The halves of the first two axes: up, down, left and right, as in `Action`.
inline constexpr std::array main_stick{of_axis(1, false), of_axis(1, true), of_axis(0, false), of_axis(0, true)};

/// `way` counts up, down, left and right. The first hat is the D-pad.
constexpr int of_hat(int hat, int way) {
    return hat == 0 ? SDL_CONTROLLER_BUTTON_DPAD_UP + way : first_spare_hat + 4 * (hat - 1) + way;
}

constexpr std::optional<int> hat_of(int code) {
    if (code >= of_hat(0, 0) && code <= of_hat(0, 3)) return 0;
    if (code >= first_spare_hat && code < first_spare_button) return 1 + (code - first_spare_hat) / 4;
    return std::nullopt;
}

constexpr int of_joystick_button(int button) {
    if (button < guessed_count) return guessed_buttons[static_cast<std::size_t>(button)];
    return first_spare_button + button - guessed_count;
}

constexpr std::optional<int> joystick_button_of(int code) {
    if (code >= first_spare_button) return code - first_spare_button + guessed_count;
    const auto place = static_cast<int>(std::ranges::find(guessed_buttons, code) - guessed_buttons.begin());
    return place < guessed_count ? std::optional(place) : std::nullopt;
}

}  // namespace turncoat::pad_codes

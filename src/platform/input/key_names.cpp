#include "platform/input/key_names.hpp"

#include <fmt/format.h>

#include <array>

#include "platform/input/pad_codes.hpp"

namespace turncoat {
namespace {

// Both are in the order of SDL's buttons.
constexpr std::array usual_labels{"A",       "B",  "X",  "Y",  "Back", "Guide", "Start", "L stick",
                                  "R stick", "LB", "RB", "Up", "Down", "Left",  "Right"};
constexpr std::array playstation_labels{"Cross", "Circle", "Square", "Triangle", "Share", "PS",   "Options", "L3",
                                        "R3",    "L1",     "R1",     "Up",       "Down",  "Left", "Right"};

// In the order of their codes.
constexpr std::array thumb_stick_labels{"LS Left", "LS Right", "LS Up", "LS Down",
                                        "RS Left", "RS Right", "RS Up", "RS Down"};

/// For the codes that come after a pad's buttons. It counts from 1, as the systems' own control panels do.
std::string joystick_part_name(int code) {
    if (pad_codes::is_axis(code)) {
        return fmt::format("Axis {}{}", pad_codes::axis_of(code) + 1, pad_codes::is_positive(code) ? '+' : '-');
    }
    if (const std::optional<int> hat = pad_codes::hat_of(code)) {
        const int on_d_pad = pad_codes::of_hat(0, code - pad_codes::of_hat(*hat, 0));
        return fmt::format("Hat {} {}", *hat + 1, usual_labels.at(static_cast<std::size_t>(on_d_pad)));
    }
    return fmt::format("Joystick {}", pad_codes::joystick_button_of(code).value_or(0) + 1);
}

// SDL has no name for some keys, such as the one beside Z on European keyboards, and one name for two of others.
std::string key_name(int scancode) {
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
    return SDL_GetScancodeFromName(name) == scancode ? name : "Key " + std::to_string(scancode);
}

/// Other keys, such as Space and F1, are named by a word.
bool is_character_key(int key) {
    return key > SDLK_SPACE && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
}

bool can_draw_key(int key, const FontMetrics& fonts) {
    return !is_character_key(key) || fonts.has(static_cast<char32_t>(key));
}

/// Such keyboards also have the US letters printed on them. Hebrew has an apostrophe at W, which the fonts can draw,
/// but "' A S D" would help nobody.
bool lacks_alphabet(Keymap keymap, const FontMetrics& fonts) {
    int lacking = 0;
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_Z; ++code)
        lacking += can_draw_key(keymap(code), fonts) ? 0 : 1;
    return 2 * lacking > SDL_SCANCODE_Z - SDL_SCANCODE_A;
}

}  // namespace

int system_keymap(int scancode) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
}

std::string key_label(int scancode, Keymap keymap, const FontMetrics& fonts) {
    // The layout is known only once there is a window.
    const int key = keymap(scancode);
    const bool undrawable = !can_draw_key(key, fonts) || (is_character_key(key) && lacks_alphabet(keymap, fonts));
    const std::string name = key == SDLK_UNKNOWN || undrawable ? key_name(scancode) : SDL_GetKeyName(key);
    if (name == "Escape") return "Esc";
    if (name == "Return") return "Enter";
    if (name == "Left Shift") return "Shift";
    return name.empty() ? key_name(scancode) : name;
}

std::string button_label(int button, ButtonLabelStyle markings) {
    const std::optional<int> number = pad_codes::joystick_button_of(button);
    if (markings == ButtonLabelStyle::numbers && number) return fmt::format("Button {}", *number + 1);
    if (markings != ButtonLabelStyle::numbers && pad_codes::is_axis(button)) {
        const auto half = static_cast<std::size_t>(button - pad_codes::first_axis);
        if (half < thumb_stick_labels.size()) return thumb_stick_labels[half];
    }
    if (button >= pad_codes::first_axis) return joystick_part_name(button);

    const bool playstation = markings == ButtonLabelStyle::playstation;
    if (button == pad_codes::left_trigger) return playstation ? "L2" : "LT";
    if (button == pad_codes::right_trigger) return playstation ? "R2" : "RT";
    const auto& labels = playstation ? playstation_labels : usual_labels;
    const auto index = static_cast<std::size_t>(button);
    return index < labels.size() ? labels[index] : "Button " + std::to_string(button);
}

std::string stored_name(KeyOrButton control) {
    if (control.device_type == DeviceType::keyboard) return key_name(control.code);
    if (control.code >= pad_codes::first_axis) return joystick_part_name(control.code);
    return button_label(control.code, ButtonLabelStyle::xbox);
}

std::optional<KeyOrButton> find_stored(DeviceType device_type, const std::string& name) {
    const int first = device_type == DeviceType::pad ? 0 : int{SDL_SCANCODE_A};
    const int count = device_type == DeviceType::pad ? pad_codes::count : int{SDL_NUM_SCANCODES};
    if (device_type == DeviceType::keyboard) {
        const int named = SDL_GetScancodeFromName(name.c_str());
        if (named >= first) return KeyOrButton{device_type, named};
    }
    for (int code = first; code < count; ++code) {
        if (SDL_strcasecmp(stored_name({device_type, code}).c_str(), name.c_str()) == 0)
            return KeyOrButton{device_type, code};
    }
    return std::nullopt;
}

}  // namespace turncoat

#include "platform/key_names.hpp"

#include <array>

#include "platform/pad.hpp"

namespace turncoat {
namespace {

// Both are in the order of SDL's buttons.
constexpr std::array usual_labels{"A",       "B",  "X",  "Y",  "Back", "Guide", "Start", "L stick",
                                  "R stick", "LB", "RB", "Up", "Down", "Left",  "Right"};
constexpr std::array playstation_labels{"Cross", "Circle", "Square", "Triangle", "Share", "PS",   "Options", "L3",
                                        "R3",    "L1",     "R1",     "Up",       "Down",  "Left", "Right"};

// SDL has no name for some keys, such as the one beside Z on European keyboards, and one name for two of others.
std::string key_name(int scancode) {
    const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(scancode));
    return SDL_GetScancodeFromName(name) == scancode ? name : "Key " + std::to_string(scancode);
}

}  // namespace

int system_keymap(int scancode) {
    return SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(scancode));
}

std::string key_label(int scancode, Keymap keymap) {
    // The layout is known only once there is a window.
    const int key = keymap(scancode);
    const std::string name = key == SDLK_UNKNOWN ? key_name(scancode) : SDL_GetKeyName(key);
    if (name == "Escape") return "Esc";
    if (name == "Return") return "Enter";
    if (name == "Left Shift") return "Shift";
    return name.empty() ? key_name(scancode) : name;
}

std::string button_label(int button, bool playstation) {
    if (button == Pad::left_trigger) return playstation ? "L2" : "LT";
    if (button == Pad::right_trigger) return playstation ? "R2" : "RT";
    const auto& labels = playstation ? playstation_labels : usual_labels;
    const auto index = static_cast<std::size_t>(button);
    return index < labels.size() ? labels[index] : "Button " + std::to_string(button);
}

std::string stored_name(KeyOrButton control) {
    return control.gear == Gear::pad ? button_label(control.code, false) : key_name(control.code);
}

std::optional<KeyOrButton> find_stored(Gear gear, const std::string& name) {
    const int first = gear == Gear::pad ? 0 : int{SDL_SCANCODE_A};
    const int count = gear == Gear::pad ? Pad::button_count : int{SDL_NUM_SCANCODES};
    if (gear == Gear::keyboard) {
        const int named = SDL_GetScancodeFromName(name.c_str());
        if (named >= first) return KeyOrButton{gear, named};
    }
    for (int code = first; code < count; ++code) {
        if (SDL_strcasecmp(stored_name({gear, code}).c_str(), name.c_str()) == 0) return KeyOrButton{gear, code};
    }
    return std::nullopt;
}

}  // namespace turncoat

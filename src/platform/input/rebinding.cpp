#include "platform/input/rebinding.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>

#include "platform/input/key_names.hpp"

namespace turncoat {
namespace {

constexpr std::array<std::string_view, all_hands.size()> hands_names{"solo", "player1", "player2"};
constexpr std::array<std::string_view, action_count> action_names{"up",      "down",      "left",  "right",  "fire",
                                                                  "turn",    "sacrifice", "focus", "rewind", "pause",
                                                                  "confirm", "back",      "extra", "restart"};

// The shared ones come last.
constexpr std::array rebindable{Action::up,     Action::down,  Action::left,      Action::right,
                                Action::fire,   Action::turn,  Action::sacrifice, Action::focus,
                                Action::rewind, Action::pause, Action::restart};

/// The window takes these before anything else can.
bool is_the_windows(KeyOrButton control) {
    constexpr std::array<int, 4> keys{SDL_SCANCODE_F3, SDL_SCANCODE_F4, SDL_SCANCODE_F11, SDL_SCANCODE_F12};
    return control.device_type == DeviceType::keyboard && std::ranges::count(keys, control.code) > 0;
}

std::string path_of(PlayerAction duty, DeviceType device_type) {
    return fmt::format("{}.{}.{}", name_of(duty.hands), device_type == DeviceType::pad ? "buttons" : "keys",
                       name_of(duty.action));
}

std::vector<int> read_list(Action action, DeviceType device_type, const std::vector<std::string>& names,
                           const auto& reject) {
    std::vector<int> codes;
    for (const std::string& name : names) {
        const std::optional<KeyOrButton> control = find_stored(device_type, name);
        if (!control) {
            reject(fmt::format("no {} is called '{}'", device_type == DeviceType::pad ? "button" : "key", name));
        } else if (!may_bind(action, *control)) {
            reject(fmt::format("'{}' is kept for the menus or the window", name));
        } else if (codes.size() == most_on(device_type)) {
            reject(fmt::format("'{}' is one more than the {} that fit", name, most_on(device_type)));
        } else if (std::ranges::count(codes, control->code) == 0) {
            codes.push_back(control->code);
        }
    }
    return codes;
}

Bindings read_bindings(Rebindings unread, std::vector<std::string>& mistakes) {
    const auto complain = [&mistakes](std::string_view path, std::string_view problem) {
        mistakes.push_back(fmt::format("settings.toml: 'controls.{}': {}", path, problem));
    };
    Bindings bindings = Bindings::defaults();
    for (const DeviceType device_type : {DeviceType::keyboard, DeviceType::pad}) {
        for (const BindingProfile hands : all_hands) {
            for (const Action action : actions_of(hands)) {
                const auto stored = unread.extract(path_of({hands, action}, device_type));
                if (stored.empty()) continue;
                const std::vector<int> codes =
                    read_list(action, device_type, stored.mapped(),
                              [&](std::string_view problem) { complain(stored.key(), problem); });
                if (!codes.empty() || stored.mapped().empty()) bindings[hands][action].on(device_type) = codes;
            }
        }
        Binding& pause = bindings[BindingProfile::solo][Action::pause];
        if (pause.has(fixed_pause(device_type))) continue;
        if (pause.on(device_type).size() == most_on(device_type)) pause.on(device_type).pop_back();
        pause.on(device_type).push_back(fixed_pause(device_type).code);
    }
    for (const auto& entry : unread) complain(entry.first, "there is no such control");
    return bindings;
}

/// Only this one list is touched, so what a newer version wrote is kept.
void store(Rebindings& changes, PlayerAction duty, DeviceType device_type, const std::vector<int>& codes) {
    const std::string path = path_of(duty, device_type);
    changes.erase(path);
    if (codes == Bindings::defaults()[duty.hands][duty.action].on(device_type)) return;
    std::vector<std::string>& names = changes[path];
    for (const int code : codes) names.push_back(stored_name({device_type, code}));
}

}  // namespace

std::string_view name_of(BindingProfile hands) {
    return hands_names.at(static_cast<std::size_t>(hands));
}

std::string_view name_of(Action action) {
    return action_names.at(static_cast<std::size_t>(action));
}

std::span<const Action> actions_of(BindingProfile hands) {
    if (hands == BindingProfile::solo) return rebindable;
    return {rebindable.begin(), std::ranges::find_if(rebindable, is_shared)};
}

KeyOrButton fixed_pause(DeviceType device_type) {
    return {device_type, device_type == DeviceType::pad ? int{SDL_CONTROLLER_BUTTON_START} : int{SDL_SCANCODE_ESCAPE}};
}

bool may_bind(Action action, KeyOrButton control) {
    if (control == fixed_pause(control.device_type)) return action == Action::pause;
    const bool heeded_in_menus = action == Action::pause || action == Action::restart;
    return !is_the_windows(control) && !(heeded_in_menus && works_menus(control));
}

Bindings bindings_of(const Rebindings& changes) {
    std::vector<std::string> mistakes;
    return read_bindings(changes, mistakes);
}

std::vector<std::string> mistakes_in(const Rebindings& changes) {
    std::vector<std::string> mistakes;
    read_bindings(changes, mistakes);
    return mistakes;
}

void put_binding(Rebindings& changes, PlayerAction duty, std::size_t place, KeyOrButton control) {
    assert(may_bind(duty.action, control) && place < most_on(control.device_type));
    std::vector<int> codes = bindings_of(changes)[duty.hands][duty.action].on(control.device_type);
    const auto already = std::ranges::find(codes, control.code);
    if (already != codes.end()) {
        std::swap(*already, codes[std::min(place, codes.size() - 1)]);
    } else if (place < codes.size()) {
        codes[place] = control.code;
    } else {
        codes.push_back(control.code);
    }
    store(changes, duty, control.device_type, codes);
}

void remove_binding(Rebindings& changes, PlayerAction duty, KeyOrButton control) {
    std::vector<int> codes = bindings_of(changes)[duty.hands][duty.action].on(control.device_type);
    std::erase(codes, control.code);
    store(changes, duty, control.device_type, codes);
}

void reset_bindings(Rebindings& changes, BindingProfile hands) {
    const std::string prefix = fmt::format("{}.", name_of(hands));
    std::erase_if(changes, [&prefix](const auto& entry) { return entry.first.starts_with(prefix); });
}

std::optional<PlayerAction> clash_with(const Bindings& bindings, PlayerAction duty, KeyOrButton control) {
    // Two players share the keyboard, but each has a pad of their own.
    const auto meets = [&](PlayerAction other) {
        if (other.hands == duty.hands || is_shared(other.action) || is_shared(duty.action)) return true;
        return control.device_type == DeviceType::keyboard && other.hands != BindingProfile::solo &&
               duty.hands != BindingProfile::solo;
    };
    for (const BindingProfile hands : all_hands) {
        for (const Action action : actions_of(hands)) {
            const PlayerAction other{hands, action};
            if (other != duty && meets(other) && bindings[hands][action].has(control)) return other;
        }
    }
    return std::nullopt;
}

}  // namespace turncoat

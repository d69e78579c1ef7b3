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
    return control.gear == Gear::keyboard && std::ranges::count(keys, control.code) > 0;
}

std::string path_of(Duty duty, Gear gear) {
    return fmt::format("{}.{}.{}", name_of(duty.hands), gear == Gear::pad ? "buttons" : "keys", name_of(duty.action));
}

std::vector<int> read_list(Action action, Gear gear, const std::vector<std::string>& names, const auto& reject) {
    std::vector<int> codes;
    for (const std::string& name : names) {
        const std::optional<KeyOrButton> control = find_stored(gear, name);
        if (!control) {
            reject(fmt::format("no {} is called '{}'", gear == Gear::pad ? "button" : "key", name));
        } else if (!may_bind(action, *control)) {
            reject(fmt::format("'{}' is kept for the menus or the window", name));
        } else if (codes.size() == most_on(gear)) {
            reject(fmt::format("'{}' is one more than the {} that fit", name, most_on(gear)));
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
    for (const Gear gear : {Gear::keyboard, Gear::pad}) {
        for (const Hands hands : all_hands) {
            for (const Action action : actions_of(hands)) {
                const auto stored = unread.extract(path_of({hands, action}, gear));
                if (stored.empty()) continue;
                const std::vector<int> codes = read_list(
                    action, gear, stored.mapped(), [&](std::string_view problem) { complain(stored.key(), problem); });
                if (!codes.empty() || stored.mapped().empty()) bindings[hands][action].on(gear) = codes;
            }
        }
        Binding& pause = bindings[Hands::solo][Action::pause];
        if (pause.has(fixed_pause(gear))) continue;
        if (pause.on(gear).size() == most_on(gear)) pause.on(gear).pop_back();
        pause.on(gear).push_back(fixed_pause(gear).code);
    }
    for (const auto& entry : unread) complain(entry.first, "there is no such control");
    return bindings;
}

/// Only this one list is touched, so what a newer version wrote is kept.
void store(Rebindings& changes, Duty duty, Gear gear, const std::vector<int>& codes) {
    const std::string path = path_of(duty, gear);
    changes.erase(path);
    if (codes == Bindings::defaults()[duty.hands][duty.action].on(gear)) return;
    std::vector<std::string>& names = changes[path];
    for (const int code : codes) names.push_back(stored_name({gear, code}));
}

}  // namespace

std::string_view name_of(Hands hands) {
    return hands_names.at(static_cast<std::size_t>(hands));
}

std::string_view name_of(Action action) {
    return action_names.at(static_cast<std::size_t>(action));
}

std::span<const Action> actions_of(Hands hands) {
    if (hands == Hands::solo) return rebindable;
    return {rebindable.begin(), std::ranges::find_if(rebindable, is_shared)};
}

KeyOrButton fixed_pause(Gear gear) {
    return {gear, gear == Gear::pad ? int{SDL_CONTROLLER_BUTTON_START} : int{SDL_SCANCODE_ESCAPE}};
}

bool may_bind(Action action, KeyOrButton control) {
    if (control == fixed_pause(control.gear)) return action == Action::pause;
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

void put_binding(Rebindings& changes, Duty duty, std::size_t place, KeyOrButton control) {
    assert(may_bind(duty.action, control) && place < most_on(control.gear));
    std::vector<int> codes = bindings_of(changes)[duty.hands][duty.action].on(control.gear);
    const auto already = std::ranges::find(codes, control.code);
    if (already != codes.end()) {
        std::swap(*already, codes[std::min(place, codes.size() - 1)]);
    } else if (place < codes.size()) {
        codes[place] = control.code;
    } else {
        codes.push_back(control.code);
    }
    store(changes, duty, control.gear, codes);
}

void remove_binding(Rebindings& changes, Duty duty, KeyOrButton control) {
    std::vector<int> codes = bindings_of(changes)[duty.hands][duty.action].on(control.gear);
    std::erase(codes, control.code);
    store(changes, duty, control.gear, codes);
}

void reset_bindings(Rebindings& changes, Hands hands) {
    const std::string prefix = fmt::format("{}.", name_of(hands));
    std::erase_if(changes, [&prefix](const auto& entry) { return entry.first.starts_with(prefix); });
}

std::optional<Duty> clash_with(const Bindings& bindings, Duty duty, KeyOrButton control) {
    // Two players share the keyboard, but each has a pad of their own.
    const auto meets = [&](Duty other) {
        if (other.hands == duty.hands || is_shared(other.action) || is_shared(duty.action)) return true;
        return control.gear == Gear::keyboard && other.hands != Hands::solo && duty.hands != Hands::solo;
    };
    for (const Hands hands : all_hands) {
        for (const Action action : actions_of(hands)) {
            const Duty other{hands, action};
            if (other != duty && meets(other) && bindings[hands][action].has(control)) return other;
        }
    }
    return std::nullopt;
}

}  // namespace turncoat

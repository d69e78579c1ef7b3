#include "platform/input/bindings.hpp"

#include <algorithm>

#include "platform/input/pad_codes.hpp"

namespace turncoat {
namespace {

BindingScheme solo_scheme() {
    BindingScheme scheme;
    scheme[Action::up] = {{SDL_SCANCODE_UP, SDL_SCANCODE_W}, {SDL_CONTROLLER_BUTTON_DPAD_UP}};
    scheme[Action::down] = {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, {SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    scheme[Action::left] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, {SDL_CONTROLLER_BUTTON_DPAD_LEFT}};
    scheme[Action::right] = {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT}};
    scheme[Action::fire] = {{SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_J},
                            {SDL_CONTROLLER_BUTTON_A, pad_codes::right_trigger}};
    scheme[Action::turn] = {{SDL_SCANCODE_X, SDL_SCANCODE_K}, {SDL_CONTROLLER_BUTTON_X}};
    scheme[Action::sacrifice] = {{SDL_SCANCODE_C, SDL_SCANCODE_L}, {SDL_CONTROLLER_BUTTON_B}};
    scheme[Action::focus] = {{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
                             {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, pad_codes::left_trigger}};
    scheme[Action::rewind] = {{SDL_SCANCODE_R, SDL_SCANCODE_BACKSPACE}, {SDL_CONTROLLER_BUTTON_LEFTSHOULDER}};
    scheme[Action::pause] = {{SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE}, {SDL_CONTROLLER_BUTTON_START}};
    // Far from the hands, since it ends a run without asking.
    scheme[Action::restart] = {{SDL_SCANCODE_F2, SDL_SCANCODE_HOME}, {SDL_CONTROLLER_BUTTON_BACK}};
    return scheme;
}

BindingScheme left_half_scheme() {
    BindingScheme scheme = solo_scheme();
    scheme[Action::up].keys = {SDL_SCANCODE_W};
    scheme[Action::down].keys = {SDL_SCANCODE_S};
    scheme[Action::left].keys = {SDL_SCANCODE_A};
    scheme[Action::right].keys = {SDL_SCANCODE_D};
    scheme[Action::fire].keys = {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE};
    scheme[Action::turn].keys = {SDL_SCANCODE_X, SDL_SCANCODE_V};
    scheme[Action::sacrifice].keys = {SDL_SCANCODE_C, SDL_SCANCODE_B};
    scheme[Action::focus].keys = {SDL_SCANCODE_LSHIFT};
    return scheme;
}

BindingScheme right_half_scheme() {
    BindingScheme scheme = solo_scheme();
    scheme[Action::up].keys = {SDL_SCANCODE_UP};
    scheme[Action::down].keys = {SDL_SCANCODE_DOWN};
    scheme[Action::left].keys = {SDL_SCANCODE_LEFT};
    scheme[Action::right].keys = {SDL_SCANCODE_RIGHT};
    scheme[Action::fire].keys = {SDL_SCANCODE_J, SDL_SCANCODE_KP_1};
    scheme[Action::turn].keys = {SDL_SCANCODE_K, SDL_SCANCODE_KP_2};
    scheme[Action::sacrifice].keys = {SDL_SCANCODE_L, SDL_SCANCODE_KP_3};
    scheme[Action::focus].keys = {SDL_SCANCODE_RSHIFT, SDL_SCANCODE_KP_0};
    return scheme;
}

BindingScheme fixed_menu_scheme() {
    BindingScheme scheme;
    const auto [up, down, left, right] = pad_codes::main_stick;
    scheme[Action::up] = {{SDL_SCANCODE_UP}, {SDL_CONTROLLER_BUTTON_DPAD_UP, up}};
    scheme[Action::down] = {{SDL_SCANCODE_DOWN}, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, down}};
    scheme[Action::left] = {{SDL_SCANCODE_LEFT}, {SDL_CONTROLLER_BUTTON_DPAD_LEFT, left}};
    scheme[Action::right] = {{SDL_SCANCODE_RIGHT}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, right}};
    scheme[Action::confirm] = {{SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER}, {SDL_CONTROLLER_BUTTON_A}};
    scheme[Action::back] = {{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE}, {SDL_CONTROLLER_BUTTON_B}};
    scheme[Action::extra] = {{SDL_SCANCODE_DELETE}, {SDL_CONTROLLER_BUTTON_Y}};
    return scheme;
}

constexpr std::array four_directions{Action::up, Action::down, Action::left, Action::right};

}  // namespace

bool Binding::has(KeyOrButton control) const {
    return std::ranges::count(on(control.device_type), control.code) > 0;
}

bool BindingScheme::uses(KeyOrButton control) const {
    return std::ranges::any_of(actions, [control](const Binding& binding) { return binding.has(control); });
}

Bindings Bindings::defaults() {
    return {{solo_scheme(), left_half_scheme(), right_half_scheme()}};
}

bool works_menus(KeyOrButton control) {
    return fixed_menu_scheme().uses(control);
}

BindingScheme menu_scheme(const BindingScheme& solo) {
    BindingScheme menus = fixed_menu_scheme();
    menus[Action::pause] = solo[Action::pause];
    menus[Action::restart] = solo[Action::restart];

    // No key is lent twice, and prompts show a lent key first, but for going back.
    const auto lend = [&](Action from, Action to) {
        std::vector<int>& keys = menus[to].keys;
        auto place = to == Action::back ? keys.end() : keys.begin();
        for (const int key : solo[from].keys) {
            if (!menus.uses({DeviceType::keyboard, key})) place = keys.insert(place, key) + 1;
        }
    };
    for (const Action direction : four_directions) lend(direction, direction);
    lend(Action::fire, Action::confirm);
    lend(Action::turn, Action::back);
    lend(Action::sacrifice, Action::extra);

    for (const Action direction : four_directions) {
        for (const int code : solo[direction].buttons) {
            if (code < pad_codes::first_axis) continue;
            // A stick that is mounted sideways has its first axes in other directions than the usual.
            for (const Action other : four_directions) std::erase(menus[other].buttons, code);
            if (!menus.uses({DeviceType::pad, code})) menus[direction].buttons.push_back(code);
        }
    }

    menus[Action::rewind] = solo[Action::rewind];
    return menus;
}

}  // namespace turncoat

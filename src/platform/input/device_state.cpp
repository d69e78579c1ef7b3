#include "platform/input/device_state.hpp"

#include <algorithm>

namespace turncoat {
namespace {

bool is_touch(const SDL_Event& event) {
    return event.type == SDL_FINGERDOWN || event.type == SDL_FINGERUP || event.type == SDL_FINGERMOTION;
}

/// Under X11 SDL gives a key that has been made into another, such as Caps Lock into Ctrl, the other's scancode. It
/// does not for these, which it takes for characters. With Caps Lock and Esc swapped, no key has Esc's scancode.
SDL_Scancode place_meant_by(const SDL_Keysym& key) {
    switch (key.sym) {
        case SDLK_ESCAPE: return SDL_SCANCODE_ESCAPE;
        case SDLK_RETURN: return key.scancode == SDL_SCANCODE_KP_ENTER ? key.scancode : SDL_SCANCODE_RETURN;
        case SDLK_BACKSPACE: return SDL_SCANCODE_BACKSPACE;
        case SDLK_TAB: return SDL_SCANCODE_TAB;
        case SDLK_DELETE: return SDL_SCANCODE_DELETE;
        default: return key.scancode;
    }
}

}  // namespace

DeviceState::DeviceState() {
    if (!events_.running()) throw Error(with_sdl_reason("cannot read the keyboard"));
    plug_all();
}

WindowEvents DeviceState::poll(int players) {
    WindowEvents events;
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        ++moment_;
        if (event.type != SDL_JOYAXISMOTION && event.type != SDL_CONTROLLERAXISMOTION) events.stirred = true;
        switch (event.type) {
            case SDL_QUIT: events.quit = true; break;
            case SDL_RENDER_DEVICE_RESET: events.device_reset = true; break;
            case SDL_DROPFILE:
            case SDL_DROPTEXT: {
                const Owned<char, SDL_free> dropped(event.drop.file);
                if (event.type == SDL_DROPFILE) events.dropped = dropped.get();
                break;
            }
            case SDL_KEYDOWN:
            case SDL_KEYUP: on_key(event.key, events); break;
            case SDL_TEXTINPUT:
                if (typing_) typed_ += event.text.text;
                composing_.clear();
                break;
            case SDL_TEXTEDITING:
                if (typing_) composing_ = event.edit.text;
                break;
            case KeypadShift::cursor_key_event: keypad_shift_.on_cursor_key(); break;
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP: on_pad(event.cbutton.which, event); break;
            case SDL_CONTROLLERAXISMOTION: on_pad(event.caxis.which, event); break;
            case SDL_JOYBUTTONDOWN:
            case SDL_JOYBUTTONUP: on_pad(event.jbutton.which, event); break;
            case SDL_JOYAXISMOTION: on_pad(event.jaxis.which, event); break;
            case SDL_JOYHATMOTION: on_pad(event.jhat.which, event); break;
            case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
            case SDL_JOYDEVICEADDED: plug(event.jdevice.which); break;
            case SDL_JOYDEVICEREMOVED:
                if (unplug(event.jdevice.which, players)) events.pad_lost = true;
                break;
            case SDL_WINDOWEVENT: on_window(event.window, events); break;
            default:
                if (pointing_.handle(event)) use(is_touch(event) ? InputSystem::Kind::touch : InputSystem::Kind::mouse);
                break;
        }
    }
    keypad_shift_.settle(keyboard_);
    return events;
}

void DeviceState::end_tick() {
    keyboard_.end_tick();
    for (Port& port : ports_) {
        if (port.pad) port.pad->end_tick(dead_zone_);
    }
}

void DeviceState::set_bound_keys(const Bindings& bindings) {
    bound_keys_.reset();
    for (const BindingScheme& scheme : bindings.schemes) {
        for (const Binding& binding : scheme.actions) {
            for (const int key : binding.keys) bound_keys_.set(static_cast<std::size_t>(key));
        }
    }
}

void DeviceState::set_typing(bool typing) {
    typing_ = typing;
    typed_.clear();
    composing_.clear();
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

bool DeviceState::types(int scancode) const {
    const bool main_block = scancode <= SDL_SCANCODE_SLASH;
    return typing_ && main_block && scancode != SDL_SCANCODE_RETURN && scancode != SDL_SCANCODE_ESCAPE;
}

const Gamepad* DeviceState::pad_last_used() const {
    const Port& port = *std::ranges::max_element(ports_, {}, &Port::last_used);
    return port.pad && port.last_used > other_last_used_ ? &*port.pad : nullptr;
}

void DeviceState::on_window(const SDL_WindowEvent& window, WindowEvents& events) {
    // On Windows SDL can turn the input method off only for a window that has the focus.
    if (window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !typing_) SDL_StopTextInput();
    if (window.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
    // The releases will go to another window.
    release_all();
    events.focus_lost = true;
}

void DeviceState::on_key(const SDL_KeyboardEvent& key, WindowEvents& events) {
    if (keypad_shift_.holds_back(key, keyboard_)) return;
    const SDL_Scancode place = key.keysym.scancode;
    const SDL_Scancode meant = place_meant_by(key.keysym);
    const SDL_Scancode code = place < SDL_NUM_SCANCODES && bound_keys_[place] ? place : meant;
    // All the keys that SDL does not know share a code, so none of them could be bound and stored.
    if (code < SDL_SCANCODE_A) return;
    // Enter, the arrows and Backspace belong to an input method while it has a word in hand.
    if (key.type == SDL_KEYDOWN && !composing_.empty()) return;
    if (key.type == SDL_KEYDOWN && types(code)) {
        if (code == SDL_SCANCODE_BACKSPACE) typed_ += '\b';
        use(InputSystem::Kind::keyboard);
        return;
    }
    if (key.repeat != 0) return;
    const bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (key.type == SDL_KEYUP) {
        // Both, since the bindings may have changed while it was down.
        keyboard_.release(place);
        keyboard_.release(meant);
    } else if (code == SDL_SCANCODE_F11 || (enter && (key.keysym.mod & KMOD_ALT) != 0)) {
        events.toggle_fullscreen = true;
    } else if (code == SDL_SCANCODE_AC_BACK && !bound_keys_[code]) {
        events.back = true;
    } else if (code == SDL_SCANCODE_F12) {
        events.screenshot = true;
    } else if (code == SDL_SCANCODE_F4) {
        events.toggle_frame_graph = true;
    } else if (code == SDL_SCANCODE_F3) {
        events.toggle_inspector = true;
    } else {
        keyboard_.press(code, moment_);
        use(InputSystem::Kind::keyboard);
    }
}

void DeviceState::on_pad(SDL_JoystickID id, const SDL_Event& event) {
    Port* port = port_of(id);
    if (port && port->pad && port->pad->handle(event, dead_zone_, moment_)) use(*port);
}

void DeviceState::use(InputSystem::Kind other) {
    other_ = other;
    other_last_used_ = moment_;
}

void DeviceState::use(Port& port) {
    port.last_used = moment_;
    if (&port - ports_.data() < seat_count) return;
    const std::span seats = std::span(ports_).first(seat_count);
    const auto vacant = std::ranges::find(seats, std::uint64_t{0}, &Port::last_used);
    if (vacant != seats.end()) std::swap(port, *vacant);
}

void DeviceState::plug(int device_index) {
    // SDL also announces the pads that were there from the start, and one that has just been given a mapping.
    const bool mapped = SDL_IsGameController(device_index) == SDL_TRUE;
    if (Port* known = port_of(SDL_JoystickGetDeviceInstanceID(device_index))) {
        if (!known->pad || known->pad->is_mapped() == mapped) return;
        *known = {};
    }
    // Pedals, and some mice and keyboards, pass for joysticks, so one with no mapping gets a seat only once it is used.
    const auto is_free = [](const Port& port) { return !port.pad; };
    const std::span<Port> ports = std::span(ports_).subspan(mapped ? 0 : seat_count);
    const auto port = std::ranges::find_if(ports, is_free);
    if (port != ports.end()) port->pad = Gamepad::open(device_index);
}

void DeviceState::plug_all() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) plug(index);
}

bool DeviceState::unplug(SDL_JoystickID id, int players) {
    Port* port = port_of(id);
    if (!port) return false;
    const Gamepad* last = pad_last_used();
    const bool seated = players > 1 && port - ports_.data() < players && port->last_used != 0;
    const bool in_use = seated || (last != nullptr && last->id() == id);
    *port = {};
    return in_use;
}

void DeviceState::release_all() {
    keyboard_.release_all();
    keypad_shift_.forget();
    pointing_.release_all();
    for (Port& port : ports_) {
        if (port.pad) port.pad->release_all();
    }
}

DeviceState::Port* DeviceState::port_of(SDL_JoystickID id) {
    for (Port& port : ports_) {
        if (port.pad && port.pad->id() == id) return &port;
    }
    return nullptr;
}

}  // namespace turncoat

#include "platform/hardware.hpp"

#include <algorithm>
#include <utility>

namespace turncoat {
namespace {

bool is_touch(const SDL_Event& event) {
    return event.type == SDL_FINGERDOWN || event.type == SDL_FINGERUP || event.type == SDL_FINGERMOTION;
}

}  // namespace

Hardware::Hardware() {
    if (!events_.running()) throw Error(with_sdl_reason("cannot read the keyboard"));
    for (int index = 0; index < SDL_NumJoysticks(); ++index) plug(index);
}

WindowEvents Hardware::poll(int players) {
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
                break;
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP: on_button(event.cbutton); break;
            case SDL_CONTROLLERAXISMOTION: on_axis(event.caxis); break;
            case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
            case SDL_CONTROLLERDEVICEREMOVED:
                if (unplug(event.cdevice.which, players)) events.pad_lost = true;
                break;
            case SDL_WINDOWEVENT:
                if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) break;
                // The releases will go to another window.
                release_all();
                events.focus_lost = true;
                break;
            default:
                if (pointing_.handle(event)) use(is_touch(event) ? Devices::Kind::touch : Devices::Kind::mouse);
                break;
        }
    }
    return events;
}

void Hardware::set_typing(bool typing) {
    typing_ = typing;
    typed_.clear();
    if (typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

bool Hardware::types(int scancode) const {
    const bool main_block = scancode <= SDL_SCANCODE_SLASH;
    return typing_ && main_block && scancode != SDL_SCANCODE_RETURN && scancode != SDL_SCANCODE_ESCAPE;
}

const Pad* Hardware::pad_last_used() const {
    const Port& port = *std::ranges::max_element(ports_, {}, &Port::last_used);
    return port.pad && port.last_used > other_last_used_ ? &*port.pad : nullptr;
}

void Hardware::on_key(const SDL_KeyboardEvent& key, WindowEvents& events) {
    const SDL_Scancode code = key.keysym.scancode;
    // All the keys that SDL does not know share a code, so none of them could be bound and stored.
    if (code < SDL_SCANCODE_A) return;
    if (key.type == SDL_KEYDOWN && types(code)) {
        if (code == SDL_SCANCODE_BACKSPACE) typed_ += '\b';
        use(Devices::Kind::keyboard);
        return;
    }
    if (key.repeat != 0) return;
    const bool enter = code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER;
    if (key.type == SDL_KEYUP) {
        keyboard_.release(code);
    } else if (code == SDL_SCANCODE_F11 || (enter && (key.keysym.mod & KMOD_ALT) != 0)) {
        events.toggle_fullscreen = true;
    } else if (code == SDL_SCANCODE_F12) {
        events.screenshot = true;
    } else if (code == SDL_SCANCODE_F4) {
        events.toggle_frame_graph = true;
    } else if (code == SDL_SCANCODE_F3) {
        events.toggle_inspector = true;
    } else {
        keyboard_.press(code, moment_);
        use(Devices::Kind::keyboard);
    }
}

void Hardware::on_button(const SDL_ControllerButtonEvent& button) {
    Port* port = port_of(button.which);
    if (!port || !port->pad) return;
    if (button.type == SDL_CONTROLLERBUTTONUP) {
        port->pad->buttons.release(button.button);
    } else {
        port->pad->buttons.press(button.button, moment_);
        use(*port);
    }
}

void Hardware::on_axis(const SDL_ControllerAxisEvent& axis) {
    Port* port = port_of(axis.which);
    if (!port || !port->pad) return;
    if (port->pad->move_axis(axis.axis, axis.value, dead_zone_, moment_)) use(*port);
}

void Hardware::use(Devices::Kind other) {
    other_ = other;
    other_last_used_ = moment_;
}

void Hardware::use(Port& port) {
    port.last_used = moment_;
    if (&port - ports_.data() < seat_count) return;
    const std::span seats = std::span(ports_).first(seat_count);
    const auto vacant = std::ranges::find(seats, std::uint64_t{0}, &Port::last_used);
    if (vacant != seats.end()) std::swap(port, *vacant);
}

void Hardware::plug(int device_index) {
    // SDL also announces the pads that were there from the start.
    if (port_of(SDL_JoystickGetDeviceInstanceID(device_index))) return;
    for (Port& port : ports_) {
        if (port.pad) continue;
        if (Pad::Handle handle{SDL_GameControllerOpen(device_index)}) port.pad.emplace(std::move(handle));
        return;
    }
}

bool Hardware::unplug(SDL_JoystickID id, int players) {
    Port* port = port_of(id);
    if (!port) return false;
    const Pad* last = pad_last_used();
    const bool seated = players > 1 && port - ports_.data() < players && port->last_used != 0;
    const bool in_use = seated || (last != nullptr && last->id() == id);
    *port = {};
    return in_use;
}

void Hardware::release_all() {
    keyboard_.release_all();
    pointing_.release_all();
    for (Port& port : ports_) {
        if (port.pad) port.pad->release_all();
    }
}

Hardware::Port* Hardware::port_of(SDL_JoystickID id) {
    for (Port& port : ports_) {
        if (port.pad && port.pad->id() == id) return &port;
    }
    return nullptr;
}

}  // namespace turncoat

// Input devices that a test can press: a keyboard of pushed events, and SDL's virtual pads.
#pragma once

#include <SDL.h>

#include "platform/devices.hpp"
#include "support/printers.hpp"

namespace turncoat {

class VirtualPad {
public:
    VirtualPad() {
        SDL_VirtualJoystickDesc kind{};
        kind.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        kind.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        kind.naxes = SDL_CONTROLLER_AXIS_MAX;
        kind.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        kind.userdata = &motor_;
        kind.Rumble = [](void* motor, Uint16 low, Uint16 /*high*/) {
            *static_cast<Uint16*>(motor) = low;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
        REQUIRE(joystick_ != nullptr);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(joystick_)) continue;
            SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
    }

    void press(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }
    void release(SDL_GameControllerButton button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_RELEASED); }

    void tilt(Vec2 stick) {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(stick.x * 32767));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(stick.y * 32767));
    }

    void pull(SDL_GameControllerAxis trigger, bool down = true) {
        SDL_JoystickSetVirtualAxis(joystick_, trigger, down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    }

    /// How hard it has been told to shake, up to 1.
    float shaking() const { return static_cast<float>(motor_) / SDL_MAX_UINT16; }

private:
    Uint16 motor_ = 0;
    SDL_Joystick* joystick_ = nullptr;
};

struct Desk {
    Devices devices;

    static void send(SDL_Event event) { SDL_PushEvent(&event); }

    static void press(SDL_Scancode code, Uint16 modifiers = KMOD_NONE) {
        send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = code, .mod = modifiers}}});
    }
    static void release(SDL_Scancode code) { send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = code}}}); }
    static void tap(SDL_Scancode code) {
        press(code);
        release(code);
    }

    TickInput tick() {
        devices.poll();
        return devices.take();
    }

    Controls controls() { return tick().play.seats[0]; }
};

}  // namespace turncoat

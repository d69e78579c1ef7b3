// Input devices that a test can press: a keyboard of pushed events, and SDL's virtual pads and sticks.
#pragma once

#include <SDL.h>

#include <array>
#include <string>

#include "platform/input/input_system.hpp"
#include "support/printers.hpp"

namespace turncoat {

inline void pull_out(SDL_Joystick* joystick) {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(joystick)) continue;
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick);
}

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

    ~VirtualPad() { pull_out(joystick_); }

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

/// An arcade stick that SDL has no mapping for.
class VirtualStick {
public:
    explicit VirtualStick(Uint16 axes = 2, Uint16 hats = 1, Uint16 buttons = 12) {
        SDL_VirtualJoystickDesc kind{};
        kind.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        kind.type = SDL_JOYSTICK_TYPE_ARCADE_STICK;
        kind.naxes = axes;
        kind.nhats = hats;
        kind.nbuttons = buttons;
        kind.vendor_id = 0x1209;
        kind.product_id = 1;
        kind.name = "Home-made stick";
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&kind));
        REQUIRE(joystick_ != nullptr);
        // As a real one does, it first reports where its axes rest.
        for (int axis = 0; axis < axes; ++axis) push(axis, 0);
        SDL_JoystickUpdate();
    }
    VirtualStick(const VirtualStick&) = delete;
    VirtualStick& operator=(const VirtualStick&) = delete;
    ~VirtualStick() { pull_out(joystick_); }

    void press(int button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }
    void release(int button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_RELEASED); }
    void push(int axis, float tilt) { SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(tilt * 32767)); }
    void point(int hat, Uint8 way) { SDL_JoystickSetVirtualHat(joystick_, hat, way); }

    /// So that SDL takes where the axes are now for where they were found.
    void reopen() {
        SDL_JoystickClose(joystick_);
        joystick_ = SDL_JoystickOpen(SDL_NumJoysticks() - 1);
    }

    std::string guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), text.data(), static_cast<int>(text.size()));
        return text.data();
    }

private:
    SDL_Joystick* joystick_ = nullptr;
};

struct FakeInput {
    InputSystem devices;

    static void send(SDL_Event event);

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

    PlayerInput controls() { return tick().play.seats[0]; }
};

}  // namespace turncoat

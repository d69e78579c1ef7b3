#include "platform/bindings.hpp"

#include <SDL.h>

namespace turncoat {
namespace {

Scheme solo_scheme() {
    Scheme scheme;
    scheme[Action::up] = {{SDL_SCANCODE_UP, SDL_SCANCODE_W}, {SDL_CONTROLLER_BUTTON_DPAD_UP}};
    scheme[Action::down] = {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, {SDL_CONTROLLER_BUTTON_DPAD_DOWN}};
    scheme[Action::left] = {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, {SDL_CONTROLLER_BUTTON_DPAD_LEFT}};
    scheme[Action::right] = {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, {SDL_CONTROLLER_BUTTON_DPAD_RIGHT}};
    scheme[Action::fire] = {{SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_J}, {SDL_CONTROLLER_BUTTON_A}};
    scheme[Action::turn] = {{SDL_SCANCODE_X, SDL_SCANCODE_K}, {SDL_CONTROLLER_BUTTON_X}};
    scheme[Action::sacrifice] = {{SDL_SCANCODE_C, SDL_SCANCODE_L}, {SDL_CONTROLLER_BUTTON_B}};
    scheme[Action::focus] = {{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT}, {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}};
    scheme[Action::rewind] = {{SDL_SCANCODE_R, SDL_SCANCODE_BACKSPACE}, {SDL_CONTROLLER_BUTTON_LEFTSHOULDER}};
    scheme[Action::pause] = {{SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE}, {SDL_CONTROLLER_BUTTON_START}};
    scheme[Action::confirm] = {
        {SDL_SCANCODE_Z, SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER, SDL_SCANCODE_SPACE, SDL_SCANCODE_J},
        {SDL_CONTROLLER_BUTTON_A}};
    scheme[Action::back] = {{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_X, SDL_SCANCODE_K, SDL_SCANCODE_BACKSPACE},
                            {SDL_CONTROLLER_BUTTON_B}};
    scheme[Action::extra] = {{SDL_SCANCODE_C, SDL_SCANCODE_L}, {SDL_CONTROLLER_BUTTON_Y}};
    return scheme;
}

Scheme left_half_scheme() {
    Scheme scheme = solo_scheme();
    scheme[Action::up].keys = {SDL_SCANCODE_W};
    scheme[Action::down].keys = {SDL_SCANCODE_S};
    scheme[Action::left].keys = {SDL_SCANCODE_A};
    scheme[Action::right].keys = {SDL_SCANCODE_D};
    scheme[Action::fire].keys = {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE};
    scheme[Action::turn].keys = {SDL_SCANCODE_X};
    scheme[Action::sacrifice].keys = {SDL_SCANCODE_C};
    scheme[Action::focus].keys = {SDL_SCANCODE_LSHIFT};
    return scheme;
}

Scheme right_half_scheme() {
    Scheme scheme = solo_scheme();
    scheme[Action::up].keys = {SDL_SCANCODE_UP};
    scheme[Action::down].keys = {SDL_SCANCODE_DOWN};
    scheme[Action::left].keys = {SDL_SCANCODE_LEFT};
    scheme[Action::right].keys = {SDL_SCANCODE_RIGHT};
    scheme[Action::fire].keys = {SDL_SCANCODE_J};
    scheme[Action::turn].keys = {SDL_SCANCODE_K};
    scheme[Action::sacrifice].keys = {SDL_SCANCODE_L};
    scheme[Action::focus].keys = {SDL_SCANCODE_RSHIFT};
    return scheme;
}

}  // namespace

Bindings Bindings::defaults() {
    return {solo_scheme(), {left_half_scheme(), right_half_scheme()}};
}

}  // namespace turncoat

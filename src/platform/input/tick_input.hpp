// What the input devices tell the program: once a tick about the players, and once a frame about the window.
#pragma once

#include <string>

#include "game/input.hpp"
#include "platform/input/pointer_input.hpp"

namespace turncoat {

/// Each is true for the one tick of its press. The directions also repeat while they are held.
struct MenuInput {
    bool up = false;
    bool down = false;
    bool left = false;
    bool right = false;
    bool confirm = false;
    bool back = false;
    bool pause = false;
    bool rewind_held = false;  ///< True for as long as it is down.
    bool extra = false;        ///< The second thing that a screen offers, beside what `confirm` does.
    bool any = false;          ///< Any key, button or push of a stick, whether it is bound or not.
    std::string typed{};       ///< While the InputSystem is set to typing: UTF-8, with a '\b' for each Backspace.
    std::string composing{};   ///< What an input method has of a word that it has not yet typed.
    bool restart = false;
    Pointer pointer{};

    friend bool operator==(const MenuInput&, const MenuInput&) = default;
};

struct TickInput {
    Input play;
    MenuInput menu;

    friend bool operator==(const TickInput&, const TickInput&) = default;
};

struct WindowEvents {
    bool stirred = false;  ///< By anything but the trembling of a stick.
    bool quit = false;
    bool focus_lost = false;
    bool pad_lost = false;  ///< A pad that someone was playing with was unplugged.
    bool back = false;      ///< A browser's or a phone's own.
    bool device_reset = false;
    bool toggle_fullscreen = false;
    bool toggle_inspector = false;
    bool toggle_frame_graph = false;
    bool screenshot = false;
    std::string dropped{};  ///< The path of a file or folder that was dropped on the window.
};

}  // namespace turncoat

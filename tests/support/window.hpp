// Finds the window that a Display has opened, so that a test can move it as a player would.
#pragma once

#include <SDL.h>

namespace turncoat {

inline SDL_Window* the_window() {
    SDL_Window* window = nullptr;
    for (Uint32 id = 1; !window; ++id) window = SDL_GetWindowFromID(id);
    return window;
}

}  // namespace turncoat

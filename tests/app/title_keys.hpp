// Chooses an item on the title by its name, with real key presses.
#pragma once

#include "app/app_fixture.hpp"
#include "support/title_route.hpp"

namespace turncoat {

inline void choose_on_title(Cabinet& cabinet, std::string_view item) {
    for (const int downs : title_route(item, cabinet.player.progress.of(""))) {
        for (int i = 0; i < downs; ++i) cabinet.tap(SDL_SCANCODE_DOWN);
        cabinet.tap(SDL_SCANCODE_RETURN);
    }
}

}  // namespace turncoat

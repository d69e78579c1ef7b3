// Chooses an item on the title by its name, with real key presses.
#pragma once

#include "app/app_fixture.hpp"
#include "support/title_route.hpp"

namespace turncoat {

inline void choose_on_title(AppFixture& app, std::string_view item) {
    for (const int downs : title_route(item, app.player.progress.of(""))) {
        for (int i = 0; i < downs; ++i) app.tap(SDL_SCANCODE_DOWN);
        app.tap(SDL_SCANCODE_RETURN);
    }
}

}  // namespace turncoat

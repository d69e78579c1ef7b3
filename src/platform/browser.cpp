#include "platform/browser.hpp"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>
#include <emscripten/val.h>

#include <exception>
#include <string>
#include <utility>
#include "platform/sdl.hpp"

namespace turncoat::browser {
namespace {

std::function<bool()> each_frame;

emscripten::val page() {
    return emscripten::val::module_property("page");
}

void run_frame() {
    std::string reason;
    try {
        if (each_frame()) return;
    } catch (const std::exception& error) {
        reason = error.what();
    }
    emscripten_cancel_main_loop();
    each_frame = nullptr;
    page().call<void>("ended", reason);
}

}  // namespace

void run_frames(std::function<bool()> frame) {
    each_frame = std::move(frame);
    emscripten_set_main_loop(run_frame, 0, false);
}

void announce(std::string_view scene) {
    page().call<void>("announce", std::string(scene));
}

bool has_gpu() {
    return page().call<bool>("hasGpu");
}

/// The page calls this once it has put the player's file where the game can read it.
extern "C" EMSCRIPTEN_KEEPALIVE void drop_file(const char* path) {
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
}

}  // namespace turncoat::browser

#endif

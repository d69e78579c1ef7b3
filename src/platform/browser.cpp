#include "platform/browser.hpp"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>
#include <emscripten/val.h>

#include <exception>
#include <string>
#include <utility>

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

// The page calls this while it is hidden, and so gets no frames, to keep a link alive.
extern "C" EMSCRIPTEN_KEEPALIVE void run_unseen_frame() {
    if (each_frame) run_frame();
}

void run_frames(std::function<bool()> frame) {
    each_frame = std::move(frame);
    emscripten_set_main_loop(run_frame, 0, false);
}

void set_fullscreen(bool fullscreen) {
    page().call<void>("setFullscreen", fullscreen);
}

bool fullscreen() {
    return page().call<bool>("isFullscreen");
}

bool has_gpu() {
    return page().call<bool>("hasGpu");
}

}  // namespace turncoat::browser

#endif

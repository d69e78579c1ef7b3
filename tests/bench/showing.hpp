// A run in a window of its own, drawn as the game draws it.
#pragma once

#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/render/renderer.hpp"
#include "platform/sdl.hpp"
#include "support/shipped.hpp"
#include "view/play_view.hpp"

namespace turncoat {

struct WindowKind {
    const char* renderer;  ///< As SDL names it.
    int width = 1280;
    int height = 720;
};

class Showing {
public:
    Showing(WindowKind kind, World start) : world(std::move(start)), display_(window_with(kind)) {
        display_.set_vsync(false);
        pool_.set_scale(view_.scale);
    }

    void step(const Input& input) {
        world.step(input);
        play_.observe(world);
    }

    void finish_loading() { pool_.finish(); }

    /// Returns the draw calls that it took.
    int draw() {
        display_.clear(backdrop);
        play_.draw({renderer_, list_, view_}, world);
        display_.present();
        return display_.draw_calls();
    }

    World world;

private:
    static Display window_with(WindowKind kind) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, kind.renderer);
        return Display::window("bench", {0, 0, kind.width, kind.height});
    }

    Display display_;
    InputSystem devices_;
    Audio audio_{reader_of(shipped_content()), false};
    Services services_{{shipped_content()}, audio_, devices_};
    TexturePool pool_{display_, reader_of(shipped_content())};
    TexturePool::Scope textures_ = pool_.open_scope();
    Renderer renderer_{display_, pool_};
    DrawList list_;
    View view_ = fit_layout(display_.size());
    PlayView play_{services_, textures_, shipped_content().gameplay, world};
};

}  // namespace turncoat

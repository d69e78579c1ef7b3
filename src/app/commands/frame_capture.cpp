#include "app/commands/frame_capture.hpp"

#include "platform/render/renderer.hpp"

namespace turncoat {

FrameCapture::FrameCapture(const Content& content, const World& world, int width, int height)
    : display_(Display::offscreen(width, height)),
      audio_(reader_of(content), false),
      services_{{content}, audio_, devices_},
      pool_(display_, reader_of(content)),
      textures_(pool_.open_scope()),
      view_(services_, textures_, content.gameplay, world) {
    view_.set_piloted(true);
    devices_.set_players(world.run().players);
}

void FrameCapture::save(const World& world, const std::filesystem::path& png) {
    const View view = fit_layout(display_.size());
    pool_.set_scale(view.scale);
    pool_.finish();

    Renderer renderer(display_, pool_);
    DrawList list;
    display_.clear(backdrop);
    view_.draw({renderer, list, view}, world);
    display_.save_png(png);
}

}  // namespace turncoat

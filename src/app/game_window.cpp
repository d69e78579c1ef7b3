#include "app/game_window.hpp"

namespace turncoat {
namespace {

using namespace std::chrono_literals;

// Of each frame, for making textures: much while the player waits for them, and little during play.
constexpr auto loading_budget = 25ms;
constexpr auto playing_budget = 3ms;

}  // namespace

GameWindow::GameWindow(Display& display, Clock& clock, const Content& content, PlayerFiles& player,
                       std::unique_ptr<Scene> first)
    : display_(display),
      clock_(clock),
      audio_(reader_of(content), true),
      textures_(display, reader_of(content)),
      renderer_(display, textures_),
      scenes_({content, audio_, devices_, &player}, textures_) {
    scenes_.push(std::move(first));
}

void GameWindow::tick() {
    handle(devices_.poll());
    scenes_.update(devices_.take());
}

void GameWindow::handle(const WindowEvents& events) {
    if (events.quit) closed_ = true;
    if (events.toggle_fullscreen) display_.toggle_fullscreen();
    if (events.device_reset) textures_.invalidate();
    if (events.focus_lost || events.pad_lost) scenes_.interrupt();
}

void GameWindow::draw(float progress) {
    if (display_.minimised()) return;
    const View view = fit_layout(display_.size());
    textures_.set_scale(view.scale);
    textures_.work(clock_, loading() ? loading_budget : playing_budget);

    display_.clear(backdrop);
    scenes_.draw({renderer_, list_, view, progress});
    display_.present();
}

}  // namespace turncoat

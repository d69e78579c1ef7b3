#include "app/window/options_applier.hpp"

#include "platform/browser.hpp"

namespace turncoat {
namespace {

float share(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace

Display open_window(std::string_view title, const Options& options) {
    const Area remembered{options.window_x, options.window_y, options.window_x + options.window_width,
                          options.window_y + options.window_height};
    return Display::window(title, remembered, options.fullscreen);
}

OptionsApplier::OptionsApplier(Settings& settings, Display& display, Audio& audio, InputSystem& devices)
    : settings_(settings),
      display_(display),
      audio_(audio),
      devices_(devices),
      place_(display.place().value_or(Area{})) {
    apply();
    display_.show_cursor(!display_.fullscreen());
}

void OptionsApplier::update(std::chrono::nanoseconds now, const MenuInput& input) {
    follow_place(now);
    if (settings_.options() != applied_) apply();
    // A browser leaves full screen, or refuses it, by itself.
    if (browser::hosts_the_game && display_.fullscreen() != applied_.fullscreen) toggle_fullscreen();
    devices_.set_surface(display_.size(), display_.rotation());

    const bool mouse = !input.pointer.touch && (input.pointer.moved || input.pointer.pressed);
    if (mouse || input.any || input.pointer.touch) display_.show_cursor(mouse);
}

void OptionsApplier::toggle_fullscreen() {
    Options options = settings_.options();
    options.fullscreen = !options.fullscreen;
    settings_.set(options);
}

void OptionsApplier::apply() {
    applied_ = settings_.options();
    display_.set_fullscreen(applied_.fullscreen);
    display_.set_vsync(applied_.vsync);
    display_.set_rotation(applied_.rotation);
    audio_.set_volume(share(applied_.volume) * share(applied_.effects_volume));
    audio_.set_music_volume(share(applied_.volume) * share(applied_.music_volume));
    devices_.configure(applied_);
    devices_.set_surface(display_.size(), display_.rotation());
}

void OptionsApplier::follow_place(std::chrono::nanoseconds now) {
    if (const std::optional<Area> place = display_.place(); place && *place != place_) {
        place_ = *place;
        moved_at_ = now;
    }
    if (moved_at_ && now - *moved_at_ >= rest_before_saving) save_place();
}

// Only a move is saved, so a launch with a monitor unplugged does not forget where the window belongs.
void OptionsApplier::save_place() {
    if (!moved_at_) return;
    moved_at_.reset();
    Options options = settings_.options();
    options.window_x = place_.left;
    options.window_y = place_.top;
    options.window_width = place_.width();
    options.window_height = place_.height();
    settings_.set(options);
}

}  // namespace turncoat

#include "scenes/play/play_overlay.hpp"

#include "platform/input/input_system.hpp"

namespace turncoat {
namespace {

constexpr int ticks_to_read = 3 * ticks_per_second;

}  // namespace

PlayOverlay::PlayOverlay(const Services& services, TexturePool::Scope& textures)
    : services_(&services), screen_(services.content.screen("play"), textures, services.audio) {}

void PlayOverlay::say_rewind_is_off() {
    hint_.start(ticks_to_read);
}

void PlayOverlay::offer_retry() {
    offer_.start(ticks_to_read);
}

std::string_view PlayOverlay::sign(const State& state) const {
    if (state.rewinding) return "rewinding";
    if (hint_.running()) return "rewind-off";
    if (state.count > 0) return "countdown";
    if (state.reprieve) return "reprieve";
    return offer_.running() ? "second-chance" : "";
}

void PlayOverlay::update(const State& state) {
    const std::string key = services_->devices.label(Action::rewind);
    screen_["assisted"].show(state.assisted);
    screen_["rewind-control"].show(state.rewind_is_on);
    screen_["signs"].show_only(sign(state));
    for (const char* prompt : {"rewind-control", "reprieve", "second-chance"}) screen_[prompt]["rewind-key"].fill(key);
    screen_["restart-key"].fill(services_->devices.label(Action::restart));
    screen_["rewind-time"].fill(services_->content.strings.duration(state.tick));
    screen_["count"].change(std::to_string(state.count));
    screen_["reprieve-left"].stretch(state.reprieve.value_or(0));
    screen_.update();
    hint_.tick();
    offer_.tick();
}

}  // namespace turncoat

#include "scenes/play/play_overlay.hpp"

#include <algorithm>
#include <array>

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

// The sign goes as soon as time runs backwards, so only the press is tried against it.
bool PlayOverlay::rewind_pressed(const Pointer& pointer) {
    if (pointer.pressed) {
        rewind_pressed_ =
            std::ranges::any_of(std::array{"reprieve", "second-chance", "debrief"}, [&](const char* sign) {
                const std::optional<WidgetRef> button = screen_[sign].find("rewind-hold");
                return button && button->holds(pointer, pointer.origin);
            });
    }
    rewind_pressed_ = rewind_pressed_ && pointer.held;
    return rewind_pressed_;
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

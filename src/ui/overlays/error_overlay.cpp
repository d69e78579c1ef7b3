#include "ui/overlays/error_overlay.hpp"

#include <limits>

#include "ui/text_layout.hpp"

namespace turncoat {

ErrorOverlay::ErrorOverlay(const Content& base, TexturePool& pool, Audio& audio)
    : textures_(pool.open_scope()), screen_(base.screen("notice"), textures_, audio) {}

void ErrorOverlay::restyle(const Content& base, Audio& audio) {
    TexturePool::Scope textures = textures_.open_another();
    screen_ = Screen(base.screen("notice"), textures, audio);
    textures_ = std::move(textures);
    if (showing()) show(kind_, message_, ticks_left_);
}

void ErrorOverlay::show_mistake(const std::string& message) {
    show("mistake", message, std::numeric_limits<int>::max());
}

void ErrorOverlay::show_warning(const std::string& message) {
    show("warning", message, 10 * ticks_per_second);
}

void ErrorOverlay::show_reloaded() {
    show("reloaded", "", 3 * ticks_per_second / 2);
}

void ErrorOverlay::clear() {
    message_.clear();
    ticks_left_ = 0;
}

void ErrorOverlay::show(std::string_view kind, const std::string& message, int ticks) {
    kind_ = kind;
    message_ = message;
    ticks_left_ = ticks;
    screen_["kinds"].show_only(kind);
    screen_["box"].show(!message.empty());
    // Each form has its own lines, so that a narrow window gets more of them and not smaller ones.
    for (const WidgetRef& form : screen_["box"].children()) fill_lines(form["lines"], message);
}

void ErrorOverlay::intercept(Pointer& pointer) {
    if (message_.empty() || !screen_["box"].clicked(pointer)) return;
    pointer.clicked = false;
    clear();
}

void ErrorOverlay::update() {
    if (ticks_left_ == 0) return;
    screen_.update();
    if (--ticks_left_ == 0) clear();
}

void ErrorOverlay::draw(const DrawContext& frame) const {
    if (ticks_left_ > 0) screen_.draw(frame);
}

}  // namespace turncoat

#include "ui/overlays/error_overlay.hpp"

#include <limits>

#include "ui/text_layout.hpp"

namespace turncoat {

Notice::Notice(const Content& base, TexturePool& pool, Audio& audio)
    : textures_(pool.open_scope()), screen_(base.screen("notice"), textures_, audio) {}

void Notice::show_mistake(const std::string& message) {
    show("mistake", message, std::numeric_limits<int>::max());
}

void Notice::show_warning(const std::string& message) {
    show("warning", message, 10 * ticks_per_second);
}

void Notice::show_reloaded() {
    show("reloaded", "", 3 * ticks_per_second / 2);
}

void Notice::clear() {
    message_.clear();
    ticks_left_ = 0;
}

void Notice::show(std::string_view kind, const std::string& message, int ticks) {
    message_ = message;
    ticks_left_ = ticks;
    screen_["kinds"].show_only(kind);
    screen_["box"].show(!message.empty());
    // Each form has its own lines, so that a narrow window gets more of them and not smaller ones.
    for (const Piece& form : screen_["box"].children()) fill_lines(form["lines"], message);
}

void Notice::intercept(Pointer& pointer) {
    if (message_.empty() || !screen_["box"].clicked(pointer)) return;
    pointer.clicked = false;
    clear();
}

void Notice::update() {
    if (ticks_left_ == 0) return;
    screen_.update();
    if (--ticks_left_ == 0) clear();
}

void Notice::draw(const Frame& frame) const {
    if (ticks_left_ > 0) screen_.draw(frame);
}

}  // namespace turncoat

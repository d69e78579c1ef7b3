#include "ui/overlays/toast.hpp"

#include <utility>

#include "ui/text_layout.hpp"

namespace turncoat {

Toast::Toast(const Content& base, TexturePool& pool, Audio& audio)
    : textures_(pool.open_scope()), screen_(base.screen("toast"), textures_, audio) {}

void Toast::restyle(const Content& base, Audio& audio) {
    TexturePool::Scope textures = textures_.open_another();
    screen_ = Screen(base.screen("toast"), textures, audio);
    textures_ = std::move(textures);
    bring_on();
}

void Toast::show(Message message) {
    std::erase_if(waiting_, [&](const Waiting& old) { return old.message.headline == message.headline; });
    const int seconds = message.tone == Tone::good ? 3 : 8;
    waiting_.push_back({std::move(message), seconds * ticks_per_second});
    bring_on();
}

void Toast::bring_on() {
    if (waiting_.empty()) return;
    const Message& message = waiting_.back().message;
    screen_["tones"].show_only(message.tone == Tone::good ? "good" : "bad");
    screen_["headline"].fill(message.headline);
    fill_lines(screen_["body"], message.body);
    screen_["toast"].replay();
}

void Toast::update() {
    if (waiting_.empty()) return;
    if (--waiting_.back().ticks_left == 0) {
        waiting_.pop_back();
        bring_on();
    }
    screen_.update();
}

void Toast::draw(const DrawContext& frame) const {
    if (!waiting_.empty()) screen_.draw(frame);
}

}  // namespace turncoat

// A few words for the player that slide in over whatever is showing, and go by themselves.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ui/screen.hpp"

namespace turncoat {

class Toast {
public:
    enum class Tone : std::uint8_t { good, bad };
    struct Message {
        Tone tone = Tone::good;
        std::string headline{};
        std::string body{};
    };

    /// From the base game, so that no mod can break it.
    Toast(const Content& base, TexturePool& pool, Audio& audio);

    /// In another language, or on other screens. The content must last until the next call.
    void restyle(const Content& base, Audio& audio);

    /// It shows at once. One that it interrupts goes on afterwards, unless they have the same headline.
    void show(Message message);

    bool empty() const { return waiting_.empty(); }
    /// Blank when nothing is showing.
    Message showing() const { return waiting_.empty() ? Message{} : waiting_.back().message; }

    void update();
    void draw(const DrawContext& frame) const;

private:
    struct Waiting {
        Message message;
        int ticks_left = 0;
    };

    void bring_on();

    TexturePool::Scope textures_;
    Screen screen_;
    std::vector<Waiting> waiting_;  ///< The last is on screen.
};

}  // namespace turncoat

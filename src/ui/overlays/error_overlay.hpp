// A message over whatever scene is showing: a mistake in a file, or word that it has been loaded again.
#pragma once

#include <string>

#include "ui/screen.hpp"

namespace turncoat {

class ErrorOverlay {
public:
    /// From the base game, so that no mod can break the screen that reports on it.
    ErrorOverlay(const Content& base, TexturePool& pool, Audio& audio);

    /// In another language, or on other screens. The content must last until the next call.
    void restyle(const Content& base, Audio& audio);

    /// Stays until it is replaced or clicked, since the file is still wrong.
    void show_mistake(const std::string& message);
    void show_warning(const std::string& message);
    void show_reloaded();
    void clear();

    /// Empty unless a mistake or a warning is showing.
    const std::string& message() const { return message_; }

    bool showing() const { return ticks_left_ != 0; }

    /// A click on the message puts it away, and does not reach the scene below.
    void intercept(Pointer& pointer);

    void update();
    void draw(const DrawContext& frame) const;

private:
    void show(std::string_view kind, const std::string& message, int ticks);

    TexturePool::Scope textures_;
    Screen screen_;
    std::string_view kind_;
    std::string message_;
    int ticks_left_ = 0;
};

}  // namespace turncoat

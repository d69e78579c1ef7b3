// Watches a run with no window, and saves a picture of it as a player would see it.
#pragma once

#include <filesystem>

#include "platform/audio/audio.hpp"
#include "platform/input/input_system.hpp"
#include "platform/window/display.hpp"
#include "view/play_view.hpp"

namespace turncoat {

class FrameCapture {
public:
    FrameCapture(const Content& content, const World& world, int width, int height);

    /// Call it after each tick, since effects and banners come from the ticks before the picture.
    void observe(const World& world) { view_.observe(world); }

    void save(const World& world, const std::filesystem::path& png);

private:
    Display display_;
    InputSystem devices_;
    Audio audio_;
    Services services_;
    TexturePool pool_;
    TexturePool::Scope textures_;
    PlayView view_;
};

}  // namespace turncoat

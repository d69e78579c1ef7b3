// The game in a window: devices in, scenes in the middle, pixels and sound out.
#pragma once

#include <memory>

#include "app/loop.hpp"
#include "platform/audio.hpp"
#include "platform/devices.hpp"
#include "platform/display.hpp"
#include "platform/renderer.hpp"
#include "scenes/scene_stack.hpp"

namespace turncoat {

class GameWindow final : public Loop::Client {
public:
    GameWindow(Display& display, Clock& clock, const Content& content, PlayerFiles& player,
               std::unique_ptr<Scene> first);

    /// False once the player has quit.
    bool open() const { return !closed_ && !scenes_.empty(); }
    bool loading() const { return scenes_.loading(); }

    void tick() override;
    void draw(float progress) override;

private:
    void handle(const WindowEvents& events);

    Display& display_;
    Clock& clock_;
    Devices devices_;
    Audio audio_;
    TexturePool textures_;
    Renderer renderer_;
    DrawList list_;
    SceneStack scenes_;
    bool closed_ = false;
};

}  // namespace turncoat

// What the left panel shows while a replay is watched: its timeline, the hands that flew it, and the keys.
#pragma once

#include <string_view>

#include "scenes/replays/playback.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class ReplayPanel {
public:
    ReplayPanel(const Services& services, TexturePool::Scope& textures, const ReplayHeader& header,
                std::string_view name, const Playback& playback);

    /// Call it once in each of the window's ticks.
    void follow(const Playback& playback);

    /// The share of the replay that the pointer asks for, while it holds the timeline.
    std::optional<float> scrubbed(const Pointer& pointer);

    Screen& screen() { return screen_; }

private:
    void place_marks(std::string_view layer, EventKind kind, const Timeline& timeline);
    void show_position(const Playback& playback);
    void show_hands(const PlayerInput& controls);
    void show_keys(const Playback& playback);

    const Services* services_;
    Screen screen_;
};

}  // namespace turncoat

// A graph of how long the latest frames took, over whatever is showing, with counts of objects and draw calls.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "ui/screen.hpp"

namespace turncoat {

class FrameGraph {
public:
    struct Sample {
        std::chrono::nanoseconds drawn_at{};
        std::chrono::nanoseconds work{};  ///< Its ticks and its drawing, without any waiting.
        std::size_t objects = 0;
        int draw_calls = 0;  ///< None in software.
    };

    /// From the base game, so that no mod can break it.
    FrameGraph(const Content& base, TexturePool& pool, Audio& audio);
    FrameGraph(const FrameGraph&) = delete;
    FrameGraph& operator=(const FrameGraph&) = delete;

    void add(const Sample& sample);
    void draw(const DrawContext& frame) const;

    Screen& screen() { return screen_; }

private:
    struct Column {
        WidgetRef frame_bar, work_bar;
        float frame_ms = 0;
        float work_ms = 0;
    };

    void show_figures(const Sample& latest);

    const Strings* strings_;
    TexturePool::Scope textures_;
    Screen screen_;
    std::vector<Column> columns_;  ///< The latest frame is in the last.
    std::size_t frames_ = 0;
    std::optional<std::chrono::nanoseconds> last_drawn_at_;
};

}  // namespace turncoat

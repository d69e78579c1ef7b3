#include "ui/overlays/frame_graph.hpp"

#include <fmt/format.h>

#include <ranges>
#include <utility>

namespace turncoat {
namespace {

// A bar is at its full height for a frame that takes as long as two should.
constexpr float tallest_ms = 2000.0f / ticks_per_second;
// Figures that changed in every frame could not be read.
constexpr std::size_t frames_per_reading = 15;

float in_milliseconds(std::chrono::nanoseconds time) {
    return std::chrono::duration<float, std::milli>(time).count();
}

/// It keeps its foot where the designer put it.
void raise(const WidgetRef& bar, float milliseconds) {
    const LayoutNode& design = bar.widget().design();
    const float share = std::min(milliseconds / tallest_ms, 1.0f);
    bar.widget().pose.scale.y = design.pose.scale.y * share;
    bar.shift({0, design.size.y * (1 - share) / 2});
}

}  // namespace

FrameGraph::FrameGraph(const Content& base, TexturePool& pool, Audio& audio)
    : strings_(&base.strings), textures_(pool.open_scope()), screen_(base.screen("frame-graph"), textures_, audio) {
    for (const WidgetRef& column : screen_["columns"].children()) columns_.push_back({column["frame"], column["work"]});
}

void FrameGraph::add(const Sample& sample) {
    const std::optional<std::chrono::nanoseconds> before = std::exchange(last_drawn_at_, sample.drawn_at);
    if (!before || columns_.empty()) return;

    float frame_ms = in_milliseconds(sample.drawn_at - *before);
    float work_ms = in_milliseconds(sample.work);
    for (Column& column : columns_ | std::views::reverse) {
        raise(column.frame_bar, frame_ms);
        raise(column.work_bar, work_ms);
        std::swap(column.frame_ms, frame_ms);
        std::swap(column.work_ms, work_ms);
    }
    if (frames_++ % frames_per_reading == 0) show_figures(sample);
    screen_.update();
}

void FrameGraph::show_figures(const Sample& latest) {
    const auto show = [this](std::string_view line, float Column::* time) {
        float sum = 0;
        float most = 0;
        for (const Column& column : columns_) {
            sum += column.*time;
            most = std::max(most, column.*time);
        }
        const float mean = sum / static_cast<float>(std::min(frames_, columns_.size()));
        screen_[line].fill({{"mean", fmt::format("{:.1f}", mean)}, {"most", fmt::format("{:.1f}", most)}});
    };
    show("frame-time", &Column::frame_ms);
    show("work-time", &Column::work_ms);
    screen_["objects"].fill(strings_->number(static_cast<std::int64_t>(latest.objects)));
    screen_["drawing"].show_only(latest.draw_calls > 0 ? "draw-calls" : "in-software");
    screen_["draw-calls"].fill(std::to_string(latest.draw_calls));
}

void FrameGraph::draw(const DrawContext& frame) const {
    if (frames_ > 0 && textures_.ready()) screen_.draw(frame.at(1).letterboxed());
}

}  // namespace turncoat

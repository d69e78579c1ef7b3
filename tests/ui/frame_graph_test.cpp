#include "ui/overlays/frame_graph.hpp"

#include "scenes/scene_fixture.hpp"

namespace turncoat {
namespace {

TEST_CASE_FIXTURE(SceneFixture, "the frame graph shows the latest frames' times and counts") {
    using namespace std::chrono_literals;
    FrameGraph graph(content, pool, audio);
    Screen& screen = graph.screen();
    for (int frame = 0; frame < 16; ++frame) graph.add({frame * 16ms, 2ms, 7, 0});
    CHECK(screen["in-software"].showing(LayoutMode::wide));

    graph.add({15 * 16ms + 32ms, 18ms, 1234, 9});
    CHECK(screen["frame-time"].words() == "Frame 17.0 ms, at most 32.0");
    CHECK(screen["work-time"].words() == "Work 3.0 ms, at most 18.0");
    CHECK(screen["objects"].words() == "Objects 1,234");
    CHECK(screen["draw-calls"].words() == "Draw calls 9");
    CHECK_FALSE(screen["in-software"].showing(LayoutMode::wide));

    const std::vector<WidgetRef> columns = screen["columns"].children();
    const auto height = [&](std::size_t ago) {
        return columns[columns.size() - 1 - ago]["frame"].widget().pose.scale.y;
    };
    CHECK(std::abs(height(0) / height(1) - 2) < 0.001f);
    CHECK(height(20) == 0);
}

}  // namespace
}  // namespace turncoat

// Turns a designer's polyline into a curve to fly.
#include "content/gameplay/loader.hpp"

namespace turncoat {
namespace {

constexpr int rounding_passes = 3;
constexpr float no_pause_ahead = 1e6f;

// Chaikin's corner cutting. The two ends stay where they are.
std::vector<Vec2> rounded(std::span<const Vec2> corners) {
    std::vector<Vec2> line(corners.begin(), corners.end());
    for (int pass = 0; pass < rounding_passes && line.size() > 2; ++pass) {
        std::vector<Vec2> finer{line.front()};
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            finer.push_back(mix(line[i], line[i - 1], 0.25f));
            finer.push_back(mix(line[i], line[i + 1], 0.25f));
        }
        finer.push_back(line.back());
        line = std::move(finer);
    }
    return line;
}

}  // namespace

Path make_path(std::span<const Vec2> corners, std::size_t pause_at, int pause) {
    Path path;
    const auto append = [&](std::span<const Vec2> stretch) {
        for (const Vec2 point : rounded(stretch)) path.points.push_back({point - corners.front(), 0, no_pause_ahead});
    };
    if (pause == 0) {
        append(corners);
        return path;
    }

    append(corners.first(pause_at + 1));
    path.points.back().pause = pause;
    path.points.back().to_pause = 0;
    for (std::size_t i = path.points.size() - 1; i > 0; --i) {
        path.points[i - 1].to_pause = path.points[i].to_pause + distance(path.points[i - 1].at, path.points[i].at);
    }
    append(corners.subspan(pause_at));
    return path;
}

}  // namespace turncoat

#include "pilot/influence_map.hpp"

#include <algorithm>
#include <cmath>

namespace turncoat::pilot {

void InfluenceMap::foresee(const Observation& observation) {
    constexpr std::array moments{15.0f, 45.0f, 75.0f};
    crowd_ = {};
    for (const SeenBullet& bullet : observation.bullets) {
        for (const float ticks : moments) {
            const Vec2 place = (bullet.position + bullet.velocity * ticks) / cell + Vec2{0.5f, 0.5f};
            if (place.x < 0 || place.y < 0 || place.x >= columns || place.y >= rows) continue;
            crowd_[static_cast<std::size_t>(place.y)][static_cast<std::size_t>(place.x)] += 1.0f / moments.size();
        }
    }
    blur();
    blur();
    // A side wall closes half the ways out, as a crowd would.
    constexpr std::array walls{14.0f, 9.0f, 5.0f, 2.0f};
    for (auto& row : crowd_) {
        for (std::size_t x = 0; x < walls.size(); ++x) {
            row[x] += walls[x];
            row[columns - 1 - x] += walls[x];
        }
    }
}

// Beyond an edge it counts the edge again, or a corner would look like a refuge.
void InfluenceMap::blur() {
    const auto sharp = crowd_;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < columns; ++x) {
            float sum = 0;
            for (int other = 0; other < 9; ++other)
                sum += sharp[std::clamp(y + other / 3 - 1, 0, rows - 1)][std::clamp(x + other % 3 - 1, 0, columns - 1)];
            crowd_[y][x] = sum / 3;
        }
    }
}

float InfluenceMap::at(Vec2 place) const {
    const Vec2 spot = Rect{{}, {columns - 1.001f, rows - 1.001f}}.clamp(place / cell);
    const auto x = static_cast<std::size_t>(spot.x);
    const auto y = static_cast<std::size_t>(spot.y);
    const auto across = [&](const auto& row) { return mix(row[x], row[x + 1], spot.x - std::floor(spot.x)); };
    return mix(across(crowd_[y]), across(crowd_[y + 1]), spot.y - std::floor(spot.y));
}

}  // namespace turncoat::pilot

// Counts large flashes in a run of frames, as WCAG 2's general and red flash thresholds define them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <limits>
#include <vector>

#include "platform/image/bitmap.hpp"

namespace turncoat {

/// Its red, green and blue as light, each from 0 to 1.
inline std::array<float, 3> light_of(Pixel pixel) {
    static const std::array<float, 256> linear = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const float level = static_cast<float>(i) / 255;
            table[i] = level <= 0.04045f ? level / 12.92f : std::pow((level + 0.055f) / 1.055f, 2.4f);
        }
        return table;
    }();
    const Colour colour = channels_of(pixel);
    return {linear[colour.red], linear[colour.green], linear[colour.blue]};
}

/// From 0 for black to 1 for white.
inline float luminance(Pixel pixel) {
    const auto [red, green, blue] = light_of(pixel);
    return 0.2126f * red + 0.7152f * green + 0.0722f * blue;
}

/// WCAG's (R - G - B) x 320, for a saturated red, which is four fifths red. Any other colour has none.
inline float redness(Pixel pixel) {
    const auto [red, green, blue] = light_of(pixel);
    return red >= 0.8f * (red + green + blue) ? (red - green - blue) * 320 : 0;
}

/// What a flash is a flash of, and by how much that must change.
struct FlashThreshold {
    float (*level)(Pixel);
    float change;
};
inline constexpr FlashThreshold general_flash{luminance, 0.1f};
inline constexpr FlashThreshold red_flash{redness, 20};

/// A flash is a rise and a fall, each over the threshold. It is large if it is so over a quarter of ten degrees of
/// view, which is a thirty-sixth of the screen. So the mean of each such patch is followed, and they overlap by half.
class FlashMeter {
public:
    static constexpr int width = 160;
    static constexpr int height = 90;

    explicit FlashMeter(FlashThreshold threshold = general_flash) : threshold_(threshold) {}

    void see(const Bitmap& frame, std::int64_t tick) {
        std::array<std::array<float, columns>, rows> cells{};
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) cells[y / cell][x / cell] += threshold_.level(frame.row(y)[x]);
        }
        for (int y = 0; y + 1 < rows; ++y) {
            for (int x = 0; x + 1 < columns; ++x) {
                const float sum = cells[y][x] + cells[y][x + 1] + cells[y + 1][x] + cells[y + 1][x + 1];
                follow(patches_[y][x], sum / (4 * cell * cell), tick);
            }
        }
    }

    /// In any one second, anywhere on the screen.
    float most_flashes() const { return static_cast<float>(most_swings_) / 2; }
    std::int64_t worst_tick() const { return worst_tick_; }

private:
    static constexpr int cell = 10;
    static constexpr int columns = width / cell;
    static constexpr int rows = height / cell;

    struct Patch {
        float low = std::numeric_limits<float>::max();
        float high = 0;
        int direction = 0;
        std::deque<std::int64_t> swings;
    };

    void follow(Patch& patch, float level, std::int64_t tick) {
        patch.low = std::min(patch.low, level);
        patch.high = std::max(patch.high, level);
        const bool rose = patch.direction <= 0 && level - patch.low >= threshold_.change;
        const bool fell = patch.direction >= 0 && patch.high - level >= threshold_.change;
        if (!rose && !fell) return;

        patch.direction = rose ? 1 : -1;
        patch.low = patch.high = level;
        patch.swings.push_back(tick);
        while (patch.swings.front() <= tick - 60) patch.swings.pop_front();
        if (patch.swings.size() <= most_swings_) return;
        most_swings_ = patch.swings.size();
        worst_tick_ = tick;
    }

    FlashThreshold threshold_;
    std::array<std::array<Patch, columns>, rows> patches_{};
    std::size_t most_swings_ = 0;
    std::int64_t worst_tick_ = 0;
};

}  // namespace turncoat

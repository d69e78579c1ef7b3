#include "platform/audio/limiter.hpp"

#include <algorithm>
#include <cmath>

namespace turncoat {

void Limiter::process(std::span<float> samples) {
    // Most of the way back in a tenth of a second. Much faster would follow the waves of a bass note, and growl.
    constexpr float recovery = 1.0f / 4096;
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        gain_ += (1 - gain_) * recovery;
        // Both sides share a gain, so that nothing seems to move.
        const float peak = std::max(std::abs(samples[i]), std::abs(samples[i + 1]));
        if (peak * gain_ > ceiling) gain_ = ceiling / peak;
        samples[i] *= gain_;
        samples[i + 1] *= gain_;
    }
}

}  // namespace turncoat

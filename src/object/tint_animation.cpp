#include "object/tint_animation.hpp"

#include <cassert>

namespace turncoat {

void TintAnimation::advance() {
    assert(ticks > 0);
    switch (repeat) {
        case Repeat::once: elapsed = std::min(elapsed + 1, ticks); break;
        case Repeat::loop: elapsed = (elapsed + 1) % ticks; break;
        case Repeat::back_and_forth: elapsed = (elapsed + 1) % (2 * ticks); break;
    }
}

Tint TintAnimation::current() const {
    const int along = elapsed <= ticks ? elapsed : 2 * ticks - elapsed;
    const float share = static_cast<float>(along) / static_cast<float>(ticks);
    Tint tint;
    for (std::size_t i = 0; i < tint.corners.size(); ++i) tint.corners[i] = mix(from.corners[i], to.corners[i], share);
    return tint;
}

}  // namespace turncoat

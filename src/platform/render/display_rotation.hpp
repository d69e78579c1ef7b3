// How a frame lies on a monitor that stands on its side, or upside down.
#pragma once

#include "core/vec2.hpp"
#include "platform/image/bitmap.hpp"

namespace turncoat {

/// A whole number of quarter turns, clockwise, about the middle of a picture.
class DisplayRotation {
public:
    constexpr DisplayRotation() = default;
    /// A multiple of 90.
    constexpr explicit DisplayRotation(int degrees) : quarters_((degrees / 90 % 4 + 4) % 4) {}

    friend constexpr bool operator==(DisplayRotation, DisplayRotation) = default;

    constexpr int degrees() const { return 90 * quarters_; }
    constexpr DisplayRotation undone() const { return DisplayRotation(-degrees()); }

    /// Where a point of a picture of that size comes to lie.
    constexpr Vec2 turn(Vec2 point, Vec2 size) const {
        switch (quarters_) {
            case 1: return {size.y - point.y, point.x};
            case 2: return size - point;
            case 3: return {point.y, size.x - point.x};
            default: return point;
        }
    }

    /// The same for a part of the picture that covers `whole`, whose corner is at the origin.
    Area turn(const Area& part, const Area& whole) const;
    Area turn(const Area& whole) const { return turn(whole, whole); }

    /// A turned copy of that part of the picture.
    Bitmap turn(const Bitmap& picture, const Area& part) const;

private:
    int quarters_ = 0;
};

}  // namespace turncoat

// How to make a plain sheet of frames out of an image that has margins, gaps or a colour that stands for nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "object/sprite.hpp"

namespace turncoat {

/// Lengths are whole pixels of the image.
struct Cutting {
    Vec2 corner;  ///< Of the first frame.
    Vec2 frame_size;
    float gap = 0;
    Sheet sheet;
    std::optional<Colour> transparent;

    /// The size of the sheet that comes out.
    constexpr Vec2 size() const {
        return frame_size * Vec2{static_cast<float>(sheet.columns), static_cast<float>(sheet.rows)};
    }
};

/// Each cutting of a file is an image of its own.
inline ImageId image_id(std::string_view path, const std::optional<Cutting>& cutting) {
    if (!cutting) return Name(path);
    const Colour clear = cutting->transparent.value_or(Colour{0, 0, 0, 0});
    Hasher hasher;
    hasher.add(cutting->corner, cutting->frame_size, cutting->gap, cutting->sheet.columns, cutting->sheet.rows);
    hasher.add(clear.red, clear.green, clear.blue, clear.alpha);
    return Name(std::string(path) + '#' + std::to_string(hasher.value()));
}

}  // namespace turncoat

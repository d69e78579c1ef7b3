// How to make a plain sheet of frames out of an image that has margins, gaps or a colour that stands for nothing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "object/sprite.hpp"

namespace turncoat {

/// Lengths are whole pixels of the image.
struct SheetSlicing {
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
inline ImageId image_id(std::string_view path, const std::optional<SheetSlicing>& slicing) {
    if (!slicing) return Name(path);
    const Colour clear = slicing->transparent.value_or(Colour{0, 0, 0, 0});
    Hasher hasher;
    hasher.add(slicing->corner, slicing->frame_size, slicing->gap, slicing->sheet.columns, slicing->sheet.rows);
    hasher.add(clear.red, clear.green, clear.blue, clear.alpha);
    return Name(std::string(path) + '#' + std::to_string(hasher.value()));
}

}  // namespace turncoat

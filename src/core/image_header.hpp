// Reads an image's size from its first bytes, for code that must not depend on a decoder.
#pragma once

#include <optional>
#include <string_view>

#include <cstdint>
#include "core/vec2.hpp"

namespace turncoat {

/// Of up to four bytes.
std::uint32_t big_endian(std::string_view bytes);
std::uint32_t little_endian(std::string_view bytes);

/// In pixels. Nothing, unless the bytes start as a PNG, JPEG, GIF or BMP does.
std::optional<Vec2> size_in_header(std::string_view bytes);

}  // namespace turncoat

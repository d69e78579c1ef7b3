// Reads an image's size from its first bytes, for code that must not depend on a decoder.
#pragma once

#include <optional>
#include <string_view>

#include <cstdint>
#include <vector>
#include "core/vec2.hpp"

namespace turncoat {

/// Of up to four bytes.
std::uint32_t big_endian(std::string_view bytes);
std::uint32_t little_endian(std::string_view bytes);

/// In pixels. Nothing, unless the bytes start as a PNG, JPEG, GIF or BMP does.
std::optional<Vec2> size_in_header(std::string_view bytes);

struct JpegFrame {
    Vec2 size;
    std::uint32_t components = 0;
    bool common = false;  ///< 8 bits with Huffman coding, baseline or progressive, which every decoder takes.
};

/// Nothing, unless the bytes are a JPEG's.
std::optional<JpegFrame> jpeg_frame(std::string_view bytes);

/// Those that are whole, each with its length, name, data and checksum. None, unless the bytes are a PNG's.
std::vector<std::string_view> png_chunks(std::string_view bytes);

}  // namespace turncoat

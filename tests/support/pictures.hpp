// Image files that a test can spell out.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace turncoat {

/// A BMP of opaque pixels, each 0xRRGGBB, row by row from the top.
inline std::string bmp(int width, const std::vector<std::uint32_t>& pixels) {
    const auto count = static_cast<std::uint32_t>(pixels.size());
    const auto columns = static_cast<std::uint32_t>(width);
    std::string bytes = "BM";
    const auto put = [&](std::uint32_t word) {
        for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift & 255U);
    };
    const std::uint32_t top_down = 0 - count / columns;
    constexpr std::uint32_t one_plane_of_32_bits = 0x00200001;
    for (const std::uint32_t word : {54 + 4 * count, 0U, 54U, 40U, columns, top_down, one_plane_of_32_bits}) put(word);
    bytes.append(24, '\0');
    for (const std::uint32_t pixel : pixels) put(pixel | 0xff000000U);
    return bytes;
}

/// A BMP that is all one colour.
inline std::string plain_bmp(int width, int height, std::uint32_t colour = 0xffffff) {
    return bmp(width,
               std::vector<std::uint32_t>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), colour));
}

}  // namespace turncoat

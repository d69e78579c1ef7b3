#include "core/image_header.hpp"

namespace turncoat {
namespace {

/// A width followed by a height, each of `length` bytes. A BMP that is stored top down has a negative height.
Vec2 sides(std::string_view bytes, std::size_t length, std::uint32_t (*read)(std::string_view)) {
    const auto side = [&](std::size_t at) {
        return std::abs(static_cast<float>(static_cast<std::int32_t>(read(bytes.substr(at, length)))));
    };
    return {side(0), side(length)};
}

}  // namespace

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (std::size_t i = bytes.size(); i > 0; --i) value = value << 8U | static_cast<unsigned char>(bytes[i - 1]);
    return value;
}

std::optional<Vec2> size_in_header(std::string_view bytes) {
    if (bytes.size() >= 24 && bytes.starts_with("\x89PNG\r\n\x1a\n")) return sides(bytes.substr(16), 4, big_endian);
    if (bytes.size() < 26) return std::nullopt;
    if (bytes.starts_with("GIF8")) return sides(bytes.substr(6), 2, little_endian);
    if (const std::optional<JpegFrame> frame = jpeg_frame(bytes)) return frame->size;
    if (!bytes.starts_with("BM")) return std::nullopt;
    const bool short_header = little_endian(bytes.substr(14, 4)) == 12;
    return sides(bytes.substr(18), short_header ? 2 : 4, little_endian);
}

// A JPEG is a chain of segments, and one of them starts the frame.
std::optional<JpegFrame> jpeg_frame(std::string_view bytes) {
    constexpr std::uint32_t padding = 0xff;
    if (!bytes.starts_with("\xff\xd8")) return std::nullopt;
    for (bytes.remove_prefix(2); bytes.size() >= 9 && bytes.front() == '\xff';) {
        const std::uint32_t marker = big_endian(bytes.substr(1, 1));
        if (marker >= 0xc0 && marker <= 0xcf && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            const Vec2 height_first = sides(bytes.substr(5), 2, big_endian);
            return JpegFrame{
                {height_first.y, height_first.x}, big_endian(bytes.substr(9, 1)), marker <= 0xc2 && bytes[4] == 8};
        }
        const std::size_t length = marker == padding ? 1 : 2 + big_endian(bytes.substr(2, 2));
        bytes.remove_prefix(std::min(length, bytes.size()));
    }
    return std::nullopt;
}

std::vector<std::string_view> png_chunks(std::string_view bytes) {
    constexpr std::size_t frame = 12;
    std::vector<std::string_view> chunks;
    if (!bytes.starts_with("\x89PNG\r\n\x1a\n")) return chunks;
    for (bytes.remove_prefix(8); bytes.size() >= frame; bytes.remove_prefix(chunks.back().size())) {
        const std::uint32_t length = big_endian(bytes.substr(0, 4));
        if (length > bytes.size() - frame) break;
        chunks.push_back(bytes.substr(0, length + frame));
    }
    return chunks;
}

}  // namespace turncoat

#include "content/validate/media.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "content/limits.hpp"
#include "content/parse/xml.hpp"
#include "core/encoding.hpp"
#include "core/image_header.hpp"
#include "svg/geometry.hpp"

namespace turncoat {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view cut_short = "is truncated: its last bytes are missing";

void check_size(double width, double height, const Location& where) {
    using namespace content_limits;
    if (std::max(width, height) <= image_side && width * height <= image_pixels) return;
    throw Error(where, fmt::format("is {} x {}, and an image may have at most {} pixels a side and {} in all", width,
                                   height, image_side, image_pixels));
}

bool wav_is_whole(std::string_view bytes) {
    for (bytes.remove_prefix(12); bytes.size() >= 8;) {
        const std::size_t size = little_endian(bytes.substr(4, 4));
        if (size > bytes.size() - 8) return false;
        if (bytes.starts_with("data")) return true;
        bytes.remove_prefix(std::min(bytes.size(), 8 + size + size % 2));
    }
    return false;
}

bool ogg_is_whole(std::string_view bytes) {
    constexpr std::size_t header = 27;
    while (bytes.size() >= header && bytes.starts_with("OggS")) {
        const std::size_t segments = static_cast<unsigned char>(bytes[header - 1]);
        std::size_t size = header + segments;
        for (const char length : bytes.substr(header, segments)) size += static_cast<unsigned char>(length);
        if (size > bytes.size()) return false;
        const bool last_page = (static_cast<unsigned char>(bytes[5]) & 4U) != 0;
        if (last_page) return true;
        bytes.remove_prefix(size);
    }
    return false;
}

}  // namespace

bool is_image(std::string_view path) {
    const std::string name = lower_case(path);
    return std::ranges::any_of(std::array{".png", ".svg", ".jpg", ".jpeg", ".gif", ".bmp"},
                               [&name](const char* suffix) { return name.ends_with(suffix); });
}

Vec2 image_size(std::string_view bytes) {
    if (const std::optional<Vec2> size = size_in_header(bytes)) return *size;
    // What was parsed before a mistake is kept, and the size comes first.
    pugi::xml_document document;
    document.load_buffer(bytes.data(), bytes.size());
    return svg::size_of(document.document_element());
}

void check_image_size(std::string_view bytes, const std::string& file) {
    const Vec2 size = image_size(bytes);
    check_size(static_cast<double>(size.x), static_cast<double>(size.y), {file});
}

void check_png(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(png_signature)) throw Error({file}, "is not a PNG image");
    for (const std::string_view chunk : png_chunks(bytes)) {
        const std::string_view summed = chunk.substr(4, chunk.size() - 8);
        if (crc32(0, reinterpret_cast<const Bytef*>(summed.data()), static_cast<uInt>(summed.size())) !=
            big_endian(chunk.substr(chunk.size() - 4))) {
            throw Error({file}, "is corrupt: a checksum in it is wrong");
        }
        if (summed.starts_with("IEND")) return;
    }
    throw Error({file}, cut_short);
}

void check_jpeg(std::string_view bytes, const std::string& file) {
    const std::optional<JpegFrame> frame = jpeg_frame(bytes);
    if (!frame) throw Error({file}, "is not a JPEG image");
    if (!frame->common)
        throw Error({file},
                    "is a kind of JPEG that not every system draws; save it as baseline or progressive, in 8 bits");
    const std::size_t end = bytes.rfind("\xff\xd9");
    if (end == std::string_view::npos || bytes.find("\xff\xda") > end) throw Error({file}, cut_short);
}

void check_sound(std::string_view bytes, const std::string& file) {
    const bool wav = bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE";
    if (!wav && !bytes.starts_with("OggS")) throw Error({file}, "is not a WAV or Ogg Vorbis sound");
    if (!(wav ? wav_is_whole(bytes) : ogg_is_whole(bytes))) throw Error({file}, cut_short);
}

}  // namespace turncoat

#include "content/validate/media.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cstdint>
#include <sstream>

#include "content/limits.hpp"
#include "content/parse/xml.hpp"
#include "core/encoding.hpp"
#include "core/image_header.hpp"
#include "core/number.hpp"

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

// A side that is missing, or is a percentage, comes from the viewBox, whose field number `index` it is.
double svg_side(pugi::xml_node svg, const char* name, int index) {
    const std::string_view written = svg.attribute(name).value();
    const std::size_t digits = written.find_last_of("0123456789") + 1;
    const std::string_view unit = written.substr(digits);
    if (const std::optional<double> length = parse_number(written.substr(0, digits)); length && unit != "%") {
        for (const auto& [known, per_inch] : {std::pair{"in", 1.0}, {"cm", 2.54}, {"mm", 25.4}, {"pt", 72.0}}) {
            if (unit == known) return *length * 96 / per_inch;
        }
        return *length;
    }
    std::string box = svg.attribute("viewBox").value();
    std::ranges::replace(box, ',', ' ');
    std::istringstream fields(box);
    std::string field;
    for (int i = 0; i <= index; ++i) fields >> field;
    return parse_number(field).value_or(0);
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
    return name.ends_with(".png") || name.ends_with(".svg");
}

void check_image_size(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with(png_signature)) {
        const Vec2 size = size_in_header(bytes).value_or(Vec2{});
        check_size(static_cast<double>(size.x), static_cast<double>(size.y), {file});
        return;
    }
    // What was parsed before a mistake is kept, and the size comes first.
    pugi::xml_document document;
    document.load_buffer(bytes.data(), bytes.size());
    const pugi::xml_node svg = document.document_element();
    check_size(svg_side(svg, "width", 2), svg_side(svg, "height", 3), {file});
}

void check_png(std::string_view bytes, const std::string& file) {
    if (!bytes.starts_with(png_signature)) throw Error({file}, "is not a PNG image");
    // A chunk is its length, its name, its data, and a checksum of the name and the data.
    constexpr std::size_t frame = 12;
    for (bytes.remove_prefix(png_signature.size()); bytes.size() >= frame;) {
        const std::uint32_t length = big_endian(bytes.substr(0, 4));
        if (length > bytes.size() - frame) break;
        const std::string_view chunk = bytes.substr(4, length + 4);
        if (crc32(0, reinterpret_cast<const Bytef*>(chunk.data()), length + 4) !=
            big_endian(bytes.substr(length + 8, 4))) {
            throw Error({file}, "is corrupt: a checksum in it is wrong");
        }
        if (chunk.starts_with("IEND")) return;
        bytes.remove_prefix(length + frame);
    }
    throw Error({file}, cut_short);
}

void check_sound(std::string_view bytes, const std::string& file) {
    const bool wav = bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WAVE";
    if (!wav && !bytes.starts_with("OggS")) throw Error({file}, "is not a WAV or Ogg Vorbis sound");
    if (!(wav ? wav_is_whole(bytes) : ogg_is_whole(bytes))) throw Error({file}, cut_short);
}

}  // namespace turncoat

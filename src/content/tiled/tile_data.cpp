#include "content/tiled/tile_data.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <charconv>

#include "core/text.hpp"

namespace turncoat::tiled {
namespace {

using Cells = std::vector<std::uint32_t>;
using Bytes = std::vector<unsigned char>;

constexpr std::string_view space = " \t\r\n";
constexpr std::string_view other_formats =
    "in Tiled, set Map Properties > Tile Layer Format to CSV or Base64 (zlib compressed)";

Cells from_elements(const TiledDocument& source, pugi::xml_node holder) {
    Cells cells;
    for (const pugi::xml_node tile : holder.children("tile")) {
        cells.push_back(parse_gid(source, tile, tile.attribute("gid").as_string("0")));
    }
    return cells;
}

Cells from_csv(const TiledDocument& source, pugi::xml_node holder, std::size_t most) {
    Cells cells;
    std::string_view rest = holder.text().as_string();
    while (rest.find_first_not_of(space) != std::string_view::npos && cells.size() <= most) {
        const std::string_view field = rest.substr(0, rest.find(','));
        cells.push_back(parse_gid(source, holder, field));
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    return cells;
}

Bytes from_base64(const TiledDocument& source, pugi::xml_node holder) {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    std::size_t bits = 0;
    unsigned waiting = 0;
    for (const char letter : std::string_view(holder.text().as_string())) {
        const std::size_t digit = alphabet.find(letter);
        if (digit == std::string_view::npos) {
            if (letter == '=' || space.find(letter) != std::string_view::npos) continue;
            source.fail(holder, "the layer's data is damaged: it is not base64");
        }
        bits = bits << 6U | digit;
        waiting += 6;
        if (waiting < 8) continue;
        waiting -= 8;
        bytes.push_back(static_cast<unsigned char>(bits >> waiting));
    }
    return bytes;
}

/// Stops soon after `most` bytes, however many the stream holds.
Bytes inflated(const TiledDocument& source, pugi::xml_node holder, Bytes packed, std::size_t most) {
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    int status = inflateInit2(&stream, zlib_or_gzip);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);

    Bytes bytes;
    std::array<unsigned char, 4096> block{};
    while (status == Z_OK && bytes.size() <= most) {
        stream.next_out = block.data();
        stream.avail_out = static_cast<uInt>(block.size());
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.insert(bytes.end(), block.data(), stream.next_out);
    }
    if (status != Z_OK && status != Z_STREAM_END)
        source.fail(holder, "the layer's data is damaged: it cannot be unpacked");
    return bytes;
}

Cells from_bytes(const Bytes& bytes) {
    Cells cells(bytes.size() / 4);
    for (std::size_t i = 0; i < cells.size() * 4; ++i) cells[i / 4] |= std::uint32_t{bytes[i]} << (i % 4 * 8);
    return cells;
}

Cells decode(const TiledDocument& source, pugi::xml_node data, pugi::xml_node holder, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").as_string();
    const std::string_view compression = data.attribute("compression").as_string();
    if (encoding.empty()) return from_elements(source, holder);
    if (encoding == "csv") return from_csv(source, holder, count);
    if (encoding != "base64") source.fail(data, fmt::format("'{}' data is not read; {}", encoding, other_formats));
    if (compression.empty()) return from_bytes(from_base64(source, holder));
    if (compression != "zlib" && compression != "gzip") {
        source.fail(data, fmt::format("'{}' compression is not read; {}", compression, other_formats));
    }
    return from_bytes(inflated(source, holder, from_base64(source, holder), count * 4));
}

}  // namespace

Cells unpack_cells(const TiledDocument& source, pugi::xml_node data, pugi::xml_node holder, std::size_t count) {
    Cells cells = decode(source, data, holder, count);
    if (cells.size() != count) {
        const std::string found = cells.size() > count ? "more" : std::to_string(cells.size());
        source.fail(holder, fmt::format("the layer's size calls for {} tiles here, and there are {}", count, found));
    }
    return cells;
}

std::uint32_t parse_gid(const TiledDocument& source, pugi::xml_node node, std::string_view digits) {
    digits = trimmed(digits);
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), gid);
    if (error != std::errc() || end != std::to_address(digits.end())) {
        source.fail(node, fmt::format("'{}' is not a tile's number", digits.substr(0, 20)));
    }
    return gid;
}

}  // namespace turncoat::tiled

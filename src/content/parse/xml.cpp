#include "content/parse/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <utility>

namespace turncoat {
namespace {

std::size_t unit_size(pugi::xml_encoding encoding) {
    if (encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be) return 2;
    if (encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be) return 4;
    return 1;
}

std::uint32_t decode_unit(std::string_view bytes, pugi::xml_encoding encoding) {
    const bool big_endian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        unit = (unit << 8U) | static_cast<unsigned char>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    }
    return unit;
}

int size_in_utf8(std::uint32_t unit) {
    const bool surrogate = unit >= 0xd800 && unit < 0xe000;
    if (unit < 0x80) return 1;
    if (unit < 0x800 || surrogate) return 2;
    return unit < 0x10000 ? 3 : 4;
}

// pugixml converts a file to UTF-8 and reports offsets into that, so lines are measured in the same way.
std::vector<std::ptrdiff_t> find_line_starts(std::string_view bytes, pugi::xml_encoding encoding) {
    const std::size_t size = unit_size(encoding);
    std::vector<std::ptrdiff_t> starts{0};
    // Most files need no decoding, and are searched many bytes at a time.
    if (encoding == pugi::encoding_utf8 && bytes.find('\r') == std::string_view::npos) {
        for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n', end + 1))
            starts.push_back(static_cast<std::ptrdiff_t>(end) + 1);
        return starts;
    }
    std::ptrdiff_t offset = 0;
    std::uint32_t previous = 0;
    for (; bytes.size() >= size; bytes.remove_prefix(size)) {
        const std::uint32_t unit = decode_unit(bytes.substr(0, size), encoding);
        offset += encoding == pugi::encoding_utf8 ? 1 : size_in_utf8(unit);
        if (unit == '\n' && previous == '\r') starts.pop_back();
        if (unit == '\n' || unit == '\r') starts.push_back(offset);
        previous = unit;
    }
    return starts;
}

std::string explain(const pugi::xml_parse_result& result) {
    switch (result.status) {
        case pugi::status_no_document_element: return "the file is empty or is not XML: it has no element";
        case pugi::status_end_element_mismatch: return "malformed XML: an element is not closed, or by the wrong tag";
        default: return fmt::format("malformed XML: {}", result.description());
    }
}

}  // namespace

XmlDocument::XmlDocument(std::string_view bytes, std::string file) : file_(std::move(file)) {
    const pugi::xml_parse_result result = document_.load_buffer(bytes.data(), bytes.size());
    line_starts_ = find_line_starts(bytes, result.encoding);
    if (result.status == pugi::status_no_document_element) throw Error({file_, 1}, explain(result));
    if (!result) throw Error(locate_offset(result.offset), explain(result));

    for (const pugi::xml_node node : document_.children()) {
        if (node != root()) fail(node, "malformed XML: there must be one root element and nothing beside it");
    }
    check_nesting(root(), 1);
}

std::string XmlDocument::minified() const {
    std::ostringstream text;
    document_.save(text, "", pugi::format_raw | pugi::format_no_declaration, pugi::encoding_utf8);
    return text.str();
}

Location XmlDocument::locate(pugi::xml_node node) const {
    return locate_offset(node.offset_debug());
}

void XmlDocument::fail(pugi::xml_node node, std::string_view problem) const {
    throw Error(locate(node), problem);
}

Location XmlDocument::locate_offset(std::ptrdiff_t offset) const {
    return {file_, static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin())};
}

void XmlDocument::check_nesting(pugi::xml_node parent, int depth) const {
    if (depth > deepest_nesting) fail(parent, fmt::format("elements are nested more than {} deep", deepest_nesting));
    for (const pugi::xml_node child : parent.children()) {
        if (child.type() == pugi::node_element) check_nesting(child, depth + 1);
    }
}

}  // namespace turncoat

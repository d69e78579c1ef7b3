#include "core/encoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

namespace turncoat {
namespace {

// Only the page's letters. Stored mods rely on any other byte standing for itself.
char32_t from_code_page_437(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»";
    if (byte == 0xe1) return U'ß';
    return byte >= 0x80 && byte - 0x80U < from_0x80.size() ? from_0x80[byte - 0x80U] : byte;
}

// A path is the one converter from UTF-16 that the standard library has not deprecated.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
        const auto byte = [bytes](bool second) { return static_cast<unsigned char>(bytes[second ? 1 : 0]); };
        units += static_cast<char16_t>(byte(!big_endian) * 256 + byte(big_endian));
    }
    try {
        const std::u8string text = std::filesystem::path(units).u8string();
        return {text.begin(), text.end()};
    } catch (const std::exception&) {
        return encode_utf8({&not_a_letter, 1});
    }
}

}  // namespace

char32_t take_letter(std::string_view& text) {
    utf8proc_int32_t letter = 0;
    const auto size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
    text.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return size > 0 ? static_cast<char32_t>(letter) : not_a_letter;
}

std::string_view first_letters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) take_letter(rest);
    return text.substr(0, text.size() - rest.size());
}

std::u32string decode_utf8(std::string_view bytes) {
    std::u32string text;
    while (!bytes.empty()) text += take_letter(bytes);
    return text;
}

std::string encode_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t letter : text) {
        std::array<utf8proc_uint8_t, 4> units{};
        bytes.append(units.begin(), units.begin() + utf8proc_encode_char(static_cast<int>(letter), units.data()));
    }
    return bytes;
}

std::string decode_file(std::string_view bytes) {
    // Stored mods may be in UTF-16 with no mark, which shows in the zero half of the first letter.
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes.size() > 1 && bytes[0] == 0);
    const bool little_endian = bytes.starts_with("\xff\xfe") || (bytes.size() > 1 && bytes[1] == 0);
    const std::string raw = big_endian || little_endian ? from_utf16(bytes, big_endian) : std::string(bytes);

    std::string text;
    for (std::string_view rest = raw; !rest.empty();) {
        const std::string_view letter = first_letters(rest, 1);
        if (letter != "\xef\xbb\xbf" && !rest.starts_with("\r\n")) text += letter == "\r" ? "\n" : letter;
        rest.remove_prefix(letter.size());
    }
    return text;
}

// Nothing is decomposed first, as it is for NFC, since that would change some names that replays have hashed.
std::u32string compose(std::u32string_view text) {
    std::vector<utf8proc_int32_t> letters(text.begin(), text.end());
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    return {letters.begin(), letters.begin() + utf8proc_normalize_utf32(letters.data(), std::ssize(letters), options)};
}

std::string normal_name(std::string_view name) {
    std::u32string letters = decode_utf8(name);
    if (letters.find(not_a_letter) != std::u32string::npos) {
        letters.resize(name.size());
        std::ranges::transform(name, letters.begin(), from_code_page_437);
    }
    return encode_utf8(compose(letters));
}

std::string lower_case(std::string_view name) {
    std::u32string letters = decode_utf8(name);
    for (char32_t& letter : letters) letter = static_cast<char32_t>(utf8proc_tolower(static_cast<int>(letter)));
    return encode_utf8(letters);
}

bool is_full_width(char32_t letter) {
    return utf8proc_charwidth(static_cast<int>(letter)) == 2;
}

}  // namespace turncoat

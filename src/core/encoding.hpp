// Text as editors and file systems really store it, brought to one form. The Unicode is utf8proc's.
#pragma once

#include <string>
#include <string_view>

namespace turncoat {

/// Stands for bytes that are not text.
inline constexpr char32_t not_a_letter = 0xfffd;

/// Removes one letter from the front of UTF-8 that is not empty, and returns it.
char32_t take_letter(std::string_view& text);

/// The start of the text, up to that many letters.
std::string_view first_letters(std::string_view text, std::size_t count);

std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);

/// From a file in UTF-8 or UTF-16 to UTF-8 with no byte-order mark, in which every line ends in a bare \n.
/// Bytes of a legacy encoding are left as they are.
std::string decode_file(std::string_view bytes);

/// Joins accents to their letters, as keyboards type them. macOS keeps them apart in the names of files.
std::u32string compose(std::u32string_view text);

/// A file's name, composed and in UTF-8. One that is not UTF-8 is read as code page 437, which is what zips default to.
std::string normal_name(std::string_view name);

/// For finding names that Windows and macOS would take to be the same.
std::string lower_case(std::string_view name);

/// As Chinese, Japanese and Korean letters are.
bool is_full_width(char32_t letter);

}  // namespace turncoat

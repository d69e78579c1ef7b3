// Text as editors and file systems really store it, brought to one form.
#pragma once

#include <string>
#include <string_view>

namespace turncoat {

/// Stands for bytes that are not text.
inline constexpr char32_t not_a_letter = 0xfffd;

std::u32string decode_utf8(std::string_view bytes);
std::string encode_utf8(std::u32string_view text);

/// A file in UTF-8 or UTF-16, with or without a byte-order mark. Every line of the result ends in a bare \n.
std::u32string decode_file(std::string_view bytes);

/// Joins accents to their letters, as keyboards type them. macOS keeps them apart in the names of files.
/// Covers Latin, Greek, Cyrillic, kana and Hangul.
std::u32string composed(std::u32string_view text);

/// A file's name, composed and in UTF-8. One that is not UTF-8 is read as code page 437, which is what zips default to.
std::string normal_name(std::string_view name);

/// In lower case, for finding names that Windows and macOS would take to be the same.
std::string folded(std::string_view name);

}  // namespace turncoat

// Translations. Each is one file, strings/CODE.toml, with as many of the English keys as it has got to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"

namespace turncoat {

inline constexpr const char* english = "en";
inline constexpr std::string_view language_title_key = "language";

struct Language {
    std::string code;   ///< The name of its file: "de", or "pt_BR".
    std::string title;  ///< What it calls itself.

    bool operator==(const Language&) const = default;
};

std::string strings_file(std::string_view code);
bool is_translation(std::string_view path);

/// English first. One that cannot be read is listed by its code, so that choosing it says what is wrong.
std::vector<Language> languages_in(const Vfs& files);

/// The code of the player's choice if there is a file for it, or else of the first of the system's languages that has
/// one, or else of English. "pt_BR" makes do with "pt", and "pt_PT" with "pt_BR".
std::string choose_language(const Vfs& files, const std::string& chosen, std::span<const std::string> system);

/// The same for a code that someone has asked for. Throws an Error if there is no such language.
std::string find_language(const Vfs& files, const std::string& code);

/// Whether it is fonts/CODE.ttf or fonts/CODE-Bold.ttf, or the same in .otf, for a language that has a file.
bool is_language_font(const Vfs& files, std::string_view path);

/// The bytes of a file, or for "fonts/fallbacks" the list of fonts that suits the language. Its own comes first, since
/// Japanese and Chinese draw the same letter differently. The others are there for names.
std::string read_asset(const Vfs& files, const std::string& language, std::string_view path);

}  // namespace turncoat

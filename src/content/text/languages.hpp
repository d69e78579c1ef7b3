// Translations. Each is one file, strings/CODE.toml, with as many of the English keys as it has got to.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"

namespace turncoat {

class Strings;
struct ConfigValue;

inline constexpr const char* english = "en";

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
/// one, or else of English. "pt_BR" makes do with "pt".
std::string choose_language(const Vfs& files, const std::string& chosen, std::span<const std::string> system);

/// Warns if the original has no such key, or has other blanks in it.
void check_string(const std::string& key, const ConfigValue& entry, const Strings& original, Diagnostics& diagnostics);

/// The same for each string of a translation.
void check_translation(const Vfs& files, const std::string& path, const Strings& original, Diagnostics& diagnostics);

}  // namespace turncoat

// What the system knows: where the program is, the player's language, and what they have copied.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace turncoat {

/// With symlinks resolved. Throws an Error if the system will not say.
std::filesystem::path executable_folder();

/// Such as "pt_BR" or "de", with the favourite first. There may be none.
std::vector<std::string> system_languages();

std::string clipboard_text();
void copy_to_clipboard(const std::string& text);

}  // namespace turncoat

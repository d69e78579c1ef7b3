// What the system knows of where the program is, and of the player's language.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace turncoat {

/// With symlinks resolved. Throws an Error if the system will not say.
std::filesystem::path executable_folder();

/// Such as "pt_BR" or "de", with the favourite first. There may be none.
std::vector<std::string> system_languages();

}  // namespace turncoat

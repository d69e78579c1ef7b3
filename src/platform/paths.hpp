// Where the program is.
#pragma once

#include <filesystem>

namespace turncoat {

/// With symlinks resolved. Throws an Error if the system will not say.
std::filesystem::path executable_folder();

}  // namespace turncoat

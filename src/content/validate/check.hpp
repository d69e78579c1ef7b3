// Finds everything that is wrong with a mod, a whole game, or one file of either.
#pragma once

#include <filesystem>
#include <vector>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "content/validate/media.hpp"

namespace turncoat {

/// Takes a folder, a zip or a file. A file is checked with the files that it names, as a part of the mod around it or
/// else of `base`. Each problem comes once, and none merely follows from another.
std::vector<Diagnostic> check_content(const std::filesystem::path& path, const Vfs& base,
                                      const Decoders& decoders = {});

}  // namespace turncoat

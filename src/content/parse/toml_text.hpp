// Turns TOML as people save it into TOML as its specification wants it, line for line.
#pragma once

#include <string>
#include <string_view>

namespace turncoat {

/// Takes UTF-8 or UTF-16 with any line endings, comments in any encoding, Windows paths between double quotes, and
/// accents in bare keys. Throws an Error for other text that is not Unicode, and for a file too large or too deep.
std::string strict_toml(std::string_view bytes, const std::string& file);

}  // namespace turncoat

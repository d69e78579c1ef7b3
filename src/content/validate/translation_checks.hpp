// What `check` tells a translator.
#pragma once

#include <string>

#include "content/text/strings.hpp"
#include "content/validate/media.hpp"

namespace turncoat {

/// Warns if the original has no such key, or has other blanks in it.
void check_string(const std::string& key, const ConfigValue& entry, const Strings& original, Diagnostics& diagnostics);

/// The same for each string of a translation. It also warns of those that are missing or out of date, of plurals with
/// the wrong number of forms, and of letters that no font has.
void check_translation(const Vfs& files, const std::string& path, const Strings& original, const Decoders& decoders,
                       Diagnostics& diagnostics);

}  // namespace turncoat

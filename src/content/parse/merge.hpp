// The TOML files that a mod changes key by key, where any other file would be replaced whole.
#pragma once

#include <string>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "content/parse/config_value.hpp"

namespace turncoat {

struct MergedToml {
    ConfigValue table;  ///< Each value keeps the file and line that it came from.
    std::string
        source;         ///< One file that reads as the same table. It is the base's own unless a mod changed something.
    bool whole = true;  ///< False if a layer could not be read, so that keys may be missing.
};

/// Tables merge, at any depth. Any other value, a list included, replaces the one below it.
MergedToml read_merged(const Vfs& files, const std::string& path, Diagnostics* diagnostics = nullptr);

}  // namespace turncoat

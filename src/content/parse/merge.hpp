// The TOML files that a mod changes key by key, where any other file would be replaced whole.
#pragma once

#include <map>
#include <string>

#include "content/diagnostics.hpp"
#include "content/files/vfs.hpp"
#include "content/parse/config_value.hpp"

namespace turncoat {

struct MergedToml {
    ConfigValue table;  ///< Each value keeps the file and line that it came from.
    /// One file that reads as the same table. It is the base's own unless a mod changed something.
    std::string source;
    bool whole = true;  ///< False if a layer could not be read, so that keys may be missing.
};

/// Tables merge, at any depth. Any other value, a list included, replaces the one below it.
void merge_into(ConfigValue& below, const ConfigValue& above);

/// Each layer's file, merged into those below it.
MergedToml read_merged(const Vfs& files, const std::string& path, Diagnostics* diagnostics = nullptr);

/// A file that `parse_versioned` reads as that table.
std::string to_versioned_toml(const ConfigValue& table);

enum class ListsAre : bool { values, opened };

/// Each value as TOML, by its dotted key. The items of a list that is opened have their numbers for keys.
std::map<std::string, std::string> flattened(const ConfigValue& table, ListsAre lists);

}  // namespace turncoat

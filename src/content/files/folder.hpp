// Finds content on disk in the same way on every system, and never by way of a link that leaves a mod.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turncoat {

/// What editors, file managers and archivers leave beside real files, or any path through such a thing.
bool is_ignored_file(std::string_view path);

enum class LetterCase : std::uint8_t { exact, any };

struct Folder {
    struct Entry {
        std::string path;  ///< As the disk spells it, but composed.
        std::filesystem::path on_disk;
        std::string refusal;  ///< Why it may not be opened, or empty.
    };

    std::optional<Entry> find(std::string_view path, LetterCase letter_case = LetterCase::exact) const;

    /// Everything under `folder` but litter, folders and links to those that are allowed, in no order. Throws an Error
    /// if there is too much.
    std::vector<std::string> list(std::string_view folder) const;

    std::filesystem::path root;
    std::filesystem::path real_root;  ///< With no link in it.
    bool confined = false;            ///< Links may lead only to places under the root.
};

}  // namespace turncoat

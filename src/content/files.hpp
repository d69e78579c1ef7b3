// Where content comes from. Paths are UTF-8, use forward slashes, and start at the top of the assets.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "content/archive.hpp"
#include "core/error.hpp"

namespace turncoat {

class Files {
public:
    /// Throws an Error if there is no such folder.
    explicit Files(std::filesystem::path folder);

    /// `label` stands for the folder in messages.
    Files(const std::string& label, Archive archive);

    /// These files with a mod's laid over them: where both have a path, the mod's file is the one that is read.
    Files with(const Files& mod) const;

    bool exists(std::string_view path) const;

    /// Throws an Error that names the file and the cause.
    std::string read(std::string_view path) const;

    /// The files under `folder`, at any depth, whose names end in `suffix`. Sorted, so every system loads alike.
    std::vector<std::string> list(std::string_view folder, std::string_view suffix) const;

    /// How to name the file in a message, so that the reader can open it.
    std::string describe(std::string_view path) const;

    /// The path that a file in `folder` means by `written`. Throws an Error at `where` if it leads outside.
    static std::string locate(std::string_view folder, std::string_view written, const Location& where);

    /// Throws an Error at `where`, the place that asked for the file, unless it exists.
    void require(std::string_view path, const Location& where) const;

private:
    std::filesystem::path folder_;
    std::shared_ptr<const Archive> archive_;  ///< Read in place of the disk, if there is one.
};

/// Of "ships/wasp.toml": "ships", and "wasp".
std::string folder_of(std::string_view path);
std::string stem_of(std::string_view path);

}  // namespace turncoat

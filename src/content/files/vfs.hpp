// Where content comes from. Paths are UTF-8, use forward slashes, and start at the top of the assets.
#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/files/archive.hpp"
#include "content/limits.hpp"
#include "core/error.hpp"

namespace turncoat {

/// Folders and archives in layers. A folder is read afresh each time, and letter case counts on every system.
class Vfs {
public:
    /// Throws an Error if there is no such folder.
    explicit Vfs(std::filesystem::path folder);

    /// The same for a folder that is not trusted: its links may not lead out of it.
    static Vfs confined(std::filesystem::path folder);

    /// `label` stands for the folder in messages, except for the paths that `origins` gives another name.
    Vfs(const std::string& label, Archive archive, std::map<std::string, std::string> origins = {});

    /// These files with a mod's laid over them: where both have a path, the mod's file is the one that is read.
    Vfs with(const Vfs& mod) const;

    bool modded() const { return layers_.size() > 1; }

    /// Whether there is a mod on top, and it leaves this file as it is.
    bool shows_through(std::string_view path) const { return &layer_for(path) != layers_.back().get(); }

    /// Each layer alone, the lowest first.
    std::vector<Vfs> layers() const;
    /// The place among those of the highest that has the file, leaving out any from `below` up.
    std::optional<std::size_t> layer_with(std::string_view path,
                                          std::size_t below = std::numeric_limits<std::size_t>::max()) const;

    bool exists(std::string_view path) const;

    /// Throws an Error that names the file and the cause.
    std::string read(std::string_view path) const;

    /// The files under `folder`, at any depth, whose names end in `suffix`. Sorted, so every system loads alike.
    /// What editors leave behind is left out.
    std::vector<std::string> list(std::string_view folder, std::string_view suffix) const;

    /// How to name the file in a message, so that the reader can open it.
    std::string describe(std::string_view path) const;

    /// The path that a file in `folder` means by `written`. Throws an Error at `where` if it leads outside.
    static std::string locate(std::string_view folder, std::string_view written, const Location& where);

    /// Throws an Error at `where`, the place that asked for the file, unless it exists.
    void require(std::string_view path, const Location& where) const;

private:
    struct Layer;

    explicit Vfs(std::shared_ptr<const Layer> layer) : layers_{std::move(layer)} {}

    /// The highest that has the file, or else the highest of all.
    const Layer& layer_for(std::string_view path) const;

    std::vector<std::shared_ptr<const Layer>> layers_;
};

inline constexpr std::string_view json_advice =
    "JSON is not read; in Tiled, choose File > Save As, and the .tmx, .tsx or .tx format";

/// Throws an Error for a pipe or a device, which could keep a reader waiting for ever.
void refuse_special_file(const std::filesystem::path& path);

/// As read_file, but refuses those.
std::string read_plain_file(const std::filesystem::path& path, std::size_t most = content_limits::file_bytes);

/// Of "ships/wasp.toml": "ships", and "wasp".
std::string folder_of(std::string_view path);
std::string stem_of(std::string_view path);

}  // namespace turncoat

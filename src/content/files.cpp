#include "content/files.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {

Files::Files(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder_, ignored)) throw Error({to_utf8(folder_)}, "is not a folder");
}

Files::Files(const std::string& label, Archive archive)
    : folder_(from_utf8(label)), archive_(std::make_shared<Archive>(std::move(archive))) {}

bool Files::exists(std::string_view path) const {
    if (archive_) return archive_->contains(path);
    std::error_code ignored;
    return std::filesystem::is_regular_file(folder_ / from_utf8(path), ignored);
}

std::string Files::read(std::string_view path) const {
    if (!archive_) return read_file(folder_ / from_utf8(path));
    const auto found = archive_->find(path);
    if (found == archive_->end()) throw Error({describe(path)}, "is missing");
    return found->second;
}

std::vector<std::string> Files::list(std::string_view folder, std::string_view suffix) const {
    std::vector<std::string> paths;
    if (archive_) {
        for (const auto& [path, bytes] : *archive_) {
            if (path.starts_with(std::string(folder) + '/') && path.ends_with(suffix)) paths.push_back(path);
        }
        return paths;
    }
    std::error_code error;
    std::filesystem::recursive_directory_iterator entry(folder_ / from_utf8(folder), error);
    for (; !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error)) {
        // Editors and file managers leave hidden files beside the real ones.
        if (to_utf8(entry->path().filename()).starts_with('.')) continue;
        std::string path = to_utf8(entry->path().lexically_relative(folder_));
        if (path.ends_with(suffix)) paths.push_back(std::move(path));
    }
    std::ranges::sort(paths);
    return paths;
}

std::string Files::describe(std::string_view path) const {
    return to_utf8(folder_ / from_utf8(path));
}

std::string Files::locate(std::string_view folder, std::string_view written, const Location& where) {
    std::string relative(written);
    std::ranges::replace(relative, '\\', '/');
    const std::string path = to_utf8((from_utf8(folder) / from_utf8(relative)).lexically_normal());
    const bool rooted = path.starts_with('/') || path.find(':') != std::string::npos;
    if (rooted || path == ".." || path.starts_with("../")) {
        throw Error(where, "'" + std::string(written) + "' lies outside the game's files");
    }
    return path;
}

void Files::require(std::string_view path, const Location& where) const {
    if (!exists(path)) throw Error(where, "there is no file " + describe(path));
}

std::string folder_of(std::string_view path) {
    return to_utf8(from_utf8(path).parent_path());
}

std::string stem_of(std::string_view path) {
    return to_utf8(from_utf8(path).stem());
}

}  // namespace turncoat

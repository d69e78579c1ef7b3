#include "content/files/vfs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "content/files/folder.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

Folder existing_folder(std::filesystem::path root, bool confined) {
    std::error_code ignored;
    std::filesystem::path real_root = std::filesystem::canonical(root, ignored);
    if (!std::filesystem::is_directory(real_root, ignored)) throw Error({to_utf8(root)}, "is not a folder");
    return {std::move(root), std::move(real_root), confined};
}

}  // namespace

struct Vfs::Layer {
    std::optional<Folder::Entry> find(std::string_view path, LetterCase letter_case = LetterCase::exact) const {
        if (!archive) return folder.find(path, letter_case);
        auto found = archive->find(path);
        if (letter_case == LetterCase::any) {
            found =
                std::ranges::find(*archive, lower_case(path), [](const auto& file) { return lower_case(file.first); });
        }
        if (found == archive->end()) return std::nullopt;
        return Folder::Entry{found->first};
    }

    std::vector<std::string> list(std::string_view under) const {
        if (!archive) return folder.list(under);
        const std::string prefix = under.empty() ? "" : std::string(under) + '/';
        std::vector<std::string> paths;
        for (const auto& [path, bytes] : *archive) {
            if (path.starts_with(prefix)) paths.push_back(path);
        }
        return paths;
    }

    Folder folder;
    std::optional<Archive> archive;  ///< Read in place of the disk, if there is one.
    std::map<std::string, std::string> origins;
};

Vfs::Vfs(std::filesystem::path folder)
    : Vfs(std::make_shared<Layer>(Layer{existing_folder(std::move(folder), false)})) {}

Vfs Vfs::confined(std::filesystem::path folder) {
    return Vfs(std::make_shared<Layer>(Layer{existing_folder(std::move(folder), true)}));
}

Vfs::Vfs(const std::string& label, Archive archive, std::map<std::string, std::string> origins)
    : Vfs(std::make_shared<Layer>(Layer{{from_utf8(label)}, std::move(archive), std::move(origins)})) {}

Vfs Vfs::with(const Vfs& mod) const {
    Vfs both = *this;
    both.layers_.insert(both.layers_.end(), mod.layers_.begin(), mod.layers_.end());
    return both;
}

std::vector<Vfs> Vfs::layers() const {
    std::vector<Vfs> each;
    each.reserve(layers_.size());
    for (const auto& layer : layers_) each.push_back(Vfs(layer));
    return each;
}

std::optional<std::size_t> Vfs::layer_with(std::string_view path, std::size_t below) const {
    for (std::size_t i = std::min(below, layers_.size()); i > 0; --i) {
        if (layers_[i - 1]->find(path)) return i - 1;
    }
    return std::nullopt;
}

bool Vfs::exists(std::string_view path) const {
    return layer_with(path).has_value();
}

std::string Vfs::read(std::string_view path) const {
    const Layer& layer = layer_for(path);
    const std::optional<Folder::Entry> entry = layer.find(path);
    if (!entry) throw Error({describe(path)}, "is missing");
    if (!entry->refusal.empty()) throw Error({describe(path)}, entry->refusal);

    const std::string* held = layer.archive ? &layer.archive->at(entry->path) : nullptr;
    std::error_code error;
    const std::uintmax_t size = held ? held->size() : std::filesystem::file_size(entry->on_disk, error);
    if (!error && size > content_limits::file_bytes) {
        throw Error({describe(path)},
                    fmt::format("is too large: the limit is {} MiB", content_limits::file_bytes >> 20U));
    }
    return held ? *held : read_file(entry->on_disk, content_limits::file_bytes);
}

std::vector<std::string> Vfs::list(std::string_view folder, std::string_view suffix) const {
    std::set<std::string> paths;
    for (const auto& layer : layers_) {
        for (std::string& path : layer->list(folder)) {
            if (path.ends_with(suffix)) paths.insert(std::move(path));
        }
    }
    return {paths.begin(), paths.end()};
}

std::string Vfs::describe(std::string_view path) const {
    const Layer& layer = layer_for(path);
    const auto origin = layer.origins.find(std::string(path));
    return origin != layer.origins.end() ? origin->second : to_utf8(layer.folder.root / from_utf8(path));
}

std::string Vfs::locate(std::string_view folder, std::string_view written, const Location& where) {
    std::string relative = normal_name(written);
    std::ranges::replace(relative, '\\', '/');
    const std::string path = to_utf8((from_utf8(folder) / from_utf8(relative)).lexically_normal());
    const bool rooted = path.starts_with('/') || path.find_first_of(std::string_view(":\0", 2)) != std::string::npos;
    if (rooted || path == ".." || path.starts_with("../")) {
        throw Error(where, "'" + std::string(written) + "' lies outside the game's files");
    }
    return path;
}

void Vfs::require(std::string_view path, const Location& where) const {
    if (const std::optional<Folder::Entry> entry = layer_for(path).find(path)) {
        if (!entry->refusal.empty()) throw Error({describe(path)}, entry->refusal);
        return;
    }
    for (const auto& layer : layers_) {
        if (const std::optional<Folder::Entry> other = layer->find(path, LetterCase::any)) {
            throw Error(where, fmt::format("'{}' differs in letter case from the file '{}'; write it the same way",
                                           path, other->path));
        }
    }
    const std::string stem(path.substr(0, path.rfind('.')));
    for (const char* json : {".tmj", ".tsj", ".tj", ".json"}) {
        if (exists(stem + json))
            throw Error(where, fmt::format("{} is saved as JSON. {}", describe(stem + json), json_advice));
    }
    for (const std::string& other :
         {std::string(path) + ".txt", std::string(path) + std::string(path.substr(stem.size()))}) {
        if (exists(other)) throw Error(where, fmt::format("there is no file {}; rename {}", describe(path), other));
    }
    throw Error(where, "there is no file " + describe(path));
}

const Vfs::Layer& Vfs::layer_for(std::string_view path) const {
    const std::size_t top = layers_.size() - 1;
    return *layers_[modded() ? layer_with(path).value_or(top) : top];
}

void refuse_special_file(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_other(path, ignored)) throw Error({to_utf8(path)}, "is not a plain file");
}

std::string read_plain_file(const std::filesystem::path& path, std::size_t most) {
    refuse_special_file(path);
    return read_file(path, most);
}

std::string folder_of(std::string_view path) {
    return to_utf8(from_utf8(path).parent_path());
}

std::string stem_of(std::string_view path) {
    return to_utf8(from_utf8(path).stem());
}

}  // namespace turncoat

#include "content/files/folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "content/limits.hpp"
#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

bool is_ignored_name(const std::string& name) {
    constexpr std::array endings{"~", "#", ".bak", ".orig", ".swp", ".tmp", ".tiled-session"};
    return name.starts_with('.') || name == "__macosx" || name == "thumbs.db" || name == "desktop.ini" ||
           std::ranges::any_of(endings, [&name](const char* ending) { return name.ends_with(ending); });
}

bool lies_under(const fs::path& path, const fs::path& real_root) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    return !error && std::ranges::mismatch(real_root, real).in1 == real_root.end();
}

std::optional<fs::path> child_named(const fs::path& parent, const std::string& name, LetterCase letter_case) {
    std::error_code error;
    for (fs::directory_iterator entry(parent, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string own = normal_name(to_utf8(entry->path().filename()));
        if (letter_case == LetterCase::exact ? own == name : lower_case(own) == lower_case(name)) return entry->path();
    }
    return std::nullopt;
}

// Reading each folder on the way is what tells letter case apart on Windows, and finds a decomposed name on Linux.
std::optional<Folder::Entry> walk_to(const Folder& folder, std::string_view path, LetterCase letter_case) {
    std::error_code error;
    const fs::path& real_root = folder.real_root;

    // The common case: a path that is its own real name has no link, no `..` and no other spelling in it.
    const fs::path relative = from_utf8(path);
    if (relative.has_root_path()) return std::nullopt;
    Folder::Entry found{std::string(path), real_root / relative};
    if (fs::canonical(found.on_disk, error) == found.on_disk) return found;

    found = {.on_disk = real_root};
    for (const fs::path& step : relative) {
        const std::optional<fs::path> child = child_named(found.on_disk, normal_name(to_utf8(step)), letter_case);
        if (!child) return std::nullopt;
        found = {normal_name(to_utf8(child->lexically_relative(real_root))), *child};
        if (folder.confined && !lies_under(*child, real_root)) {
            found.refusal = "is reached by a link that does not stay inside the mod";
            break;
        }
    }
    return found;
}

}  // namespace

bool is_ignored_file(std::string_view path) {
    const fs::path steps = from_utf8(lower_case(path));
    return std::ranges::any_of(steps, [](const fs::path& step) { return is_ignored_name(to_utf8(step)); });
}

std::optional<Folder::Entry> Folder::find(std::string_view path, LetterCase letter_case) const {
    std::optional<Entry> found = walk_to(*this, path, letter_case);
    if (!found || !found->refusal.empty()) return found;
    std::error_code ignored;
    if (fs::is_directory(fs::symlink_status(found->on_disk, ignored))) return std::nullopt;
    // Opening a pipe would wait for ever.
    if (!fs::is_regular_file(found->on_disk, ignored)) found->refusal = "is not a plain file";
    return found;
}

std::vector<std::string> Folder::list(std::string_view folder) const {
    const std::optional<Entry> start = walk_to(*this, folder, LetterCase::exact);
    if (!start && !folder.empty()) return {};
    if (start && !start->refusal.empty()) throw Error({to_utf8(root / from_utf8(folder))}, start->refusal);
    const fs::path top = folder.empty() || !start ? root : start->on_disk;

    std::vector<std::string> paths;
    std::size_t seen = 0;
    std::error_code error;
    fs::recursive_directory_iterator entry(top, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (is_ignored_file(to_utf8(entry->path().filename()))) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored) || (confined && !lies_under(entry->path(), real_root))) {
            paths.push_back(normal_name(to_utf8(from_utf8(folder) / entry->path().lexically_relative(top))));
        }
        // Folders and litter have a limit of their own.
        if (std::max(paths.size(), ++seen - paths.size()) > content_limits::mod_files) {
            throw Error({to_utf8(root)}, fmt::format("holds more than {} files", content_limits::mod_files));
        }
    }
    return paths;
}

}  // namespace turncoat

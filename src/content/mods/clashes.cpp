#include "content/mods/clashes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/diagnostics.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/parse/merge.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

bool is_for_people(std::string_view path) {
    const bool loose = folder_of(path).empty() && (path.ends_with(".txt") || path.ends_with(".md") ||
                                                   path.ends_with(".tiled-project") || path == stem_of(path));
    return loose || path == manifest_path || path.starts_with(workings_folder);
}

void compare(const Mod& lower, const Mod& upper, const std::string& path, std::vector<Clash>& clashes) {
    const std::string below = lower.files.read(path);
    const std::string above = upper.files.read(path);
    if (below == above) return;
    const auto values_in = [&](std::string_view bytes) {
        return flattened(path.ends_with(".toml") ? parse_toml(bytes, path) : ConfigValue{}, ListsAre::values);
    };
    const std::map<std::string, std::string> winning = values_in(above);
    const auto parent = winning.find("extends");
    const bool patches_hull = parent != winning.end() && parent->second == '"' + stem_of(path) + '"';
    if (!patches_hull && !path.starts_with("strings/") && std::ranges::count(top_files, path) == 0) {
        clashes.push_back({&lower, &upper, path});
        return;
    }
    for (const auto& [key, value] : values_in(below)) {
        const auto same = winning.find(key);
        if (same != winning.end() && same->second != value && key != "extends")
            clashes.push_back({&lower, &upper, std::string(path).append(": ").append(key)});
    }
}

}  // namespace

std::vector<Clash> find_clashes(std::span<const Mod> mods) {
    std::vector<Clash> clashes;
    Diagnostics ignored;  // A file that cannot be read is one that the game does not need.
    for (std::size_t upper = 1; upper < mods.size(); ++upper) {
        for (const std::string& path : mods[upper].files.list("", "")) {
            for (const Mod& lower : mods.first(is_for_people(path) ? 0 : upper)) {
                if (lower.files.exists(path))
                    try_collect(&ignored, [&] { compare(lower, mods[upper], path, clashes); });
            }
        }
    }
    return clashes;
}

std::string describe_clashes(std::span<const Mod> mods) {
    std::string lines;
    for (const Clash& clash : find_clashes(mods))
        lines += fmt::format("{}: warning: overrides {} in {}\n", to_utf8(clash.winner->path),
                             to_utf8(clash.loser->path), clash.what);
    return lines;
}

}  // namespace turncoat

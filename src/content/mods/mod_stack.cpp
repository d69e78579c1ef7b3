#include "content/mods/mod_stack.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "content/parse/merge.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

Vfs laid_over(Vfs files, std::span<const Mod> mods, const Mod* left_out = nullptr) {
    for (const Mod& mod : mods) {
        if (&mod != left_out) files = files.with(mod.files);
    }
    return files;
}

// It goes by where a word stands, since a bullet, an upgrade or a mode can be called `sprite` or `sound` too.
bool is_only_shown(std::string_view path, const std::string& key) {
    constexpr std::array last_words{".sprite", ".sound", ".livery", ".rig"};
    if (std::ranges::any_of(last_words, [&](const char* word) { return key.ends_with(word); })) return true;
    const bool of_hull = path.starts_with("ships/");
    if (key.find(".sprite.") != std::string::npos) return of_hull || path == "bullets.toml" || path == "pickups.toml";
    if (of_hull) return key == "wake" || key == "engines" || key.starts_with("engines.");
    return path == "rules.toml" && key.starts_with("cues.");
}

// The values of a TOML file that a run can depend on.
std::map<std::string, std::string> rules_in(const Archive::value_type& file) {
    std::map<std::string, std::string> values = flattened(parse_toml(file.second, ""), ListsAre::opened);
    std::erase_if(values, [&](const auto& entry) { return is_only_shown(file.first, entry.first); });
    return values;
}

bool plays_alike(const Archive& one, const Archive& other) {
    return std::ranges::equal(one, other, [](const auto& a, const auto& b) {
        return a.first == b.first &&
               (a.second == b.second || (a.first.ends_with(".toml") && rules_in(a) == rules_in(b)));
    });
}

bool changes_play(const Mod& mod, const ModStack& stack, const Content& base, const Archive& played) {
    if (std::ranges::none_of(played, [&](const auto& file) { return mod.files.exists(file.first); })) return false;
    try {
        return !plays_alike(*load_gameplay(laid_over(base.files, stack.mods, &mod)).sources, played);
    } catch (const Error&) {
        return true;  // Another mod needs it.
    }
}

}  // namespace

ModStack ModStack::open(std::span<const std::filesystem::path> paths) {
    ModStack stack;
    for (const std::filesystem::path& path : paths) {
        Mod mod = open_mod(path);
        if (const auto same = std::ranges::find(stack.mods, mod.id, &Mod::id); same != stack.mods.end()) {
            throw Error({to_utf8(path)},
                        fmt::format("is the same mod as {}; use one, or give each its own 'id' in mod.toml",
                                    to_utf8(same->path)));
        }
        stack.mods.push_back(std::move(mod));
    }
    return stack;
}

Content ModStack::load(const Vfs& base) const {
    Content content(laid_over(base, mods));
    for (const Mod& mod : mods) check_mode(mod, *content.gameplay.definitions);
    return content;
}

std::string ModStack::mode() const {
    for (const Mod& mod : mods | std::views::reverse) {
        if (!mod.mode.empty()) return mod.mode;
    }
    return {};
}

std::string ModStack::titles() const {
    std::vector<std::string> all(mods.size());
    std::ranges::transform(mods, all.begin(), &Mod::title);
    return fmt::format("{}", fmt::join(all, " + "));
}

std::vector<std::filesystem::path> ModStack::paths() const {
    std::vector<std::filesystem::path> all(mods.size());
    std::ranges::transform(mods, all.begin(), &Mod::path);
    return all;
}

void name_records(ModStack& stack, const Content& base, const Content& modded) {
    const Archive& played = *modded.gameplay.sources;
    stack.records.clear();
    if (plays_alike(*base.gameplay.sources, played)) return;
    std::vector<std::string> ids;
    for (const Mod& mod : stack.mods) {
        if (stack.mods.size() == 1 || changes_play(mod, stack, base, played)) ids.push_back(mod.id);
    }
    // Two that make the same change each seem to make none.
    if (ids.empty()) std::ranges::transform(stack.mods, std::back_inserter(ids), &Mod::id);
    // So that the order in which they were switched on parts no records.
    std::ranges::sort(ids);
    stack.records = fmt::format("{}", fmt::join(ids, " / "));
}

}  // namespace turncoat

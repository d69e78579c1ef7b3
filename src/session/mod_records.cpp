#include "session/mod_records.hpp"

#include <algorithm>

#include "content/mods/mod_stack.hpp"
#include "core/file.hpp"
#include "session/player_files.hpp"

namespace turncoat {
namespace {

void move_records(PlayerFiles& player, const std::string& from, const std::string& to) {
    if (from == to) return;
    player.scores.move(from, to);
    player.progress.move(from, to);
    player.suspended.move(from, to);
}

bool has_other_name(const PlayerFiles& player, const std::string& id, const std::string& name) {
    return std::ranges::any_of(find_mods(player.mods_folder), [&](const std::filesystem::path& path) {
        const std::optional<Mod> mod = peek_at_mod(path);
        return mod && mod->id == id && mod->name != name;
    });
}

// A mod with no id goes by its title, which an update may change. So the title is noted by the name of the file.
void follow_title(PlayerFiles& player, const Mod& mod) {
    Options options = player.settings.options();
    const std::string start = mod.name + '/';
    const auto noted =
        std::ranges::find_if(options.mod_titles, [&](const auto& entry) { return entry.starts_with(start); });
    if (noted != options.mod_titles.end()) {
        const std::string before = std::string(title_prefix) + noted->substr(start.size());
        // If that mod is still here under another name, this is a different one that has taken its old name.
        if (before != mod.id && !has_other_name(player, before, mod.name)) move_records(player, before, mod.id);
        options.mod_titles.erase(noted);
    }
    if (mod.id.starts_with(title_prefix)) options.mod_titles.push_back(start + mod.title);
    std::ranges::sort(options.mod_titles);
    player.settings.set(options);
}

}  // namespace

std::vector<std::filesystem::path> remembered_mods(const PlayerFiles& player) {
    std::vector<std::filesystem::path> paths;
    for (const std::string& name : player.settings.options().mods) {
        std::error_code ignored;
        const std::filesystem::path path = player.mods_folder / from_utf8(name);
        if (std::filesystem::exists(path, ignored)) paths.push_back(path);
    }
    return paths;
}

void remember_mods(PlayerFiles& player, std::span<const std::filesystem::path> mods) {
    Options options = player.settings.options();
    options.mods.clear();
    for (const std::filesystem::path& path : mods) {
        std::error_code ignored;
        const bool at_home = path.parent_path() == player.mods_folder;
        options.mods.push_back(to_utf8(at_home ? path.filename() : std::filesystem::absolute(path, ignored)));
    }
    player.settings.set(options);
}

// Only for a mod that is alone. Among others it may seem to change nothing, because they undo what it does.
void migrate_records(PlayerFiles& player, const ModStack& stack) {
    if (stack.mods.size() != 1) return;
    const Mod& mod = stack.mods.front();
    move_records(player, mod.name, stack.records);
    if (!stack.records.empty()) follow_title(player, mod);
}

}  // namespace turncoat

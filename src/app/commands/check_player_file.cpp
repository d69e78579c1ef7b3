// `turncoat check` for the files in the player's folder.
#include "app/commands/commands.hpp"

#include "content/mods/mod.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"
#include "platform/input/rebinding.hpp"
#include "profile/progress.hpp"
#include "profile/save_file.hpp"
#include "profile/score.hpp"
#include "profile/settings_format.hpp"

namespace turncoat {
namespace {

bool is_named_after(const std::filesystem::path& path, std::string_view name) {
    return lower_case(to_utf8(path.filename())).starts_with(name);
}

}  // namespace

bool is_player_file(const std::filesystem::path& path) {
    const auto named = [&path](std::string_view name) { return is_named_after(path, name); };
    return (named("settings.toml") || named("scores.toml") || named("progress.toml")) && !mod_folder_of(path);
}

std::vector<Diagnostic> check_player_file(const std::filesystem::path& path) {
    const std::string file = to_utf8(path);
    std::vector<Diagnostic> diagnostics;
    try {
        const std::string bytes = read_plain_file(path);
        if (is_named_after(path, "scores.toml")) {
            SaveFile::strict(scores_version, read_scores).verify(bytes, file);
        } else if (is_named_after(path, "progress.toml")) {
            SaveFile::strict(progress_version, read_progress).verify(bytes, file);
        } else {
            settings_format().verify(bytes, file);
            const StoredSettings settings = read_settings(bytes, file);
            for (const std::string& message : settings.mistakes) diagnostics.push_back({message});
            for (const std::string& message : mistakes_in(settings.options.controls)) diagnostics.push_back({message});
        }
    } catch (const Error& error) {
        diagnostics.push_back({error.what()});
    }
    return diagnostics;
}

}  // namespace turncoat

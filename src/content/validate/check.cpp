#include "content/validate/check.hpp"

#include <algorithm>

#include "content/content.hpp"
#include "content/limits.hpp"
#include "content/mods/mod.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/validate/validator.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

// The game's own assets are checked alone, or the installed ones would hide whatever they lack.
Files in_context(const Mod& mod, const Files& base) {
    const bool whole_game = !mod.files.exists(manifest_path) && mod.files.exists("screens/title.tmx") &&
                            mod.files.exists("rules.toml") && mod.files.exists("modes.toml");
    return whole_game ? mod.files : base.with(mod.files);
}

std::vector<Problem> check_mod(const fs::path& path, const Files& base, Problems& problems) {
    const Mod mod = open_mod(path, &problems);
    std::vector<std::string> paths = mod.files.list("", "");

    // A mod inside another, such as the starter among the game's assets, is no part of it.
    std::vector<std::string> apart{std::string(workings_folder)};
    for (const std::string& file : paths) {
        if (file.ends_with(std::string("/") + manifest_path)) apart.push_back(folder_of(file) + '/');
    }
    for (const std::string& folder : apart) {
        std::erase_if(paths, [&folder](const std::string& file) { return file.starts_with(folder); });
    }

    Inspector inspector(in_context(mod, base), problems);
    inspector.check_mode_of(mod);
    inspector.check_names(paths);
    for (const std::string& file : paths) inspector.check_file(file);
    // A faultless file can still break the game's own, as a tileset does that lacks a tile which a screen uses.
    if (problems.failures() == 0) attempt(&problems, [&] { const Content loaded(in_context(mod, base)); });
    return problems.sorted();
}

// Reports on one file, and on those whose names are written in it.
std::vector<Problem> check_one(Inspector& inspector, const Files& files, const std::string& path, Problems& problems) {
    const std::string text = decode_file(files.read(path));
    const auto named_in_it = [&text](std::string_view other) {
        return text.find(other.substr(other.rfind('/') + 1)) != std::string::npos;
    };
    inspector.check_file(path, Inspector::Asked::by_name);
    for (const std::string& other : inspector.files_in_use()) {
        if (named_in_it(other) && files.exists(other)) inspector.check_file(other);
    }
    std::vector<Problem> found = problems.sorted();
    const std::string own = files.describe(path);
    std::erase_if(found, [&](const Problem& problem) { return problem.file() != own && !named_in_it(problem.file()); });
    return found;
}

std::vector<Problem> check_member(const fs::path& file, const fs::path& folder, const Files& base, Problems& problems) {
    const Mod mod = open_mod(folder, &problems);
    const Files files = in_context(mod, base);
    Inspector inspector(files, problems);
    inspector.check_mode_of(mod);
    std::error_code ignored;
    const auto whole = [&](const fs::path& path) { return fs::absolute(path, ignored).lexically_normal(); };
    return check_one(inspector, files, normal_name(to_utf8(whole(file).lexically_relative(whole(folder)))), problems);
}

// Where a TOML file would have to be for the game to read it.
std::string place_for(const std::string& name, const fs::path& folder) {
    if (std::ranges::find(top_files, name) != top_files.end()) return name;
    // A hull can be called anything, so only the folder tells a translation from one.
    return name == "en.toml" || folder == "strings" ? "strings/" + name : "ships/" + name;
}

std::vector<Problem> check_stray(const fs::path& file, const Files& base, Problems& problems) {
    std::string path = normal_name(to_utf8(file.filename()));
    const std::string extension = lower_case(to_utf8(file.extension()));
    // A map brings its tilesets and images with it.
    const bool from_tiled = extension == ".tmx" || extension == ".tsx" || extension == ".tx";
    if (extension == ".toml") path = place_for(path, file.parent_path().filename());
    const Files files = base.with(from_tiled ? Files::confined(file.has_parent_path() ? file.parent_path() : ".")
                                             : Files("", {{path, read_plain_file(file)}}, {{path, to_utf8(file)}}));
    Inspector inspector(files, problems);
    return check_one(inspector, files, path, problems);
}

std::vector<Problem> check_anything(const fs::path& path, const Files& base, Problems& problems) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || lower_case(to_utf8(path.extension())) == ".zip" ||
        looks_like_zip(read_file(path, content_limits::mod_bytes))) {
        return check_mod(path, base, problems);
    }
    const std::optional<fs::path> folder = mod_folder_of(path);
    return folder ? check_member(path, *folder, base, problems) : check_stray(path, base, problems);
}

}  // namespace

std::vector<Problem> check_content(const fs::path& path, const Files& base) {
    Problems problems;
    try {
        return check_anything(path, base, problems);
    } catch (const Error& error) {
        problems.add(error);
        return problems.sorted();
    }
}

}  // namespace turncoat

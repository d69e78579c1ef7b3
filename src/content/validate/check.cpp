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
Vfs in_context(const Mod& mod, const Vfs& base) {
    const bool whole_game = !mod.files.exists(manifest_path) && mod.files.exists("screens/title.tmx") &&
                            mod.files.exists("rules.toml") && mod.files.exists("modes.toml");
    return whole_game ? mod.files : base.with(mod.files);
}

std::vector<Diagnostic> check_mod(const fs::path& path, const Vfs& base, const Decoders& decoders,
                                  Diagnostics& diagnostics) {
    const Mod mod = open_mod(path, &diagnostics);
    std::vector<std::string> paths = mod.files.list("", "");

    // A mod inside another, such as the starter among the game's assets, is no part of it.
    std::vector<std::string> apart{std::string(workings_folder)};
    for (const std::string& file : paths) {
        if (file.ends_with(std::string("/") + manifest_path)) apart.push_back(folder_of(file) + '/');
    }
    for (const std::string& folder : apart) {
        std::erase_if(paths, [&folder](const std::string& file) { return file.starts_with(folder); });
    }

    Validator validator(in_context(mod, base), decoders, diagnostics);
    validator.check_mode_of(mod);
    validator.check_names(paths);
    for (const std::string& file : paths) validator.check_file(file);
    // A faultless file can still break the game's own, as a tileset does that lacks a tile which a screen uses.
    if (diagnostics.failures() == 0) try_collect(&diagnostics, [&] { const Content loaded(in_context(mod, base)); });
    return diagnostics.sorted();
}

// Reports on one file, and on those whose names are written in it.
std::vector<Diagnostic> check_one(Validator& validator, const Vfs& files, const std::string& path,
                                  Diagnostics& diagnostics) {
    const std::string text = decode_file(files.read(path));
    const auto named_in_it = [&text](std::string_view other) {
        return text.find(other.substr(other.rfind('/') + 1)) != std::string::npos;
    };
    validator.check_file(path, Validator::Asked::by_name);
    for (const std::string& other : validator.files_in_use()) {
        if (named_in_it(other) && files.exists(other)) validator.check_file(other);
    }
    std::vector<Diagnostic> found = diagnostics.sorted();
    const std::string own = files.describe(path);
    std::erase_if(found,
                  [&](const Diagnostic& problem) { return problem.file() != own && !named_in_it(problem.file()); });
    return found;
}

std::vector<Diagnostic> check_member(const fs::path& file, const fs::path& folder, const Vfs& base,
                                     const Decoders& decoders, Diagnostics& diagnostics) {
    const Mod mod = open_mod(folder, &diagnostics);
    const Vfs files = in_context(mod, base);
    Validator validator(files, decoders, diagnostics);
    validator.check_mode_of(mod);
    std::error_code ignored;
    const auto whole = [&](const fs::path& path) { return fs::absolute(path, ignored).lexically_normal(); };
    return check_one(validator, files, normal_name(to_utf8(whole(file).lexically_relative(whole(folder)))),
                     diagnostics);
}

// Where a TOML file would have to be for the game to read it.
std::string place_for(const std::string& name, const fs::path& folder) {
    if (std::ranges::find(top_files, name) != top_files.end()) return name;
    // A hull can be called anything, so only the folder tells a translation from one.
    return name == "en.toml" || folder == "strings" ? "strings/" + name : "ships/" + name;
}

std::vector<Diagnostic> check_stray(const fs::path& file, const Vfs& base, const Decoders& decoders,
                                    Diagnostics& diagnostics) {
    std::string path = normal_name(to_utf8(file.filename()));
    const std::string extension = lower_case(to_utf8(file.extension()));
    // A map brings its tilesets and images with it.
    const bool from_tiled = extension == ".tmx" || extension == ".tsx" || extension == ".tx";
    if (extension == ".toml") path = place_for(path, file.parent_path().filename());
    const Vfs files = base.with(from_tiled ? Vfs::confined(file.has_parent_path() ? file.parent_path() : ".")
                                           : Vfs("", {{path, read_plain_file(file)}}, {{path, to_utf8(file)}}));
    Validator validator(files, decoders, diagnostics);
    return check_one(validator, files, path, diagnostics);
}

std::vector<Diagnostic> check_anything(const fs::path& path, const Vfs& base, const Decoders& decoders,
                                       Diagnostics& diagnostics) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || lower_case(to_utf8(path.extension())) == ".zip" ||
        looks_like_zip(read_file(path, content_limits::mod_bytes))) {
        return check_mod(path, base, decoders, diagnostics);
    }
    const std::optional<fs::path> folder = mod_folder_of(path);
    return folder ? check_member(path, *folder, base, decoders, diagnostics)
                  : check_stray(path, base, decoders, diagnostics);
}

}  // namespace

std::vector<Diagnostic> check_content(const fs::path& path, const Vfs& base, const Decoders& decoders) {
    Diagnostics diagnostics;
    try {
        return check_anything(path, base, decoders, diagnostics);
    } catch (const Error& error) {
        diagnostics.add(error);
        return diagnostics.sorted();
    }
}

}  // namespace turncoat

#include "content/mods/mod.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "content/files/folder.hpp"
#include "content/limits.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/parse/table_reader.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

// In any letter case, so that `check` gets the chance to say what is wrong with it.
bool is_content_path(std::string_view path) {
    const std::string name = lower_case(path);
    return std::ranges::find(top_files, name) != top_files.end() ||
           std::ranges::any_of(top_folders, [&name](std::string_view folder) { return name.starts_with(folder); });
}

bool looks_like_mod(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const std::string name = to_utf8(entry->path().filename());
        if (is_content_path(name) || is_content_path(name + '/')) return true;
    }
    return false;
}

[[noreturn]] void fail_not_a_mod(const std::string& file) {
    throw Error({file}, "is not a mod: it has no mod.toml, and none of a mod's files or folders, such as ships/");
}

// Zipping a folder puts its name before every path. The result is "", or ends in a slash.
std::string top_of(const Archive& archive, const std::string& file) {
    std::pair best_rank{true, std::numeric_limits<std::size_t>::max()};  // Manifests first, and then by depth.
    std::vector<std::string_view> best;
    for (const auto& [path, bytes] : archive) {
        for (std::size_t start = 0, depth = 0; depth == 0 || start > 0; start = path.find('/', start) + 1, ++depth) {
            const std::string_view rest = std::string_view(path).substr(start);
            const std::pair rank{rest != manifest_path, depth};
            if (rank > best_rank || !is_content_path(rest)) continue;
            if (std::exchange(best_rank, rank) != rank) best.clear();
            best.emplace_back(path.data(), start);
        }
    }
    if (best.empty()) fail_not_a_mod(file);
    if (best.front() != best.back()) {
        throw Error({file}, fmt::format("holds both {} and {}; zip one mod at a time", best.front(), best.back()));
    }
    return std::string(best.front());
}

using PathFilter = std::function<bool(std::string_view)>;

Vfs unpack(std::string_view bytes, const std::string& file, const PathFilter& wanted) {
    Archive zipped = read_zip(bytes, file, {content_limits::mod_files, content_limits::mod_bytes}, wanted);
    std::erase_if(zipped, [](const auto& entry) { return is_ignored_file(entry.first); });
    const std::string top = top_of(zipped, file);
    Archive inside;
    for (auto& [path, contents] : zipped) {
        if (path.starts_with(top)) inside[path.substr(top.size())] = std::move(contents);
    }
    return {file + '/' + top, std::move(inside)};
}

Vfs files_of(const fs::path& path, const std::string& name, const PathFilter& wanted = {}) {
    const std::string file = to_utf8(path);
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        const fs::path root = mod_root(path);
        if (!looks_like_mod(root)) fail_not_a_mod(file);
        return Vfs::confined(root);
    }
    const std::string extension = lower_case(to_utf8(path.extension()));
    std::string bytes = read_plain_file(path, content_limits::mod_bytes);
    if (looks_like_zip(bytes) || extension == ".zip") return unpack(bytes, file, wanted);
    if (extension == ".xml" || extension == ".bulletml" || bytes.find("<bulletml") != std::string::npos) {
        return pattern_mod(std::move(bytes), file, name);
    }
    throw Error({file}, "is not a mod: that is a folder, a zip or a BulletML file");
}

void read_manifest(Mod& mod, Diagnostics* diagnostics) {
    ConfigValue file = parse_versioned(mod.files.read(manifest_path), mod.files.describe(manifest_path));
    file.report_to(diagnostics);
    TableReader fields(file);
    fields.maybe("title", [&mod](const ConfigValue& title) {
        if (title.as_text().empty()) return;
        mod.title = title.text;
        mod.id = std::string(title_prefix) + title.text;
    });
    fields.maybe("id", [&mod](const ConfigValue& id) {
        if (id.as_text().empty()) id.fail("'id' must not be empty");
        mod.id = std::string(id_prefix) + id.text;
    });
    fields.maybe("mode", [&mod](const ConfigValue& mode) {
        mod.mode = mode.as_text();
        mod.mode_where = mode.where;
    });
    fields.maybe("author", [&mod](const ConfigValue& author) { mod.author = author.as_text(); });
    fields.maybe("description", [&mod](const ConfigValue& words) { mod.description = words.as_text(); });
    for (const char* key : {"licence", "license"}) fields.maybe(key, &ConfigValue::as_text);
    fields.done();
}

std::string first_mode_with_stages(const Vfs& files) {
    // A mistake in the file is reported when it is loaded.
    Diagnostics ignored;
    ConfigValue modes;
    try_collect(&ignored, [&] { modes = parse_toml(files.read("modes.toml"), ""); });
    for (const ConfigValue& mode : modes.items) {
        if (std::ranges::find(mode.items, "stages", &ConfigValue::key) != mode.items.end()) return mode.key;
    }
    return "";
}

}  // namespace

std::string mod_name(const fs::path& path) {
    std::error_code ignored;
    fs::path whole = fs::absolute(path, ignored).lexically_normal();
    if (!whole.has_filename()) whole = whole.parent_path();
    const bool is_file = fs::is_regular_file(whole, ignored);
    const std::string name = normal_name(to_utf8(is_file ? whole.stem() : whole.filename()));
    return name.empty() ? "mod" : name;
}

Mod open_mod(const fs::path& path, Diagnostics* diagnostics) {
    const std::string name = mod_name(path);
    Mod mod{name, name, name, path, files_of(path, name)};
    if (mod.files.exists(manifest_path)) try_collect(diagnostics, [&] { read_manifest(mod, diagnostics); });
    if (mod.mode.empty()) mod.mode = first_mode_with_stages(mod.files);
    return mod;
}

std::optional<Mod> peek_at_mod(const fs::path& path) {
    const std::string name = mod_name(path);
    try {
        const auto is_manifest = [](std::string_view member) { return member.ends_with(manifest_path); };
        Mod mod{name, name, name, path, files_of(path, name, is_manifest)};
        read_manifest(mod, nullptr);
        return mod;
    } catch (const Error&) {
        return std::nullopt;
    }
}

fs::path mod_root(const fs::path& folder) {
    constexpr int most_wrappings = 3;
    fs::path root = folder;
    for (int depth = 0; depth < most_wrappings && !looks_like_mod(root); ++depth) {
        std::vector<fs::path> inside;
        std::error_code error;
        for (fs::directory_iterator entry(root, error);
             !error && entry != fs::directory_iterator() && inside.size() < 2; entry.increment(error)) {
            std::error_code ignored;
            if (fs::is_directory(entry->symlink_status(ignored)) && !is_ignored_file(to_utf8(entry->path().filename())))
                inside.push_back(entry->path());
        }
        if (inside.size() != 1) break;
        root = inside.front();
    }
    return looks_like_mod(root) ? root : folder;
}

void check_mode(const Mod& mod, const Definitions& definitions) {
    if (mod.mode.empty() || find_named(definitions.modes, mod.mode)) return;
    throw Error(mod.mode_where, unknown("mode", mod.mode, names_of(definitions.modes)));
}

std::vector<fs::path> find_mods(const fs::path& folder) {
    std::vector<fs::path> mods;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string extension = lower_case(to_utf8(path.extension()));
        const bool named_like_one = extension == ".zip" || extension == ".xml" || extension == ".bulletml";
        if (!is_ignored_file(to_utf8(path.filename())) && (named_like_one || looks_like_mod(mod_root(path))))
            mods.push_back(path);
    }
    std::ranges::sort(mods);
    return mods;
}

std::optional<fs::path> mod_folder_of(const fs::path& file) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(file, ignored).lexically_normal();
    for (fs::path folder = whole.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        const auto has = [&](std::string_view name) { return fs::exists(folder / name, ignored); };
        // A folder that merely holds a patterns/ or a sprites/ could be anyone's.
        const bool signed_as_one = std::ranges::any_of(top_files, has) || has("ships") || has("stages");
        const bool in_its_place = is_content_path(to_utf8(whole.lexically_relative(folder)));
        if (!has(manifest_path) && !(has("rules.toml") && has("modes.toml")) && !(signed_as_one && in_its_place))
            continue;
        return file.is_absolute() ? folder : folder.lexically_proximate(fs::current_path(ignored));
    }
    return std::nullopt;
}

}  // namespace turncoat

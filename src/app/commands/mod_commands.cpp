// `turncoat new`, `check` and `pack`.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "app/commands/commands.hpp"
#include "app/commands/output_file.hpp"
#include "content/mods/mod.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/validate/check.hpp"
#include "core/file.hpp"
#include "core/text.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_folder = "starter";
constexpr std::string_view starter_title = "\"Starter\"";

std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void write_new_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) throw Error({to_utf8(path.parent_path())}, "cannot be made: " + error.message());
    write_file(path, bytes);
}

Archive shipped_files(const PackCommand& command) {
    const Vfs files = Vfs::confined(command.folder);
    Archive archive;
    std::size_t bytes = 0;
    for (const std::string& path : files.list("", "")) {
        // The game reads no zip inside a mod, and this one may be the last packing of it.
        std::error_code ignored;
        const bool is_pack =
            path.ends_with(".zip") || fs::equivalent(command.folder / from_utf8(path), command.zip, ignored);
        if (is_pack || path.starts_with(workings_folder)) continue;
        bytes += archive.emplace(path, files.read(path)).first->second.size();
        if (bytes > content_limits::mod_bytes) {
            throw Error({to_utf8(command.folder)},
                        fmt::format("is too large: the limit for a zip is {} MiB", content_limits::mod_bytes >> 20U));
        }
    }
    return archive;
}

}  // namespace

void start_mod(const NewCommand& command, const Vfs& base, std::ostream& out) {
    const std::string folder = to_utf8(command.folder);
    std::error_code ignored;
    if (fs::exists(command.folder, ignored) &&
        !(fs::is_directory(command.folder, ignored) && fs::is_empty(command.folder, ignored))) {
        throw Error({folder}, "is there already; name a folder that is new or empty");
    }
    const std::vector<std::string> paths = base.list(starter_folder, "");
    if (paths.empty()) throw Error({base.describe(starter_folder)}, "is missing");

    for (const std::string& path : paths) {
        const std::string name = path.substr(starter_folder.size() + 1);
        std::string bytes = base.read(path);
        if (const std::size_t title = bytes.find(starter_title); name == manifest_path && title != std::string::npos) {
            bytes.replace(title, starter_title.size(), toml_string(mod_name(command.folder)));
        }
        write_new_file(command.folder / from_utf8(name), bytes);
    }
    out << fmt::format("Made {0}. Play it with: turncoat --mod \"{0}\"\n", folder);
}

bool check(const CheckCommand& command, const Vfs& base, std::ostream& out, std::ostream& err) {
    const std::vector<Diagnostic> diagnostics =
        is_player_file(command.path) ? check_player_file(command.path) : check_content(command.path, base);
    for (const Diagnostic& problem : diagnostics) err << problem.message << '\n';
    const std::ptrdiff_t errors = std::ranges::count_if(diagnostics, &Diagnostic::is_error);
    const std::ptrdiff_t warnings = std::ssize(diagnostics) - errors;
    out << (diagnostics.empty() ? "No problems" : counted(errors, "error") + " and " + counted(warnings, "warning"))
        << " in " << to_utf8(command.path) << '\n';
    return errors == 0;
}

bool pack(const PackCommand& command, const Vfs& base, std::ostream& out, std::ostream& err) {
    std::error_code ignored;
    if (!fs::is_directory(command.folder, ignored)) throw Error({to_utf8(command.folder)}, "is not a folder");
    check_output(command.zip, OutputKind::mod_zip);
    if (!check({command.folder}, base, out, err)) return false;

    const Archive archive = shipped_files(command);
    write_file(command.zip, write_zip(archive));
    out << fmt::format("Packed {} into {}\n", counted(std::ssize(archive), "file"), to_utf8(command.zip));
    return true;
}

}  // namespace turncoat

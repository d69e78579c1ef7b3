// `turncoat new`, `templates`, `check` and `pack`.
#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <random>

#include "app/commands/commands.hpp"
#include "app/commands/output_file.hpp"
#include "content/mods/mod.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/mods/mod_stack.hpp"
#include "content/mods/tiled_templates.hpp"
#include "content/validate/check.hpp"
#include "core/file.hpp"
#include "core/text.hpp"
#include "platform/media_trial.hpp"
#include "replay/replay_file.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view starter_folder = "starter";
constexpr std::string_view starter_title = "\"Starter\"";
constexpr std::string_view starter_mode = "\"patrol\"";
constexpr std::string_view starter_id = "\"starter\"";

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
    const fs::path root = mod_root(command.folder);
    const Vfs files = Vfs::confined(root);
    Archive archive;
    std::size_t bytes = 0;
    for (const std::string& path : files.list("", "")) {
        // The game reads no zip inside a mod, and this one may be the last packing of it.
        std::error_code ignored;
        const bool is_pack = path.ends_with(".zip") || fs::equivalent(root / from_utf8(path), command.zip, ignored);
        if (is_pack || path.starts_with(workings_folder)) continue;
        bytes += archive.emplace(path, files.read(path)).first->second.size();
        if (bytes > content_limits::mod_bytes) {
            throw Error({to_utf8(command.folder)},
                        fmt::format("is too large: the limit for a zip is {} MiB", content_limits::mod_bytes >> 20U));
        }
    }
    return archive;
}

// Two people may well give their mods the same name, so the id is made up. The mode is named after the mod, or it would
// merge with that of every other mod that began here.
std::string with_identity(std::string text, const std::string& name) {
    const std::string id = fmt::format("{}-{:08x}", name, std::random_device()());
    for (const auto& [sample, value] :
         {std::pair{starter_title, name}, {starter_id, id}, {starter_mode, name + "-patrol"}}) {
        const std::size_t place = text.find(sample);
        if (place != std::string::npos) text.replace(place, sample.size(), toml_string(value));
    }
    return text;
}

struct TemplateCount {
    std::ptrdiff_t written = 0;
    std::vector<std::string> left_alone;
};

TemplateCount refresh_templates(const fs::path& folder, const Vfs& base) {
    const ModStack stack = ModStack::open(std::span(&folder, 1));
    const Vfs& mod = stack.mods.front().files;
    TemplateCount count;
    for (const auto& [path, bytes] : tiled_templates(stack.load(base))) {
        const std::string stored = mod.exists(path) ? mod.read(path) : bytes;
        if (stored != bytes && stored.find(template_signature) == std::string::npos) {
            count.left_alone.push_back(mod.describe(path));
            continue;
        }
        write_new_file(mod_root(folder) / from_utf8(path), bytes);
        if (path.ends_with(".tx")) ++count.written;
    }
    return count;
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
        if (name.ends_with(".toml")) bytes = with_identity(bytes, mod_name(command.folder));
        write_new_file(command.folder / from_utf8(name), bytes);
    }
    refresh_templates(command.folder, base);
    out << fmt::format("Made {0}. Play it with: turncoat --mod \"{0}\"\n", folder);
}

void write_templates(const TemplatesCommand& command, const Vfs& base, std::ostream& out) {
    std::error_code ignored;
    if (!fs::is_directory(command.folder, ignored)) throw Error({to_utf8(command.folder)}, "is not a folder");
    const TemplateCount count = refresh_templates(command.folder, base);
    for (const std::string& file : count.left_alone) out << fmt::format("Left {} as you have it\n", file);
    out << fmt::format("Wrote {} in {}\n", counted(count.written, "template"),
                       to_utf8(mod_root(command.folder) / "templates"));
}

bool check(const CheckCommand& command, const Vfs& base, std::ostream& out, std::ostream& err) {
    if (is_replay_file(command.path))
        throw Error({to_utf8(command.path)}, "is a replay; check it with turncoat verify");
    const Vfs beneath = command.mods.empty() ? base : ModStack::open(command.mods).load(base).files;
    const std::vector<Diagnostic> diagnostics =
        is_player_file(command.path)
            ? check_player_file(command.path)
            : check_content(command.path, beneath, {try_image, try_sound, try_music, try_font, letters_missing_from});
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
    if (!check({command.folder, command.mods}, base, out, err)) return false;

    const Archive archive = shipped_files(command);
    write_file(command.zip, write_zip(archive));
    out << fmt::format("Packed {} into {}\n", counted(std::ssize(archive), "file"), to_utf8(command.zip));
    return true;
}

}  // namespace turncoat

#include "content/validate/validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/content.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/parse/xml.hpp"
#include "content/validate/media.hpp"
#include "content/validate/pattern_dry_run.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

// Wherever the game looks for files by itself, it looks in lower case.
std::string as_the_game_spells(const std::string& path) {
    std::string lower = lower_case(path);
    if (lower == strings_path || std::ranges::find(top_files, lower) != top_files.end()) return lower;
    for (const auto& [folder, suffix] :
         {std::pair<std::string, std::string>{"ships/", ".toml"}, {"stages/", ".tmx"}, {"screens/", ".tmx"}}) {
        if (!lower.starts_with(folder) || !lower.ends_with(suffix)) continue;
        return fmt::format("{}{}{}", folder, path.substr(folder.size(), path.size() - folder.size() - suffix.size()),
                           suffix);
    }
    return path;
}

}  // namespace

Validator::Validator(Vfs files, Diagnostics& diagnostics)
    : files_(std::move(files)),
      diagnostics_(diagnostics),
      loader_(files_, definitions_, &diagnostics),
      strings_(files_, english, &diagnostics) {
    read_gameplay(loader_);
    for (const ImageUse& image : loader_.images) try_collect(&diagnostics_, [&] { require_image(files_, image); });
    if (strings_.whole()) check_titles(definitions_, files_, strings_, &diagnostics_);
}

void Validator::check_mode_of(const Mod& mod) {
    if (loader_.knows_every_mode) try_collect(&diagnostics_, [&] { check_mode(mod, definitions_); });
}

void Validator::check_names(std::span<const std::string> paths) {
    std::map<std::string, std::string> by_folded_name;
    if (files_.modded()) {
        for (const std::string& path : files_.layers().front().list("", "")) by_folded_name[lower_case(path)] = path;
    }
    for (const std::string& path : paths) {
        const std::string& first = by_folded_name.try_emplace(lower_case(path), path).first->second;
        const Location where{files_.describe(path)};
        if (const std::string wanted = as_the_game_spells(path); wanted != path) {
            diagnostics_.add(where, fmt::format("must be named {}, in that letter case", wanted));
        } else if (first != path) {
            diagnostics_.add(where,
                             fmt::format("differs only in letter case from {}, and Windows and macOS cannot tell "
                                         "the two apart",
                                         files_.describe(first)));
        } else if (path.find_first_of("<>:\"|?*\\") != std::string::npos) {
            diagnostics_.add(where, "has one of < > : \" | ? * \\ in its name, which Windows does not allow");
        }
    }
}

void Validator::check_file(const std::string& path, Asked asked) {
    try_collect(&diagnostics_, [&] { check_by_kind(path, asked); });
}

std::set<std::string> Validator::files_in_use() const {
    std::set<std::string> paths;
    for (const auto& [path, bytes] : loader_.sources) paths.insert(path);
    for (const ImageUse& image : loader_.images) paths.insert(image.path);
    return paths;
}

void Validator::check_by_kind(const std::string& path, Asked asked) {
    const std::string bytes = files_.read(path);
    const std::string file = files_.describe(path);
    const auto is = [name = lower_case(path)](std::string_view suffix) { return name.ends_with(suffix); };

    if (is_image(path)) try_collect(&diagnostics_, [&] { check_image_size(bytes, file); });
    if (is(".png")) {
        check_png(bytes, file);
    } else if (is(".svg")) {
        check_svg(bytes, file, diagnostics_);
    } else if (is(".wav") || is(".ogg")) {
        check_sound(bytes, file);
    } else if (is_translation(path)) {
        check_translation(files_, path, strings_, diagnostics_);
    } else if (is(".toml")) {
        check_toml(path);
    } else if (is(".tmx")) {
        check_map(path);
    } else if (is(".tsx") || is(".tx")) {
        check_images_in(path);
    } else if (is(".xml") || is(".bulletml") || loader_.sources.contains(path)) {
        check_pattern(path);
    } else if (asked == Asked::by_name) {
        throw Error({file},
                    "is not a kind of file that the game reads: .toml, .xml, .tmx, .tsx, .tx, .svg, .png, "
                    ".wav, .ogg or .zip");
    }
}

// Those that the game reads have been read by now.
void Validator::check_toml(const std::string& path) {
    const std::string name = as_the_game_spells(path);
    const bool has_a_use =
        name == strings_path || name.starts_with("ships/") || std::ranges::find(top_files, name) != top_files.end();
    if (has_a_use) return;

    const std::string file = files_.describe(path);
    parse_toml(files_.read(path), file);
    const std::span names(top_files);  // Only some libraries' arrays have pointers for iterators.
    const auto meant = std::ranges::find_if(names, [&](auto known) { return resembles(path, known); });
    diagnostics_.warn({file}, meant == names.end()
                                  ? "nothing reads this file; a hull belongs in ships/"
                                  : fmt::format("nothing reads this file; is it meant to be {}?", *meant));
}

void Validator::check_pattern(const std::string& path) {
    step_preview(*loader_.pattern_at(path));
}

void Validator::check_map(const std::string& path) {
    // Making a layout stops at the first image that is missing, so they are all looked for first.
    check_images_in(path);

    tiled::Map map = tiled::read_map(files_, path);
    report_to(&diagnostics_, map.root);
    const bool is_screen = path.starts_with("screens/");
    const bool is_stage = path.starts_with("stages/") || TableReader(map.root.properties).find("scroll") != nullptr;
    if (is_screen) refuse_spawns(map.root, &diagnostics_);
    if (is_stage && !is_screen && !loader_.sources.contains(path)) {
        try_collect(&diagnostics_, [&] { read_stage(loader_, path); });
        if (path.starts_with("stages/") && loader_.knows_every_mode) {
            diagnostics_.warn({files_.describe(path)}, "no mode in modes.toml plays this stage");
        }
    }
    if ((is_screen || is_stage) && strings_.whole()) make_layout(map, files_, strings_);
}

void Validator::check_images_in(const std::string& path) {
    const XmlDocument xml(files_.read(path), files_.describe(path));
    for (const pugi::xpath_node& image : xml.root().select_nodes("//image[@source != '']")) {
        const Location where = xml.locate(image.node());
        try_collect(&diagnostics_, [&] {
            files_.require(Vfs::locate(folder_of(path), image.node().attribute("source").value(), where), where);
        });
    }
}

}  // namespace turncoat

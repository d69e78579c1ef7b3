#include "content/validate/validator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/content.hpp"
#include "content/mods/mod_layout.hpp"
#include "content/parse/xml.hpp"
#include "content/validate/map_checks.hpp"
#include "content/validate/media.hpp"
#include "content/validate/pattern_dry_run.hpp"
#include "content/validate/string_checks.hpp"
#include "content/validate/translation_checks.hpp"
#include "core/encoding.hpp"
#include "core/image_header.hpp"

namespace turncoat {
namespace {

// Wherever the game looks for files by itself, it looks in lower case.
std::string as_the_game_spells(const std::string& path) {
    std::string lower = lower_case(path);
    if (lower == strings_path || std::ranges::find(top_files, lower) != top_files.end()) return lower;
    for (const auto& [folder, suffix] : {std::pair<std::string, std::string>{"ships/", ".toml"},
                                         {"stages/", ".tmx"},
                                         {"screens/", ".tmx"},
                                         {"music/", ".ogg"}}) {
        if (!lower.starts_with(folder) || !lower.ends_with(suffix)) continue;
        return fmt::format("{}{}{}", folder, path.substr(folder.size(), path.size() - folder.size() - suffix.size()),
                           suffix);
    }
    return path;
}

}  // namespace

Validator::Validator(Vfs files, const Decoders& decoders, Diagnostics& diagnostics)
    : files_(std::move(files)),
      decoders_(decoders),
      diagnostics_(diagnostics),
      loader_(files_, definitions_, &diagnostics),
      strings_(files_, english, &diagnostics) {
    read_gameplay(loader_);
    for (const ImageUse& image : loader_.images) try_collect(&diagnostics_, [&] { require_image(files_, image); });
    for (const ImageUse& sound : loader_.sounds) {
        try_collect(&diagnostics_, [&] {
            files_.require(sound.path, sound.where);
            check_audio(sound.path);
        });
    }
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
    files_.read(path);
    const auto is = [name = lower_case(path)](std::string_view suffix) { return name.ends_with(suffix); };
    if (is_image(path)) {
        check_image(path);
    } else if (is(".wav") || is(".ogg")) {
        check_audio(path);
    } else if (is(".ttf") || is(".otf") || is(".ttc")) {
        check_font(path);
    } else if (is_translation(path)) {
        check_translation(files_, path, strings_, decoders_, diagnostics_);
    } else if (is(".toml")) {
        check_toml(path);
    } else if (is(".tmx")) {
        check_map(path);
    } else if (is(".tsx") || is(".tx")) {
        check_images_in(path);
    } else if (is(".xml") || is(".bulletml") || loader_.sources.contains(path)) {
        check_pattern(path);
    } else {
        check_stray_file(path, asked);
    }
}

void Validator::check_image(const std::string& path) {
    const std::string bytes = files_.read(path);
    const std::string file = files_.describe(path);
    const std::string name = lower_case(path);
    const bool fits = try_collect(&diagnostics_, [&] { check_image_size(bytes, file); });
    if (name.ends_with(".png")) check_png(bytes, file);
    if (name.ends_with(".jpg") || name.ends_with(".jpeg") || jpeg_frame(bytes)) check_jpeg(bytes, file);
    if (name.ends_with(".svg")) check_svg(bytes, file, diagnostics_);
    if (fits) decoders_.image(bytes, file);
}

void Validator::check_audio(const std::string& path) {
    const std::string bytes = files_.read(path);
    const std::string file = files_.describe(path);
    const bool is_music = path.starts_with("music/");
    if (is_music && !lower_case(path).ends_with(".ogg")) {
        check_stray_file(path, Asked::with_the_rest);
        return;
    }
    check_sound(bytes, file);
    if (is_music && loader_.knows_every_mode && !is_played(stem_of(path))) {
        const std::vector<std::string> stages = names_of(definitions_.stages);
        const auto meant =
            std::ranges::find_if(stages, [&](const auto& name) { return resembles(stem_of(path), name); });
        diagnostics_.warn(
            {file}, meant == stages.end()
                        ? "only the music room plays this; name it after a stage or a boss, or in a stage's 'music'"
                        : fmt::format("no stage plays this; is it meant to be {}.ogg?", *meant));
    }
    (is_music ? decoders_.music : decoders_.sound)(bytes, file);
}

bool Validator::is_played(const std::string& track) const {
    const HullKind* hull = find_named(definitions_.hulls, track);
    return std::ranges::count(std::array{"title", "boss", "results", "ending"}, track) > 0 ||
           files_.exists(stage_path(track)) ||
           (hull != nullptr && (hull->boss() || loader_.broken_hulls.contains(hull))) ||
           std::ranges::count(definitions_.stages, track, &StageDef::music) > 0;
}

// Whatever a screen names as a sound, and whatever its file is called.
void Validator::check_sounds_in(const LayoutNode& node) {
    if (node.type == LayoutNode::Type::sound && !files_.shows_through(node.file))
        try_collect(&diagnostics_, [&] { check_audio(node.file); });
    for (const LayoutNode& child : node.children) check_sounds_in(child);
}

void Validator::check_font(const std::string& path) {
    decoders_.font(files_.read(path), files_.describe(path));
    if (files_.modded() && !files_.layers().front().exists(path) && path.find('/') != std::string::npos &&
        !is_language_font(files_, path)) {
        diagnostics_.warn({files_.describe(path)},
                          "nothing reads this font; name it fonts/Play-Regular.ttf, Play-Bold.ttf or Fallback.ttf, or "
                          "after a language");
    }
}

// Windows hides the last part of a name, so people save rules.toml.txt and see rules.toml.
void Validator::check_stray_file(const std::string& path, Asked asked) {
    const Location where{files_.describe(path)};
    const std::string name = lower_case(path);
    const auto ends_in = [](std::string_view text, std::initializer_list<std::string_view> suffixes) {
        return std::ranges::any_of(suffixes, [text](std::string_view suffix) { return text.ends_with(suffix); });
    };
    const std::string shorter = path.substr(0, path.rfind('.'));
    if (ends_in(lower_case(shorter), {".toml", ".xml", ".tmx", ".svg"})) {
        diagnostics_.warn(where, fmt::format("nothing reads this file; is it meant to be {}?", shorter));
    } else if (ends_in(name, {".tmj", ".tsj", ".tj"})) {
        diagnostics_.warn(where, json_advice);
    } else if (ends_in(name, {".mp3", ".flac", ".opus", ".m4a", ".aac", ".aiff", ".mid", ".wma", ".wav"})) {
        diagnostics_.warn(where, "nothing plays this file; export it as Ogg Vorbis");
    } else if (asked == Asked::by_name) {
        throw Error(where,
                    "is not a kind of file that the game reads: .toml, .xml, .tmx, .tsx, .tx, .svg, .png, .jpg, "
                    ".wav, .ogg, .ttf or .zip");
    }
}

// Those that the game reads have been read by now.
void Validator::check_toml(const std::string& path) {
    const std::string name = as_the_game_spells(path);
    if (path == strings_path && files_.modded() && strings_.whole() && diagnostics_.failures() == 0)
        check_mod_strings(files_, definitions_, diagnostics_);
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
    const pattern::Program* program = nullptr;
    const bool sound = try_collect(&diagnostics_, [&] { program = loader_.pattern_at(path); });
    if (program == nullptr) return;
    if (sound && program->tops().empty()) {
        throw Error({files_.describe(path)},
                    "does nothing: it needs an <action> whose label starts with 'top', in lower case");
    }
    dry_run(*program);
}

void Validator::check_map(const std::string& path) {
    // Making a layout stops at the first image that is missing, so they are all looked for first.
    check_images_in(path);

    tiled::Map map = tiled::read_map(files_, path);
    report_to(&diagnostics_, map.root);
    const bool is_screen = path.starts_with("screens/");
    const bool is_stage = path.starts_with("stages/") || TableReader(map.root.properties).find("scroll") != nullptr;
    if (is_screen) refuse_spawns(map.root, &diagnostics_);
    check_blend_modes(map.root, diagnostics_);
    if (is_stage && !is_screen)
        try_collect(&diagnostics_, [&] { check_spawn_objects(map, definitions_, diagnostics_); });
    if (is_stage && !is_screen && !loader_.stages_in_modes.contains(path)) {
        try_collect(&diagnostics_, [&] { read_stage(loader_, path); });
        if (path.starts_with("stages/") && loader_.knows_every_mode) {
            diagnostics_.warn({files_.describe(path)}, "no mode in modes.toml plays this stage");
        }
    }
    if ((is_screen || is_stage) && strings_.whole()) check_sounds_in(make_layout(map, files_, strings_).root);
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

// What `turncoat preview` shows for each kind of file.
#include "app/window/content_source.hpp"
#include "content/tiled/tiled.hpp"
#include "content/validate/media.hpp"
#include "core/encoding.hpp"
#include "core/file.hpp"
#include "scenes/scenes.hpp"

namespace turncoat {
namespace {

namespace fs = std::filesystem;

struct PreviewTarget {
    /// The base game, and over it the mod that the file lies in and then `top`.
    std::shared_ptr<const Content> content(const Vfs* top = nullptr) const {
        if (!home && !top) return base;
        const Vfs files = home ? base->files.with(open_mod(*home).files) : base->files;
        return std::make_shared<const Content>(top ? files.with(*top) : files);
    }

    std::string name() const { return to_utf8(file.filename()); }

    std::shared_ptr<const Content> base;
    fs::path file;
    std::optional<fs::path> home;
    std::shared_ptr<Vec2> map_corner = std::make_shared<Vec2>();
};

/// The run that plays the stage in that file, if a mode has one. Practice has every stage, so it is the last choice.
std::optional<RunOptions> run_of_stage(const Content& content, const std::string& path) {
    std::optional<RunOptions> gathered;
    for (const Mode& mode : content.gameplay.definitions->modes) {
        for (std::size_t i = 0; i < mode.stages.size(); ++i) {
            if (stage_path(mode.stages[i]->name) != path) continue;
            RunOptions run{.mode = mode.name, .stage = static_cast<int>(i) + 1};
            if (!mode.gathers_stages) return run;
            gathered = std::move(run);
        }
    }
    return gathered;
}

LoadedContent load_pattern(const PreviewTarget& subject) {
    const Mod fight = open_mod(subject.file);
    return {.content = subject.content(&fight.files),
            .opening = [mode = fight.mode] { return stage_preview_scene({.mode = mode}); }};
}

LoadedContent load_map(const PreviewTarget& subject) {
    if (subject.home && subject.file.parent_path().filename() == "stages") {
        const std::shared_ptr<const Content> content = subject.content();
        if (const auto run = run_of_stage(*content, to_utf8(subject.file.lexically_relative(*subject.home)))) {
            return {.content = content, .opening = [options = *run] { return stage_preview_scene(options); }};
        }
    }
    const auto [files, path] = open_loose_file(subject.file);
    const auto layout = std::make_shared<const Layout>(layout_for_viewing(tiled::read_map(files, path), files));
    return {.content = subject.base, .loose = files, .opening = [layout, subject] {
                return map_viewer_scene(layout, subject.name(), subject.map_corner);
            }};
}

LoadedContent load_sprite(const PreviewTarget& subject) {
    const auto [files, path] = open_loose_file(subject.file);
    files.read(path);
    return {.content = subject.base, .loose = files, .opening = [image = path] { return sprite_viewer_scene(image); }};
}

auto* loader_for(const fs::path& file) {
    const std::string extension = lower_case(to_utf8(file.extension()));
    if (extension == ".xml" || extension == ".bulletml") return load_pattern;
    if (extension == ".tmx") return load_map;
    if (is_image(extension)) return load_sprite;
    throw Error({to_utf8(file)},
                "cannot be previewed: give a pattern (.xml), a map (.tmx) or a sprite (.svg, .png, .jpg)");
}

}  // namespace

ContentSource preview_source(const std::shared_ptr<const Content>& base, const fs::path& file) {
    std::error_code ignored;
    const fs::path absolute = fs::absolute(file, ignored).lexically_normal();
    const PreviewTarget subject{base, absolute, mod_folder_of(absolute)};
    return {[subject, load = loader_for(file)] { return load(subject); },
            {subject.home ? FolderWatch(*subject.home, FolderWatch::Depth::all)
                          : FolderWatch(absolute.parent_path(), FolderWatch::Depth::top_only)}};
}

}  // namespace turncoat

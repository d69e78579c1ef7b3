#include "content/content.hpp"

namespace turncoat {
namespace {

// A layout leaves out what it takes for spawns, and on a screen that could only hide a misspelt class.
void refuse_spawns(const tiled::Layer& layer) {
    for (const tiled::Layer& child : layer.layers) refuse_spawns(child);
    for (const tiled::Object& object : layer.objects) {
        if (object.type.empty() || object.type == sound_class) continue;
        object.properties.fail(unknown("class", object.type, std::vector{std::string(sound_class)}));
    }
}

}  // namespace

Content::Content(Files source)
    : files(std::move(source)), gameplay(load_gameplay(files)), strings(files, "strings/en.toml") {
    for (const ImageUse& image : gameplay.images) files.require(image.path, image.where);
    check_titles();

    for (const std::string& path : files.list("screens", ".tmx")) {
        const tiled::Map map = tiled::read_map(files, path);
        refuse_spawns(map.root);
        layouts_[path] = make_layout(map, files, strings);
    }
    for (const StagePlan& stage : gameplay.definitions->stages) {
        const std::string path = stage_path(stage.name);
        layouts_[path] = make_layout(tiled::read_map(files, path), files, strings);
    }
}

const Layout& Content::screen(const std::string& name) const {
    return layout("screens/" + name + ".tmx");
}

const Layout& Content::scenery(const StagePlan& stage) const {
    return layout(stage_path(stage.name));
}

const Layout& Content::layout(const std::string& path) const {
    const auto found = layouts_.find(path);
    if (found == layouts_.end()) throw Error({files.describe(path)}, "is missing");
    return found->second;
}

// Asking for a title throws if it is missing. Better now than when the boss appears.
void Content::check_titles() const {
    const Definitions& definitions = *gameplay.definitions;
    for (const HullKind& hull : definitions.hulls) {
        if (hull.turnable() || !hull.attacks.empty()) title_of(hull);
        for (const Attack& attack : hull.attacks) title_of(attack);
    }
    for (const StagePlan& stage : definitions.stages) title_of(stage);
    for (const Mode& mode : definitions.modes) title_of(mode);
    for (const Difficulty& difficulty : definitions.difficulties) title_of(difficulty);
}

}  // namespace turncoat

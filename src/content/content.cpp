#include "content/content.hpp"

namespace turncoat {

Content::Content(Files source)
    : files(std::move(source)), gameplay(load_gameplay(files)), strings(files, "strings/en.toml") {
    for (const ImageUse& image : gameplay.images) files.require(image.path, image.where);
    check_titles();

    std::vector<std::string> maps = files.list("screens", ".tmx");
    for (const StagePlan& stage : gameplay.definitions->stages) maps.push_back(stage_path(stage.name));
    for (const std::string& path : maps) layouts_[path] = make_layout(tiled::read_map(files, path), files, strings);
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

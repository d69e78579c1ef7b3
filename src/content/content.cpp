#include "content/content.hpp"

#include <fmt/format.h>

#include "content/mods/mod_layout.hpp"
#include "content/validate/media.hpp"
#include "core/encoding.hpp"

namespace turncoat {
namespace {

// A mod's author may have left a label larger than its box, since that does not clip it. Only what the game fills in
// shrinks.
void keep_labels_whole(LayoutNode& node) {
    node.shrinks = node.text.find('{') != std::string::npos;
    std::ranges::for_each(node.children, keep_labels_whole);
}

constexpr std::string_view thumb_screens = "screens/thumb/";
constexpr std::string_view thumb_strings = "thumb.";

// A mod's own screen is shown on a phone too, unless the mod has one for thumbs.
std::string for_thumbs(const Vfs& files, const std::string& screen) {
    const std::string other = fmt::format("{}{}.tmx", thumb_screens, stem_of(screen));
    return files.layer_with(other) >= files.layer_with(screen) ? other : screen;
}

void check_image_sizes(const Vfs& mod) {
    for (const std::string& path : mod.list("", "")) {
        // A JPEG, a GIF or a BMP is measured only when it is drawn, since one that no map uses does no harm.
        const std::string name = lower_case(path);
        if ((name.ends_with(".png") || name.ends_with(".svg")) && !path.starts_with(workings_folder))
            check_image_size(mod.read(path), mod.describe(path));
    }
}

}  // namespace

Content::Content(Vfs source, std::string language_code)
    : files(std::move(source)),
      language(std::move(language_code)),
      gameplay(load_gameplay(files)),
      strings(files, language) {
    for (const ImageUse& image : gameplay.images) require_image(files, image);
    for (const ImageUse& sound : gameplay.sounds) files.require(sound.path, sound.where);
    const std::vector<Vfs> layers = files.layers();
    std::for_each(layers.begin() + 1, layers.end(), check_image_sizes);
    load_layouts();
}

Content::Content(const Content& game, std::string language_code, ScreenSet screen_set)
    : files(game.files),
      language(std::move(language_code)),
      screens(screen_set),
      gameplay(game.gameplay),
      strings(files, language) {
    for (const std::string& key : screens == ScreenSet::thumb ? strings.keys() : std::vector<std::string>()) {
        if (key.starts_with(thumb_strings)) strings.add(key.substr(thumb_strings.size()), strings[key]);
    }
    load_layouts();
}

void Content::load_layouts() {
    check_titles(*gameplay.definitions, files, strings);
    const auto load = [this](const std::string& name, const std::string& path) {
        const tiled::Map map = tiled::read_map(files, path);
        if (path.starts_with("screens/")) refuse_spawns(map.root);
        Layout& layout = layouts_[name] = make_layout(map, files, strings);
        if (files.layer_with(path).value_or(0) > 0) keep_labels_whole(layout.root);
    };
    for (const std::string& path : files.list("screens", ".tmx")) {
        if (!path.starts_with(thumb_screens)) load(path, screens == ScreenSet::thumb ? for_thumbs(files, path) : path);
    }
    for (const StageDef& stage : gameplay.definitions->stages) load(stage_path(stage.name), stage_path(stage.name));
}

const std::vector<Language>& Content::languages() const {
    if (languages_.empty()) languages_ = languages_in(files);
    return languages_;
}

const Layout& Content::screen(const std::string& name) const {
    return layout("screens/" + name + ".tmx");
}

const Layout& Content::scenery(const StageDef& stage) const {
    return layout(stage_path(stage.name));
}

const Layout& Content::layout(const std::string& path) const {
    const auto found = layouts_.find(path);
    if (found == layouts_.end()) throw Error({files.describe(path)}, "is missing");
    return found->second;
}

void require_image(const Vfs& files, const ImageUse& image) {
    files.require(image.path, image.where);
    if (!is_image(image.path))
        throw Error(image.where, fmt::format("'{}' must be an SVG, a PNG or a JPEG", image.path));
}

void check_titles(const Definitions& definitions, const Vfs& files, Strings& strings, Diagnostics* diagnostics) {
    const auto check = [&](std::string_view table, const std::string& name) {
        const std::string key = fmt::format("{}.{}", table, name);
        if (strings.has(key) || name.empty()) return;
        const Location where{files.layers().back().describe(strings_path)};
        if (!files.modded()) {
            report(diagnostics, Error(where, fmt::format("'{}' is missing", key)));
        } else if (diagnostics) {
            diagnostics->warn(where, fmt::format("'{}' has no title under [{}], so its name is shown", name, table));
        }
        strings.add(key, name);
    };
    for (const HullKind& hull : definitions.hulls) {
        if (hull.turnable() || hull.boss()) check("hulls", hull.name);
        for (const Attack& attack : hull.attacks) check("attacks", attack.name);
    }
    for (const StageDef& stage : definitions.stages) {
        check("stages", stage.name);
        for (const RadioCue& cue : stage.radio) check(radio_table, cue.name);
    }
    for (const Mode& mode : definitions.modes) check("modes", mode.name);
    for (const Difficulty& difficulty : definitions.difficulties) check("difficulties", difficulty.name);
    const ExpeditionRules& expedition = definitions.expedition;
    for (const Boon& upgrade : expedition.upgrades) check("upgrades", upgrade.name);
    for (const ShipClass& ship_class : expedition.classes) check("classes", ship_class.name);
    for (const Boon& twist : expedition.twists) check("twists", twist.name);
    for (const Signal& signal : expedition.signals) check("signals", signal.name);
    for (const Tier& tier : expedition.tiers) check("tiers", tier.name);
    for (const StartingFleet& fleet : expedition.fleets) check("starting-fleets", fleet.name);
    for (const Feat& feat : expedition.feats) check("feats", feat.name);
}

void refuse_spawns(const tiled::Layer& layer, Diagnostics* diagnostics) {
    for (const tiled::Layer& child : layer.layers) refuse_spawns(child, diagnostics);
    for (const tiled::Object& object : layer.objects) {
        if (object.type.empty() || object.type == sound_class) continue;
        const std::vector<std::string> classes{std::string(sound_class)};
        report(diagnostics, Error(object.properties.where, unknown("class", object.type, classes)));
    }
}

}  // namespace turncoat

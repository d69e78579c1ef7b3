#include "scenes/field/installed_art.hpp"

#include <set>

namespace turncoat {
namespace {

// A replay's paths are only ever compared with these, so no spelling of one can open anything else.
std::set<std::string> installed_sprites(const Content& installed) {
    std::set<std::string> paths;
    for (const ImageUse& image : installed.gameplay.images) paths.insert(image.path);
    for (const char* suffix : {".svg", ".png"}) {
        for (std::string& path : installed.files.list("sprites", suffix)) paths.insert(std::move(path));
    }
    return paths;
}

// Classic's pieces are plain, and show whose side a ship is on.
std::string_view placeholder_for(ImageId missing, const Definitions& definitions) {
    for (const HullKind& hull : definitions.hulls) {
        if (hull.hostile && hull.hostile->look.image == missing) return "sprites/classic/enemy.svg";
        if (hull.friendly && hull.friendly->look.image == missing) return "sprites/classic/player.svg";
    }
    return "sprites/hud/diamond.svg";
}

}  // namespace

void load_sprites(const Gameplay& gameplay, const Content& installed, TexturePool::Scope& textures,
                  float magnification) {
    const std::set<std::string> sprites = installed_sprites(installed);
    for (const ImageUse& image : gameplay.images) {
        if (sprites.contains(image.path)) {
            textures.load(image.path, magnification);
            continue;
        }
        const ImageId missing(image.path);
        textures.load_in_place_of(missing, placeholder_for(missing, *gameplay.definitions), magnification);
    }
}

const Layout& scenery_of(const StagePlan& stage, const Content& installed) {
    const StagePlan* same = find_named(installed.gameplay.definitions->stages, stage.name);
    return same ? installed.scenery(*same) : installed.screen("plain-stage");
}

}  // namespace turncoat

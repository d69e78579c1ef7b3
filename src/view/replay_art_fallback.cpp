#include "view/replay_art_fallback.hpp"

#include <set>

#include "game/draw/player_colours.hpp"
#include "view/effects/colour_blind_filter.hpp"
#include "view/expedition/livery.hpp"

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

std::set<ImageId> hull_images(const HullSet& preload) {
    std::set<ImageId> images;
    for (const HullKind* hull : preload)
        images.insert({hull->look(Side::hostile).image, hull->look(Side::friendly).image});
    return images;
}

// Those that only hulls use. A mod may draw a bullet with a ship's sprite.
std::set<ImageId> images_for_hulls_alone(const Definitions& definitions) {
    HullSet all;
    for (const HullKind& hull : definitions.hulls) all.insert(&hull);
    std::set<ImageId> images = hull_images(all);
    for (const BulletKind& bullet : definitions.bullets) images.erase(bullet.look.image);
    for (const PickupKind& pickup : definitions.pickups) images.erase(pickup.look.image);
    return images;
}

void add_friendly_images(const HullKind& hull, std::set<ImageId>& images) {
    images.insert(hull.look(Side::friendly).image);
    for (const Part& part : hull.parts) add_friendly_images(*part.hull, images);
}

// Those of every hull that can fly for the player, and of its parts.
std::set<ImageId> friendly_images(const HullSet& preload) {
    std::set<ImageId> images;
    for (const HullKind* hull : preload) {
        if (hull->friendly) add_friendly_images(*hull, images);
    }
    return images;
}

void add_repainted_images(const HullKind& hull, std::set<ImageId>& images) {
    images.insert(recoloured(hull.look(Side::hostile).image, Recolour::turned));
    for (const Part& part : hull.parts) add_repainted_images(*part.hull, images);
}

// The recoloured copies that bosses need: their own for when they are turned, and those of your ships to copy them.
std::set<ImageId> images_for_bosses(const HullSet& preload) {
    std::set<ImageId> images;
    for (const HullKind* boss : preload) {
        if (boss->captain) add_repainted_images(*boss, images);
        if (std::ranges::none_of(boss->attacks, &Attack::screen)) continue;
        for (const HullKind* hull : preload) {
            if (hull->turnable()) images.insert(counterfeit_look(*hull).image);
        }
    }
    return images;
}

// Classic's pieces are plain, and show whose side a ship is on.
constexpr std::string_view friendly_placeholder = "sprites/classic/player.svg";

std::string_view placeholder_for(ImageId missing, const Definitions& definitions) {
    for (const HullKind& hull : definitions.hulls) {
        if (hull.hostile && hull.hostile->look.image == missing) return "sprites/classic/enemy.svg";
        if (hull.friendly && hull.friendly->look.image == missing) return friendly_placeholder;
    }
    return "sprites/hud/diamond.svg";
}

// The recoloured copies of an image that fly in a fleet.
std::vector<Recolour> liveries_of(ImageId image, const std::set<ImageId>& friendly, int players) {
    std::vector<Recolour> liveries;
    if (friendly.contains(recoloured(image, Recolour::turned))) {
        liveries.push_back(Recolour::turned);
        if (players > 1) liveries.push_back(Recolour::turned_lime);
    }
    if (friendly.contains(image)) {
        liveries.push_back(fleet_dye);
        if (players > 1) liveries.push_back(Recolour::lime);
    }
    return liveries;
}

template <class Wanted>
void load_images(const LoadedGameplay& gameplay, const HullSet& preload, const Content& installed,
                 TexturePool::Scope& textures, float magnification, int players, Wanted&& also_wanted) {
    const std::set<std::string> sprites = installed_sprites(installed);
    const std::set<ImageId> friendly = friendly_images(preload);
    const std::set<ImageId> hulls = hull_images(preload);
    const std::set<ImageId> for_bosses = images_for_bosses(preload);
    for (const ImageUse& image : gameplay.images) {
        if (!hulls.contains(ImageId(image.path)) && !also_wanted(ImageId(image.path))) continue;
        const ImageId id(image.path);
        const float detail = magnification * image.scale;
        std::vector<Recolour> liveries = liveries_of(id, friendly, players);
        for (const Recolour paint : {Recolour::turned, Recolour::amber}) {
            if (for_bosses.contains(recoloured(id, paint))) liveries.push_back(paint);
        }
        if (!sprites.contains(image.path)) {
            textures.load_in_place_of(id, placeholder_for(id, *gameplay.definitions), magnification);
            for (const Recolour livery : liveries) {
                textures.load_in_place_of(recoloured(id, livery), friendly_placeholder, magnification);
            }
            continue;
        }
        textures.load(image.path, detail);
        // Stretched from a third of the size, a shadow has a soft edge.
        if (hulls.contains(id)) textures.load(image.path, Recolour::silhouette, detail / 3);
        for (const Recolour livery : liveries) textures.load(image.path, livery, detail);
        for (const Recolour dye : dyes_for(id, *gameplay.definitions)) textures.load(image.path, dye, detail);
    }
}

}  // namespace

void load_sprites(const LoadedGameplay& gameplay, const HullSet& preload, const Content& installed,
                  TexturePool::Scope& textures, float magnification, int players) {
    const std::set<ImageId> hulls = images_for_hulls_alone(*gameplay.definitions);
    load_images(gameplay, preload, installed, textures, magnification, players,
                [&](ImageId image) { return !hulls.contains(image); });
}

void load_hulls(const LoadedGameplay& gameplay, const HullSet& preload, const Content& installed,
                TexturePool::Scope& textures, float magnification, int players) {
    load_images(gameplay, preload, installed, textures, magnification, players,
                [](ImageId /*image*/) { return false; });
}

void load_liveries(const LoadedGameplay& gameplay, const Content& installed, TexturePool::Scope& textures,
                   float magnification) {
    const std::set<std::string> sprites = installed_sprites(installed);
    for (const ImageUse& image : gameplay.images) {
        if (!sprites.contains(image.path)) continue;
        for (const Recolour dye : liveries_for(ImageId(image.path), *gameplay.definitions))
            textures.load(image.path, dye, magnification * image.scale);
    }
}

const Layout& scenery_of(const StageDef& stage, const Content& installed) {
    const StageDef* same = find_named(installed.gameplay.definitions->stages, stage.name);
    return same ? installed.scenery(*same) : installed.screen("plain-stage");
}

}  // namespace turncoat

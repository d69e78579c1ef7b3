// Finds art for gameplay that may have come from a replay, which brings none of its own.
#pragma once

#include "content/content.hpp"
#include "platform/render/texture_pool.hpp"
#include "view/preload_list.hpp"

namespace turncoat {

/// Loads each image that the gameplay names, or a placeholder for it if it is not one of the installed sprites.
/// It leaves out those of the hulls that are not to be preloaded. Two `players` need a second colour.
void load_sprites(const LoadedGameplay& gameplay, const HullSet& preload, const Content& installed,
                  TexturePool::Scope& textures, float magnification, int players = 1);

/// The same for those hulls alone, with no bullets, pickups or cues.
void load_hulls(const LoadedGameplay& gameplay, const HullSet& preload, const Content& installed,
                TexturePool::Scope& textures, float magnification, int players = 1);

/// The bullets again, in the colours of an Expedition's classes.
void load_liveries(const LoadedGameplay& gameplay, const Content& installed, TexturePool::Scope& textures,
                   float magnification);

/// That of the installed stage with the same name, or else a plain background.
const Layout& scenery_of(const StageDef& stage, const Content& installed);

}  // namespace turncoat

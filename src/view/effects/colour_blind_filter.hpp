// The colour-blind palettes. Each dyes hostile bullets the strongest colour that its player can see, and takes that
// colour away from whatever else is small, bright and moving.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "game/definitions/definitions.hpp"
#include "object/draw_list.hpp"
#include "platform/render/texture_pool.hpp"

namespace turncoat {

/// The copies of an image that some palette draws. They are loaded with it, so that a change of palette shows at once.
std::vector<Recolour> dyes_for(ImageId image, const Definitions& definitions);

/// Without red or green cones mint passes for an enemy's grey, and lime for a bullet's yellow. So those palettes dye
/// one fleet this: a lone player's, or the second of two.
inline constexpr Recolour fleet_dye = Recolour::blue;

class ColourBlindFilter {
public:
    ColourBlindFilter(const Definitions& definitions, TexturePool::Scope& textures, int players);

    /// Recolours what is in the list so far. "standard", or a name that it does not know, changes nothing.
    void apply(DrawList& list, std::string_view palette) const;

    /// Whether that palette changes anything.
    static bool dyes(std::string_view palette);

private:
    void dye(Sprite& sprite, Recolour colour) const;

    TexturePool::Scope pool_;           ///< Holds nothing, and tells what is loaded.
    std::map<ImageId, ImageId> fleet_;  ///< From a hull's usual image to its copy in `fleet_dye`.
};

}  // namespace turncoat

#include "view/effects/colour_blind_filter.hpp"

#include <algorithm>
#include <array>

#include "game/draw/layers.hpp"
#include "game/draw/player_colours.hpp"
#include "platform/image/recolour.hpp"

namespace turncoat {
namespace {

struct Palette {
    std::string_view palette;
    Recolour hostile;
    Recolour pickups;
    bool dyes_fleet;
};

// Without red or green cones, the hues that remain are yellow and blue. Without blue ones, they are red and cyan.
constexpr std::array schemes{
    Palette{"protan", Recolour::yellow, Recolour::blue, true},
    Palette{"deutan", Recolour::amber, Recolour::blue, true},
    Palette{"tritan", Recolour::red, Recolour::lime, false},
};

const Palette* scheme_of(std::string_view palette) {
    for (const Palette& scheme : schemes) {
        if (scheme.palette == palette) return &scheme;
    }
    return nullptr;
}

constexpr Colour second_colour_dyed = Colour::rgb(0x7fa6ff);

// An untinted image counts, since it may be fire by its own colours.
bool may_be_fire(const Sprite& sprite) {
    const Colour tint = sprite.look.tint.corners[0];
    return (sprite.layer == layers::effects || sprite.layer == layers::exhaust) && tint.red >= tint.green &&
           tint.red >= tint.blue;
}

}  // namespace

std::vector<Recolour> dyes_for(ImageId image, const Definitions& definitions) {
    const auto shows_it = [image](const auto& kind) { return kind.look.image == image; };
    std::vector<Recolour> dyes;
    for (const Palette& scheme : schemes) {
        if (std::ranges::any_of(definitions.bullets, shows_it)) dyes.push_back(scheme.hostile);
        if (std::ranges::any_of(definitions.pickups, shows_it)) dyes.push_back(scheme.pickups);
    }
    return dyes;
}

ColourBlindFilter::ColourBlindFilter(const Definitions& definitions, TexturePool::Scope& textures, int players)
    : pool_(textures.open_another()) {
    for (const HullKind& hull : definitions.hulls) {
        const ImageId first = hull.look(Side::friendly).image;
        fleet_[look_of(hull, Side::friendly, static_cast<PlayerIndex>(players - 1)).image] =
            recoloured(first, fleet_dye);
    }
    // A mod may draw both sides with one image, and a foe must never look like a friend.
    for (const HullKind& hull : definitions.hulls) {
        if (hull.hostile) fleet_.erase(hull.hostile->look.image);
    }
}

bool ColourBlindFilter::dyes(std::string_view palette) {
    return scheme_of(palette) != nullptr;
}

void ColourBlindFilter::apply(DrawList& list, std::string_view palette) const {
    const Palette* scheme = scheme_of(palette);
    if (!scheme) return;
    list.restyle([&](Sprite& sprite) {
        SpriteDef& look = sprite.look;
        if (sprite.layer == layers::hostile_bullets) {
            dye(sprite, scheme->hostile);
        } else if (sprite.layer == layers::pickups) {
            dye(sprite, scheme->pickups);
        } else if (scheme->dyes_fleet && look.tint == Tint::all(second_colour)) {
            look.tint = Tint::all(second_colour_dyed);
        } else if (const auto hull = fleet_.find(look.image); hull != fleet_.end()) {
            if (scheme->dyes_fleet && pool_.size_of(hull->second) != Vec2{}) look.image = hull->second;
        } else if (may_be_fire(sprite)) {
            dye(sprite, Recolour::grey);
        }
    });
}

// An image that has no such copy, as a white one needs none, is dyed by its tint alone.
void ColourBlindFilter::dye(Sprite& sprite, Recolour colour) const {
    const ImageId copy = recoloured(sprite.look.image, colour);
    if (pool_.size_of(copy) != Vec2{}) sprite.look.image = copy;
    for (Colour& corner : sprite.look.tint.corners) corner = dyed(corner, colour);
}

}  // namespace turncoat

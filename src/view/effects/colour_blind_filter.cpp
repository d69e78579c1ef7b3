#include "view/effects/colour_blind_filter.hpp"

#include <algorithm>
#include <array>

#include "game/draw/layers.hpp"
#include "game/draw/player_colours.hpp"
#include "platform/image/recolour.hpp"

namespace turncoat {
namespace {

struct Dyes {
    std::string_view palette;
    Repaint hostile;
    Repaint pickups;
    bool dyes_fleet;
};

// Without red or green cones, the hues that remain are yellow and blue. Without blue ones, they are red and cyan.
constexpr std::array schemes{
    Dyes{"protan", Repaint::yellow, Repaint::blue, true},
    Dyes{"deutan", Repaint::amber, Repaint::blue, true},
    Dyes{"tritan", Repaint::red, Repaint::lime, false},
};

const Dyes* scheme_of(std::string_view palette) {
    for (const Dyes& scheme : schemes) {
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

std::vector<Repaint> dyes_for(ImageId image, const Definitions& definitions) {
    const auto shows_it = [image](const auto& kind) { return kind.look.image == image; };
    std::vector<Repaint> dyes;
    for (const Dyes& scheme : schemes) {
        if (std::ranges::any_of(definitions.bullets, shows_it)) dyes.push_back(scheme.hostile);
        if (std::ranges::any_of(definitions.pickups, shows_it)) dyes.push_back(scheme.pickups);
    }
    return dyes;
}

ColourScheme::ColourScheme(const Definitions& definitions, TexturePool::Scope& textures, int players)
    : pool_(textures.open_another()) {
    for (const HullKind& hull : definitions.hulls) {
        const ImageId first = hull.look(Side::friendly).image;
        fleet_[look_of(hull, Side::friendly, static_cast<Seat>(players - 1)).image] = repainted(first, fleet_dye);
    }
    // A mod may draw both sides with one image, and a foe must never look like a friend.
    for (const HullKind& hull : definitions.hulls) {
        if (hull.hostile) fleet_.erase(hull.hostile->look.image);
    }
}

void ColourScheme::apply(DrawList& list, std::string_view palette) const {
    const Dyes* scheme = scheme_of(palette);
    if (!scheme) return;
    list.restyle([&](Sprite& sprite) {
        Look& look = sprite.look;
        if (sprite.layer == layers::hostile_bullets) {
            dye(sprite, scheme->hostile);
        } else if (sprite.layer == layers::pickups) {
            dye(sprite, scheme->pickups);
        } else if (scheme->dyes_fleet && look.tint == Tint::all(second_colour)) {
            look.tint = Tint::all(second_colour_dyed);
        } else if (const auto hull = fleet_.find(look.image); hull != fleet_.end()) {
            if (scheme->dyes_fleet && pool_.size_of(hull->second) != Vec2{}) look.image = hull->second;
        } else if (may_be_fire(sprite)) {
            dye(sprite, Repaint::grey);
        }
    });
}

// An image that has no such copy, as a white one needs none, is dyed by its tint alone.
void ColourScheme::dye(Sprite& sprite, Repaint colour) const {
    const ImageId copy = repainted(sprite.look.image, colour);
    if (pool_.size_of(copy) != Vec2{}) sprite.look.image = copy;
    for (Colour& corner : sprite.look.tint.corners) corner = dyed(corner, colour);
}

}  // namespace turncoat

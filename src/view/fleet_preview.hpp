// A World's fleet flying in review, outside of play. It moves the ships of a copy, and runs none of the rules.
#pragma once

#include <span>
#include <vector>

#include "game/world.hpp"
#include "ui/services.hpp"
#include "view/effects/ship_decorations.hpp"

namespace turncoat {

/// Loads the chevrons of rank, for a screen that shows hulls and none of play's other cues.
void load_rank_signs(const Content& content, TexturePool::Scope& textures, float magnification);

class FleetPreview {
public:
    /// `berths` are for the allies, measured from the flagship in the field's units. Any more allies are left out.
    FleetPreview(const Content& content, TexturePool::Scope& textures, World world, std::span<const Vec2> berths,
                 float magnification);

    void update();

    /// With the flagship at that place in the layout.
    void draw(const DrawContext& frame, Vec2 place, float magnification) const;

private:
    struct Flier {
        Id id = Id::none;
        Vec2 berth;
    };

    World world_;
    const IndicatorSprites* cues_;  ///< The installed game's, which has art for them.
    ShipDecorations decorations_;
    std::vector<Flier> fliers_;
    int age_ = 0;
};

}  // namespace turncoat

#include "view/effects/flash_reducer.hpp"

#include "game/draw/player_colours.hpp"

namespace turncoat {

FlashReducer::FlashReducer(const Definitions& definitions) {
    const IndicatorSprites& cues = definitions.rules.cues;
    std::vector<SpriteDef> looks{cues.hitbox,  cues.ready,      cues.mark,  cues.sacrifice_target,
                                 cues.flag,    cues.lance_line, cues.theft, cues.stolen,
                                 cues.shelter, cues.shield,     cues.aura};
    for (const auto& cue : {cues.mark_set, cues.rank, cues.dock, cues.leader, cues.blast_dash, cues.shot_trail}) {
        if (cue) looks.push_back(*cue);
    }
    for (const BulletKind& bullet : definitions.bullets) looks.push_back(bullet.look);
    for (const PickupKind& pickup : definitions.pickups) looks.push_back(pickup.look);
    for (const HullKind& hull : definitions.hulls) {
        looks.push_back(hull.look(Side::hostile));
        for (PlayerIndex seat = 0; seat < seat_count; ++seat) looks.push_back(look_of(hull, Side::friendly, seat));
    }
    std::erase_if(looks, [](const SpriteDef& look) { return look.blend != Blend::add; });
    made_of_light_ = std::move(looks);
}

void FlashReducer::soften(DrawList& list, float share) const {
    if (share >= 1) return;
    list.restyle([&](Sprite& sprite) {
        const auto is_it = [&](const SpriteDef& look) {
            return look.image == sprite.look.image && look.tint == sprite.look.tint;
        };
        if (sprite.look.blend == Blend::add && std::ranges::none_of(made_of_light_, is_it)) sprite.pose.alpha *= share;
    });
}

PulsingWidgets::PulsingWidgets(const WidgetRef& root) {
    find(root);
}

void PulsingWidgets::find(const WidgetRef& group) {
    for (const WidgetRef& piece : group.children()) {
        if (piece.widget().design().pulse) pieces_.push_back(piece);
        find(piece);
    }
}

void PulsingWidgets::soften(float share) const {
    if (share >= 1) return;
    for (const WidgetRef& piece : pieces_) {
        const Tint& at_rest = piece.widget().design().look.tint;
        auto& corners = piece.widget().look.tint.corners;
        for (std::size_t i = 0; i < corners.size(); ++i) corners[i] = mix(at_rest.corners[i], corners[i], share);
    }
}

}  // namespace turncoat

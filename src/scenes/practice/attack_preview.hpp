// A live view of what is about to be practised: its place, its boss's fire, and the fleet, with nobody at the controls.
#pragma once

#include "game/world.hpp"
#include "view/debug/practice_overlay.hpp"
#include "view/effects/colour_blind_filter.hpp"
#include "view/effects/flash_reducer.hpp"
#include "view/effects/ship_decorations.hpp"
#include "view/stage_assets.hpp"

namespace turncoat {

/// At the field's own scale its art is the run's, so a run that is started from it has that much less to load.
class AttackPreview {
public:
    AttackPreview(const Services& services, TexturePool::Scope textures, const RunOptions& options,
                  float magnification);

    const StageDef& stage() const { return world_.stage.plan(); }
    float load_progress() const { return std::min(textures_.progress(), setting_.load_progress()); }

    void update();

    /// `area` is in the layout, and has the field's shape.
    void draw(const DrawContext& frame, const Rect& area, PracticeOverlay aids) const;

private:
    const Services* services_;
    TexturePool::Scope textures_;
    World start_;
    World world_;
    StageAssets setting_;
    ShipDecorations decorations_;
    PracticeMarks aid_marks_;
    ColourBlindFilter colours_;
    FlashReducer flash_reducer_;
};

}  // namespace turncoat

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
class LiveView {
public:
    LiveView(const Services& services, TexturePool::Scope textures, const RunOptions& options, float magnification);

    const StagePlan& stage() const { return world_.stage.plan(); }
    float readiness() const { return std::min(textures_.progress(), setting_.readiness()); }

    void update();

    /// `area` is in the layout, and has the field's shape.
    void draw(const Frame& frame, const Rect& area, Aids aids) const;

private:
    const Services* services_;
    TexturePool::Scope textures_;
    World start_;
    World world_;
    Setting setting_;
    Trimmings trimmings_;
    AidMarks aid_marks_;
    ColourScheme colours_;
    Glare glare_;
};

}  // namespace turncoat

// A firing range: one ally shows what it does, in a real World, against targets that cannot shoot back.
#pragma once

#include "game/world.hpp"
#include "ui/services.hpp"
#include "view/effects/effects.hpp"
#include "view/effects/flash_reducer.hpp"
#include "view/effects/ship_decorations.hpp"

namespace turncoat {

class HullDemo {
public:
    /// The sprites of the flagship, the target, each ally and their bullets are for the caller to load.
    HullDemo(const Services& services, TexturePool::Scope& textures, const HullKind& target, float magnification);

    /// Starts again with that ally. With none, the flagship flies alone and no targets come.
    void show(const HullKind* ally, Rank rank = Rank::recruit);
    void update();

    /// The field is as wide as the box, and as much of it as there is room for shows, from the bottom up.
    void draw(const DrawContext& frame, const Rect& box) const;

    const World& world() const { return world_; }

private:
    void send_target();

    const Services* services_;
    World empty_;
    World world_;
    const HullKind* target_;
    const HullKind* ally_ = nullptr;
    Rank rank_ = Rank::recruit;
    Effects effects_;
    ShipDecorations decorations_;
    FlashReducer flash_reducer_;
};

}  // namespace turncoat

// Draws the partner's fleet gliding to where a rollback has put it, where it would otherwise jump.
#pragma once

#include <optional>

#include "game/world.hpp"

namespace turncoat::net {

class CorrectionSmoother {
public:
    explicit CorrectionSmoother(PlayerIndex seat) : seat_(seat) {}

    /// Where the seat's flagship is, if it is on the field.
    std::optional<Vec2> place_in(const World& world) const;

    /// The flagship was at `before`, until a rollback made the World what it now is.
    void corrected(std::optional<Vec2> before, const World& world);

    /// Call it once a tick.
    void update(const World& world);

    /// The World of the latest `update`, or a copy that is only fit for drawing.
    const World& shown(const World& world) const { return gliding_ && copy_ ? *copy_ : world; }

private:
    PlayerIndex seat_;
    Vec2 error_;
    bool gliding_ = false;
    std::optional<World> copy_;
};

}  // namespace turncoat::net

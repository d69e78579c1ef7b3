// Turns down the light that comes and goes outside of effects, for the option that softens flashes.
#pragma once

#include <vector>

#include "game/definitions/definitions.hpp"
#include "ui/screen.hpp"

namespace turncoat {

/// Hit flashes, muzzle flashes and glows: all that is added as light, except what a definition says is drawn so.
class FlashReducer {
public:
    explicit FlashReducer(const Definitions& definitions);

    /// Leaves that share of it in what the list holds so far.
    void soften(DrawList& list, float share) const;

private:
    std::vector<SpriteDef> made_of_light_;
};

/// The pieces of a screen whose colour pulses: lightning, lamps and warnings.
class PulsingWidgets {
public:
    explicit PulsingWidgets(const WidgetRef& root);

    /// Leaves that share of each one's swing. Call it after each update of the screen.
    void soften(float share) const;

private:
    void find(const WidgetRef& group);

    std::vector<WidgetRef> pieces_;
};

/// An option's percentage as a share.
constexpr float share_of(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace turncoat

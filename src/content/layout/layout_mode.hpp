// One map serves windows of every shape: each of its pieces can move, shrink or hide in the narrower forms.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/vec2.hpp"

namespace turncoat {

enum class LayoutMode : std::uint8_t { wide, narrow, tall };

/// In the order of `LayoutMode`.
inline constexpr std::array<std::string_view, 3> form_names{"wide", "narrow", "tall"};

/// What a window shows of the layout.
struct Viewport {
    /// With no size, it is the least that the form keeps in sight.
    Viewport(LayoutMode shape, Vec2 shown = {}, Vec2 beyond = {}) : form(shape), size(shown), spare(beyond) {}

    LayoutMode form;
    Vec2 size;
    Vec2 spare;  ///< On each side of what the form keeps in sight.
};

/// What becomes of a piece in one form.
struct LayoutOverride {
    Vec2 shift_in(const Viewport& window) const { return shift + stick * window.spare; }

    float scale_in(const Viewport& window) const {
        const auto share = [](float has, float wants) { return has > 0 && has < wants ? has / wants : 1; };
        return scale * std::min(share(window.size.x, needs.x), share(window.size.y, needs.y));
    }

    Vec2 shift;
    float scale = 1;
    bool shown = true;
    Vec2 stick{};  ///< It follows an edge of the window: -1 for the left or the top, and 1 for the other.
    Vec2 needs{};  ///< It shrinks in a window that shows less of the layout than this.
};

using LayoutOverrides = std::array<LayoutOverride, form_names.size()>;

}  // namespace turncoat

// Finds what is too small for a thumb, or for the eye, on a phone. Sizes are in CSS pixels.
#pragma once

#include <fmt/format.h>

#include <set>
#include <span>
#include <string>

#include "object/draw_list.hpp"
#include "ui/services.hpp"

namespace turncoat {

inline constexpr float least_target = 44;
inline constexpr float least_text = 12;

struct ThumbAudit {
    void inspect_text(DrawList& list, Vec2 window, std::string_view scene) {
        for (const DrawList::Item& item : list.in_order()) {
            // What is fading is on its way in or out.
            if (!item.caption || item.sprite.pose.alpha < 0.4f) continue;
            const float size = item.caption->style.size * item.sprite.pose.scale.y * fit_layout(window).scale;
            if (size < least_text)
                faults.insert(
                    fmt::format("{}: '{}' is {:.0f} px high", scene, list.text_of(*item.caption), std::floor(size)));
        }
    }

    void inspect_targets(std::span<const Rect> targets, Vec2 window, std::string_view scene) {
        const View view = fit_layout(window);
        for (const Rect& target : targets) {
            const Rect box{view.to_pixels(target.min), view.to_pixels(target.max)};
            const auto fault = [&](std::string_view what) {
                faults.insert(fmt::format("{} at {}x{}: the {:.0f}x{:.0f} target at {:.0f}, {:.0f} {}", scene, window.x,
                                          window.y, box.size().x, box.size().y, box.min.x, box.min.y, what));
            };
            if (std::min(box.size().x, box.size().y) < least_target) fault("is too small");
            if (!holds(view.clip, box)) fault("is off the screen");
            for (const Rect& other : targets) {
                if (target.grown(-2).overlaps(other) && !are_nested(target, other)) fault("lies across another");
            }
            ++targets_seen;
        }
    }

    static bool are_nested(const Rect& a, const Rect& b) { return holds(a, b) || holds(b, a); }

    static bool holds(const Rect& outer, const Rect& inner) {
        return outer.grown(1).contains(inner.min) && outer.grown(1).contains(inner.max);
    }

    std::set<std::string> faults;
    int targets_seen = 0;
};

}  // namespace turncoat

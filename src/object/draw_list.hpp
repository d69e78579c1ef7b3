// One frame's sprites and text, collected from objects and handed to the renderer in order.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "object/sprite.hpp"

namespace turncoat {

class DrawList {
public:
    /// A line of text in place of an image. Its box is as wide as the text and one em high, and the sprite's anchor,
    /// position, scale, alpha and first tint colour apply to it.
    struct Caption {
        TextStyle style;
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        float fit =
            1;  ///< How much of the sprite's scale comes from shrinking it into a box. Drawing does not need it.
    };

    struct Item {
        Sprite sprite;
        std::optional<Caption> caption;
    };

    /// Starts a frame that lies `progress` of the way from the previous tick to the latest. Keeps its memory.
    void reset(float progress = 1, float lead = 0);
    float progress() const { return progress_; }
    /// For what moves by itself, and so must move evenly. It is less by `lead` while a tick is shown early to answer a
    /// key, and can then be below 0.
    float steady_progress() const { return progress_ - lead_; }
    /// The time that animated sprites show, until it is set again.
    void set_tick(std::int64_t tick) { tick_ = tick; }

    /// What cannot be seen is left out.
    void add(const Sprite& sprite);
    void add(const Sprite& sprite, std::string_view text, const TextStyle& style, float fit = 1);

    /// Calls `change(sprite)` for everything so far. What it makes invisible is left out.
    void restyle(auto&& change) {
        for (Item& item : items_) change(item.sprite);
        drop_unseen();
    }

    /// Back to front.
    std::span<const Item> in_order();
    std::string_view text_of(const Caption& caption) const;

private:
    void drop_unseen();

    std::vector<Item> items_;
    std::vector<Item> sorted_;  ///< With the next, only storage for `in_order`.
    std::vector<std::int64_t> order_;
    std::string letters_;
    float progress_ = 1;
    float lead_ = 0;
    std::int64_t tick_ = 0;
};

}  // namespace turncoat

// Finds the text on a frame that a player could not read.
#pragma once

#include <fmt/format.h>

#include <set>
#include <string>
#include <vector>

#include "object/draw_list.hpp"
#include "platform/render/texture_pool.hpp"
#include "platform/render/view.hpp"

namespace turncoat {

/// Of the size that its designer gave it. Text that overflows its box is shrunk further than this first.
inline constexpr float least_text_size = 0.7f;

class TextAudit {
public:
    void check_size(std::string_view words, float fit) {
        if (fit < least_text_size) faults.insert(fmt::format("'{}' is shrunk to {:.0f}%", words, 100 * fit));
    }

    void inspect(DrawList& list, const View& view, TexturePool& pool) {
        const FontMetrics& fonts = pool.fonts();
        std::vector<std::pair<std::string_view, Rect>> inked;
        for (const DrawList::Item& item : list.in_order()) {
            if (!item.caption) {
                // A dialog's panel hides the words beneath it.
                if (item.sprite.look.blend == Blend::alpha && item.sprite.pose.alpha > 0.5f) {
                    const Rect panel =
                        box_of(item.sprite, pool.size_of(item.sprite.look.image) * item.sprite.pose.scale);
                    std::erase_if(inked, [&](const auto& text) { return panel.contains(text.second.centre()); });
                }
                continue;
            }
            const std::string_view words = list.text_of(*item.caption);
            if (seen.emplace(words).second && !fonts.missing_letters(words).empty())
                faults.insert(fmt::format("'{}' has letters that no font has", words));
            check_size(words, item.caption->fit);
            const bool is_path = words.find('/') != std::string_view::npos;
            if (words.ends_with("…") && words != "…" && !is_path) cut_short.emplace(words);
            if (item.sprite.pose.alpha < 0.9f || item.sprite.pose.rotation != 0) continue;

            const Rect ink = ink_of(item.sprite, words, item.caption->style, fonts);
            for (const auto& [other, box] : inked) {
                if (other != words && ink.overlaps(box)) faults.insert(fmt::format("'{}' overlaps '{}'", words, other));
            }
            inked.emplace_back(words, ink);
            const Rect frame = view.clip.grown(view.scale);
            if (frame.contains(view.to_pixels(ink.min)) != frame.contains(view.to_pixels(ink.max)))
                faults.insert(fmt::format("'{}' runs off the screen", words));
        }
    }

    std::set<std::string> faults;
    std::set<std::string> cut_short;  ///< Or written with an ellipsis.
    std::set<std::string, std::less<>> seen;

private:
    static Rect box_of(const Sprite& sprite, Vec2 size) {
        return Rect::around(sprite.position + (anchor_point(Anchor::centre) - anchor_point(sprite.look.anchor)) * size,
                            size / 2);
    }

    static Rect ink_of(const Sprite& sprite, std::string_view words, const TextStyle& style, const FontMetrics& fonts) {
        constexpr float height_of_ink = 0.8f;  // In ems.
        const Rect box = box_of(sprite, Vec2{fonts.width_of(words, style), style.size} * sprite.pose.scale);
        return Rect::around(box.centre(), box.size() * Vec2{0.5f, height_of_ink / 2});
    }
};

}  // namespace turncoat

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
        Inked inked;
        std::vector<Rect> frames;
        for (const DrawList::Item& item : list.in_order()) {
            if (!item.caption) {
                if (item.sprite.look.blend == Blend::alpha && item.sprite.pose.alpha > 0.5f)
                    lay_picture(item.sprite, pool, inked, frames);
                continue;
            }
            const std::string_view words = list.text_of(*item.caption);
            check_letters(words, fonts);
            check_size(words, item.caption->fit);
            const bool is_path = words.find('/') != std::string_view::npos;
            if (words.ends_with("…") && words != "…" && !is_path) cut_short.emplace(words);
            if (item.sprite.pose.alpha < 0.9f || item.sprite.pose.rotation != 0) continue;

            const Rect ink = ink_of(item.sprite, words, item.caption->style, fonts);
            for (const auto& [other, box] : inked) {
                if (other != words && ink.overlaps(box)) faults.insert(fmt::format("'{}' overlaps '{}'", words, other));
            }
            inked.emplace_back(words, ink);
            if (std::ranges::any_of(frames, [&](const Rect& frame) { return lies_across(ink, frame); }))
                faults.insert(fmt::format("'{}' lies across a frame", words));
            const Rect frame = view.clip.grown(view.scale);
            if (frame.contains(view.to_pixels(ink.min)) != frame.contains(view.to_pixels(ink.max)))
                faults.insert(fmt::format("'{}' runs off the screen", words));
        }
    }

    std::set<std::string> faults;
    std::set<std::string> cut_short;  ///< Or written with an ellipsis.
    std::set<std::string, std::less<>> seen;

private:
    using Inked = std::vector<std::pair<std::string_view, Rect>>;

    void check_letters(std::string_view words, const FontMetrics& fonts) {
        if (seen.emplace(words).second && !fonts.missing_letters(words).empty())
            faults.insert(fmt::format("'{}' has letters that no font has", words));
    }

    static bool lies_across(const Rect& ink, const Rect& frame) {
        const Rect core = ink.grown(-1.5f);
        return core.overlaps(frame) && !(frame.contains(core.min) && frame.contains(core.max));
    }

    // A dialog's panel hides the words and the frames beneath it. A key's cap must hide none.
    void lay_picture(const Sprite& sprite, TexturePool& pool, Inked& inked, std::vector<Rect>& frames) {
        const auto is = [&](const char* name) {
            return sprite.look.image == Name(fmt::format("sprites/hud/{}.svg", name));
        };
        const Rect box = box_of(sprite, pool.size_of(sprite.look.image) * sprite.pose.scale);
        std::erase_if(frames, [&](const Rect& frame) { return box.contains(frame.min) && box.contains(frame.max); });
        const bool is_key = is("key") || is("key-wide");
        for (const auto& [words, ink] : inked) {
            if (is_key && ink.grown(-1.5f).overlaps(box)) faults.insert(fmt::format("'{}' is under a key", words));
        }
        std::erase_if(inked, [&](const auto& text) { return box.contains(text.second.centre()); });
        if (is("dialog")) std::erase_if(frames, [&](const Rect& frame) { return frame.overlaps(box); });
        if (is_key || is("dialog") || is("card") || is("slot")) frames.push_back(box);
    }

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

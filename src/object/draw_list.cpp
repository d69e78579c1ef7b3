#include "object/draw_list.hpp"

#include <algorithm>
#include <utility>

namespace turncoat {
namespace {

constexpr std::int64_t most_items = std::int64_t{1} << 32;

bool can_be_seen(const Transform& pose) {
    return pose.visible && pose.alpha > 0 && pose.scale.x != 0 && pose.scale.y != 0;
}

}  // namespace

void DrawList::reset(float progress, float lead) {
    items_.clear();
    letters_.clear();
    progress_ = progress;
    lead_ = lead;
}

void DrawList::add(const Sprite& sprite) {
    const bool cropped_away = sprite.crop.size().x <= 0 || sprite.crop.size().y <= 0;
    if (!sprite.look.image || !can_be_seen(sprite.pose) || cropped_away) return;
    items_.push_back({sprite, std::nullopt});
    const SpriteDef& look = sprite.look;
    Sprite& shown = items_.back().sprite;
    if (look.scale != 1) shown.pose.scale = shown.pose.scale * look.scale;
    if (look.frame_ticks > 0)
        shown.look.frame = static_cast<std::uint16_t>((look.frame + tick_ / look.frame_ticks) % look.sheet.frames());
}

void DrawList::add(const Sprite& sprite, std::string_view text, const TextStyle& style, float fit) {
    if (text.empty() || !can_be_seen(sprite.pose)) return;
    const auto start = static_cast<std::uint32_t>(letters_.size());
    items_.push_back({sprite, Caption{style, start, static_cast<std::uint32_t>(text.size()), fit}});
    letters_ += text;
}

void DrawList::drop_unseen() {
    std::erase_if(items_, [](const Item& item) { return !can_be_seen(item.sprite.pose); });
}

std::span<const DrawList::Item> DrawList::in_order() {
    const auto rank = [](const Item& item) { return item.sprite.layer; };
    if (std::ranges::is_sorted(items_, {}, rank)) return items_;

    // Items are large, so their places are sorted, and each is then moved once. `std::stable_sort` would allocate.
    order_.clear();
    for (std::size_t i = 0; i < items_.size(); ++i)
        order_.push_back(items_[i].sprite.layer * most_items + static_cast<std::int64_t>(i));
    std::ranges::sort(order_);
    sorted_.clear();
    for (const std::int64_t key : order_) sorted_.push_back(items_[static_cast<std::size_t>(key & (most_items - 1))]);
    items_.swap(sorted_);
    return items_;
}

std::string_view DrawList::text_of(const Caption& caption) const {
    return std::string_view(letters_).substr(caption.start, caption.length);
}

}  // namespace turncoat

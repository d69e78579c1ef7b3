#include "platform/render/gpu/rect_packer.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <limits>

namespace turncoat {

std::optional<int> RectPacker::Gaps::take(int length) {
    const auto gap = std::ranges::find_if(lengths_, [length](const auto& each) { return each.second >= length; });
    if (gap == lengths_.end()) return std::nullopt;
    const auto [start, room] = *gap;
    lengths_.erase(gap);
    if (room > length) lengths_.emplace(start + length, room - length);
    return start;
}

void RectPacker::Gaps::release(int start, int length) {
    if (const auto after = lengths_.extract(start + length)) length += after.mapped();
    const auto gap = lengths_.emplace(start, length).first;
    if (gap == lengths_.begin()) return;
    if (const auto before = std::prev(gap); before->first + before->second == start) {
        before->second += length;
        lengths_.erase(gap);
    }
}

std::optional<Area> RectPacker::take(int width, int height) {
    if (width > width_) return std::nullopt;
    constexpr int grain = 8;
    const int rounded = (height + grain - 1) / grain * grain;
    if (const auto snug = take_from_shelves(width, height, rounded + rounded / 4)) return snug;
    if (const auto top = rows_.take(rounded)) {
        shelves_.push_back({*top, rounded, Gaps(width_)});
        return take_from_shelves(width, height, rounded);
    }
    return take_from_shelves(width, height, std::numeric_limits<int>::max());
}

std::optional<Area> RectPacker::take_from_shelves(int width, int height, int tallest_shelf) {
    for (Shelf& shelf : shelves_) {
        if (shelf.height < height || shelf.height > tallest_shelf) continue;
        if (const auto left = shelf.columns.take(width)) {
            ++shelf.tenants;
            return Area{*left, shelf.top, *left + width, shelf.top + height};
        }
    }
    return std::nullopt;
}

void RectPacker::release(const Area& area) {
    const auto shelf = std::ranges::find(shelves_, area.top, &Shelf::top);
    assert(shelf != shelves_.end());
    shelf->columns.release(area.left, area.width());
    if (--shelf->tenants > 0) return;
    rows_.release(shelf->top, shelf->height);
    shelves_.erase(shelf);
}

}  // namespace turncoat

#include "game/collision/spatial_grid.hpp"

#include <numeric>

namespace turncoat {

void SpatialGrid::reserve(std::size_t boxes) {
    entries_.reserve(9 * boxes + 4 * columns * rows);
}

void SpatialGrid::for_each_cell(const Rect& box, auto visit) {
    const std::size_t left = column_of(box.min.x);
    const std::size_t right = column_of(box.max.x);
    const std::size_t bottom = row_of(box.max.y);
    for (std::size_t row = row_of(box.min.y); row <= bottom; ++row) {
        for (std::size_t column = left; column <= right; ++column) visit(row * columns + column);
    }
}

// A counting sort. Each start is first set to its list's end, and moves back as the list fills.
void SpatialGrid::fill(std::span<const Rect> boxes) {
    starts_.fill(0);
    for (const Rect& box : boxes) for_each_cell(box, [this](std::size_t cell) { ++starts_[cell]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (std::uint32_t place = 0; place < boxes.size(); ++place) {
        for_each_cell(boxes[place], [&](std::size_t cell) { entries_[--starts_[cell]] = place; });
    }
}

}  // namespace turncoat

// Which of many boxes may hold a point, without looking at them all.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "game/definitions/rules.hpp"

namespace turncoat {

/// Square cells over the field, each with a list of the boxes that reach into it. The outer cells run on for ever.
class SpatialGrid {
public:
    /// For that many boxes of a ship's size, and a few that fill the field.
    void reserve(std::size_t boxes);

    /// Replaces all that it held.
    void fill(std::span<const Rect> boxes);

    /// The places in `boxes` of all that hold the point and of some that are only near it, from the last to the first.
    std::span<const std::uint32_t> near(Vec2 point) const {
        const std::size_t cell = row_of(point.y) * columns + column_of(point.x);
        return std::span(entries_).subspan(starts_[cell], starts_[cell + 1] - starts_[cell]);
    }

    /// Calls `visit(place)`, perhaps more than once, for each box that reaches into the area, and for some near it.
    void for_each_near(const Rect& area, auto visit) const {
        const std::size_t left = column_of(area.min.x);
        const std::size_t right = column_of(area.max.x);
        const std::size_t bottom = row_of(area.max.y);
        for (std::size_t row = row_of(area.min.y); row <= bottom; ++row) {
            // The lists of a row's cells follow one another.
            const std::uint32_t end = starts_[row * columns + right + 1];
            for (std::uint32_t i = starts_[row * columns + left]; i < end; ++i) visit(entries_[i]);
        }
    }

private:
    static constexpr float cell_side = 40;
    static constexpr auto columns = static_cast<std::size_t>(field.size().x / cell_side);
    static constexpr auto rows = static_cast<std::size_t>(field.size().y / cell_side);

    // In this order, what is not a number lands in the first cell.
    static std::size_t cell_along(float coordinate, std::size_t cells) {
        const float within = std::min(std::max(0.0f, coordinate / cell_side), static_cast<float>(cells - 1));
        return static_cast<std::uint32_t>(within);
    }
    static std::size_t column_of(float x) { return cell_along(x - field.min.x, columns); }
    static std::size_t row_of(float y) { return cell_along(y - field.min.y, rows); }

    static void for_each_cell(const Rect& box, auto visit);

    /// Where each cell's list starts in `entries_`, and where the last ends.
    std::array<std::uint32_t, columns * rows + 1> starts_{};
    std::vector<std::uint32_t> entries_;
};

}  // namespace turncoat

#include "ui/grid_fitting.hpp"

#include <algorithm>

namespace turncoat {
namespace {

struct CopyGrid {
    int across = 1;
    int down = 1;
    Vec2 step;
};

Vec2 place_in(const LayoutNode& copy, std::size_t form) {
    return copy.offset + copy.fittings.at(form).shift;
}

// The cells of a single row or column are taken to be square.
CopyGrid grid_of(std::span<const LayoutNode> drawn, std::size_t form) {
    const Vec2 first = place_in(drawn.front(), form);
    const auto in_first_row = [&](const LayoutNode& copy) { return place_in(copy, form).y == first.y; };
    const auto across = static_cast<std::size_t>(std::ranges::count_if(drawn, in_first_row));
    Vec2 step{place_in(drawn[1], form).x - first.x, place_in(drawn[across % drawn.size()], form).y - first.y};
    if (step.y == 0) step.y = step.x;
    if (step.x == 0) step.x = step.y;
    return {static_cast<int>(across), static_cast<int>((drawn.size() + across - 1) / across), step};
}

/// The columns in which that many are largest, and their scale.
std::pair<int, float> best_columns(const CopyGrid& grid, int count) {
    std::pair best{1, 0.0f};
    for (int columns = grid.across; columns <= count; ++columns) {
        const int rows = (count + columns - 1) / columns;
        const float scale = std::min(static_cast<float>(grid.across) / static_cast<float>(columns),
                                     static_cast<float>(grid.down) / static_cast<float>(rows));
        if (scale >= best.second) best = {columns, scale};
    }
    return best;
}

}  // namespace

void add_copies(LayoutNode& node, std::string_view name, std::size_t count) {
    for (LayoutNode& child : node.children) add_copies(child, name, count);
    if (node.name != name || node.drawn_copies < 2 || node.children.size() >= count) return;
    node.children.resize(count, LayoutNode(node.children.front()));
}

void fit_copies(const WidgetRef& group, int count) {
    const LayoutNode& design = group.widget().design();
    const auto drawn = std::span(design.children).first(static_cast<std::size_t>(design.drawn_copies));
    count = std::min(count, static_cast<int>(design.children.size()));
    int index = 0;
    group.for_each_child([&](const WidgetRef& copy) {
        Widget& widget = copy.widget();
        copy.show(index < count);
        widget.fittings = widget.design().fittings;
        for (std::size_t form = 0; drawn.size() > 1 && count > std::ssize(drawn) && form < form_names.size(); ++form) {
            const CopyGrid grid = grid_of(drawn, form);
            const auto [columns, scale] = best_columns(grid, count);
            const int row = index / columns;
            // In cells. Columns that do not fill the grid's width stand in its middle.
            const float spare = static_cast<float>(grid.across) / scale - static_cast<float>(columns);
            const Vec2 cell{static_cast<float>(index % columns) + spare / 2, static_cast<float>(row)};
            widget.fittings.at(form).shift = place_in(drawn.front(), form) + cell * grid.step * scale - widget.offset;
            widget.fittings.at(form).scale = scale;
        }
        ++index;
    });
}

}  // namespace turncoat

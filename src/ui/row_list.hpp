// A list that can be longer than the rows that a screen has for it.
#pragma once

#include <functional>
#include <vector>

#include "ui/screen.hpp"

namespace turncoat {

class RowList {
public:
    /// The rows are the piece's children.
    explicit RowList(const WidgetRef& rows) : screen_(&rows.screen()), rows_(rows.children()) {}

    void set_count(std::size_t count);
    /// Brings it into view. Past the end is the last.
    void select(std::size_t index);

    /// Follows up, down, the wheel and clicks. Returns whether the entry in hand was chosen, by the key or by a click
    /// on it. The pointer selects only by clicking, so that it can cross other rows on its way to a button.
    bool update(const MenuInput& input);

    /// A page back for `left`, or on for `right`, where a screen has no other use for them.
    void turn_page(const MenuInput& input);

    /// Calls `fill` for each row that has an entry, with that entry's index, and hides the rest.
    void show(const std::function<void(const WidgetRef& row, std::size_t index)>& fill) const;

    std::size_t index() const { return index_; }
    std::size_t first_shown() const { return first_shown_; }
    std::size_t rows() const { return rows_.size(); }
    bool more_above() const { return first_shown_ > 0; }
    bool more_below() const { return first_shown_ + rows() < count_; }

private:
    void scroll(int notches);
    std::size_t last_start() const { return count_ - std::min(count_, rows()); }

    Screen* screen_;
    std::vector<WidgetRef> rows_;
    std::size_t count_ = 0;
    std::size_t index_ = 0;
    std::size_t first_shown_ = 0;
};

}  // namespace turncoat

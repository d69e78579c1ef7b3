#include "ui/row_list.hpp"

#include "ui/menu.hpp"

namespace turncoat {
namespace {

/// `steps` on from `index`, but not below 0 or above `most`.
std::size_t stepped(std::size_t index, int steps, std::size_t most) {
    const auto size = static_cast<std::size_t>(std::abs(steps));
    return steps < 0 ? index - std::min(index, size) : std::min(index + size, most);
}

}  // namespace

void RowList::set_count(std::size_t count) {
    count_ = count;
    first_shown_ = std::min(first_shown_, last_start());
    select(index_);
}

void RowList::select(std::size_t index) {
    index_ = count_ == 0 ? 0 : std::min(index, count_ - 1);
    first_shown_ = scrolled_to(index_, first_shown_, rows());
}

bool RowList::update(const MenuInput& input) {
    if (count_ == 0) return false;
    const std::size_t before = index_;
    select(cycle(index_, count_, input.up, input.down));
    if (input.pointer.wheel != 0) scroll(input.pointer.wheel);

    bool chosen = input.confirm;
    for (std::size_t row = 0; row < rows() && first_shown_ + row < count_; ++row) {
        if (!rows_[row].clicked(input.pointer)) continue;
        chosen = chosen || first_shown_ + row == before;
        index_ = first_shown_ + row;
        break;
    }
    if (index_ != before) (*screen_)["menu-move"].play();
    return chosen;
}

void RowList::turn_page(const MenuInput& input) {
    if (count_ == 0 || input.left == input.right) return;
    const std::size_t before = index_;
    scroll(static_cast<int>(rows()) * (input.right ? 1 : -1));
    if (index_ != before) (*screen_)["menu-move"].play();
}

// The entry in hand keeps its row while the list moves, and moves on by itself once the list can go no further.
void RowList::scroll(int notches) {
    first_shown_ = stepped(first_shown_, notches, last_start());
    select(stepped(index_, notches, count_ - 1));
}

void RowList::show(const std::function<void(const WidgetRef& row, std::size_t index)>& fill) const {
    for (std::size_t row = 0; row < rows(); ++row) {
        const std::size_t index = first_shown_ + row;
        rows_[row].show(index < count_);
        if (index < count_) fill(rows_[row], index);
    }
}

}  // namespace turncoat

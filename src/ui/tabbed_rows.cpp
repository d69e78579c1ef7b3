#include "ui/tabbed_rows.hpp"

#include <fmt/format.h>

#include "ui/menu.hpp"

namespace turncoat {

TabbedRows::TabbedRows(Screen& screen, std::vector<Page> pages, Place start)
    : screen_(&screen),
      pages_(std::move(pages)),
      tabs_(screen["tabs"].children()),
      rows_(screen["rows"].children()),
      place_(start) {
    if (tabs_.size() != pages_.size() || rows_.empty())
        throw Error({screen.file()}, fmt::format("needs {} 'tabs', and some 'rows'", pages_.size()));
    scroll();
    for (std::size_t i = 0; i < tabs_.size(); ++i) tabs_[i]["title"].fill(pages_[i].title);
}

bool TabbedRows::update(const MenuInput& input) {
    const Place before = place_;
    if (!place_.row) place_.page = cycle(place_.page, pages_.size(), input.left, input.right);

    // The tabs are the line above the first row.
    const bool down = input.down || (input.confirm && !place_.row);
    const std::size_t line = cycle(place_.row ? *place_.row + 1 : 0, row_count() + 1, input.up, down);
    const int scrolled = std::clamp(static_cast<int>(line) + input.pointer.wheel, 0, static_cast<int>(row_count()));
    place_.row = scrolled == 0 ? std::nullopt : std::optional(static_cast<std::size_t>(scrolled - 1));

    scroll();
    follow(input.pointer);
    scroll();
    if (place_ != before) (*screen_)["menu-move"].play();
    return place_.row && ((input.confirm && before.row) || row(*place_.row).clicked(input.pointer));
}

void TabbedRows::follow(const Pointer& pointer) {
    for (std::size_t page = 0; page < tabs_.size(); ++page) {
        if (tabs_[page].clicked(pointer)) place_ = {page};
    }
    // What was pressed stays in hand while it is dragged.
    if ((pointer.held || pointer.released) && !pointer.pressed) return;
    for (std::size_t i = 0; i < rows_.size() && first_shown_ + i < row_count(); ++i) {
        if (rows_[i].under(pointer)) place_.row = first_shown_ + i;
    }
}

void TabbedRows::scroll() {
    first_shown_ = scrolled_to(place_.row.value_or(0), first_shown_, rows_.size());
}

void TabbedRows::turn_page() {
    place_.page = cycle(place_.page, pages_.size(), false, true);
    if (place_.row) place_.row = 0;
    scroll();
    (*screen_)["menu-move"].play();
}

void TabbedRows::show(const std::function<void(const WidgetRef& row, std::size_t index)>& fill) const {
    constexpr float resting_alpha = 0.6f;
    for (std::size_t page = 0; page < tabs_.size(); ++page) {
        const bool open = page == place_.page;
        tabs_[page]["open"].show(open);
        tabs_[page]["lit"].show(open && !place_.row);
        tabs_[page]["title"].widget().pose.alpha = open ? 1 : resting_alpha;
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const std::size_t index = first_shown_ + i;
        rows_[i].show(index < row_count());
        rows_[i]["lit"].show(place_.row == index);
        if (index < row_count()) fill(rows_[i], index);
    }
}

}  // namespace turncoat

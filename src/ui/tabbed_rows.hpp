// A screen's "tabs", each with a page of its "rows". Up and down move between the tabs and the rows.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/input/tick_input.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class TabbedRows {
public:
    struct Page {
        std::string title;
        std::size_t rows = 0;
    };

    struct Place {
        std::size_t page = 0;
        std::optional<std::size_t> row{};  ///< None while the tabs are in hand.

        friend bool operator==(const Place&, const Place&) = default;
    };

    /// Throws an Error if the screen lacks a tab for a page. It must stay where it is while this is used.
    TabbedRows(Screen& screen, std::vector<Page> pages, Place start);

    /// Returns whether the row in hand was chosen. Left and right turn the page while the tabs are in hand.
    bool update(const MenuInput& input);
    void turn_page();

    const Place& place() const { return place_; }
    /// It must be in view, as the one in hand is.
    const WidgetRef& row(std::size_t index) const { return rows_[index - first_shown_]; }

    /// Lights what is in hand, hides the spare rows, and has the others filled.
    void show(const std::function<void(const WidgetRef& row, std::size_t index)>& fill) const;

private:
    std::size_t row_count() const { return pages_[place_.page].rows; }
    void follow(const Pointer& pointer);
    void scroll();

    Screen* screen_;
    std::vector<Page> pages_;
    std::vector<WidgetRef> tabs_;
    std::vector<WidgetRef> rows_;
    Place place_;
    std::size_t first_shown_ = 0;
};

}  // namespace turncoat

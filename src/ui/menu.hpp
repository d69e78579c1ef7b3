// A list of choices on a screen: the children of its "menu" layer, with its "cursor" behind the one in hand.
// An item that is a layer with a "lit" piece is a button: it lights up instead, and may stand beside another.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "platform/input/tick_input.hpp"
#include "ui/screen.hpp"

namespace turncoat {

class Menu {
public:
    /// The screen must stay where it is for as long as the menu is used. Several menus can share its cursor.
    explicit Menu(Screen& screen, std::string_view layer = "menu");

    /// Follows the keys and the pointer, and passes over items that are hidden.
    /// Returns the name of the item that was chosen in this tick, or nothing.
    std::string_view update(const MenuInput& input);

    std::string_view current() const { return items_[index_].name(); }
    std::size_t index() const { return index_; }

    /// Puts the cursor on the item with that name, if there is one.
    void select(std::string_view name);

private:
    /// The next item that shows, in that direction and going round.
    std::size_t neighbour(bool forward) const;
    std::optional<std::size_t> pointed_at(const MenuInput& input) const;
    void move_to(std::size_t index);
    void highlight();

    Screen* screen_;
    std::vector<WidgetRef> items_;
    std::size_t index_ = 0;
};

/// The index before or after, going round, for a press of one of two opposite keys.
std::size_t cycle(std::size_t index, std::size_t count, bool back, bool forward);

/// The first row to show of a list that has room for `rows`, moved as little as will bring `index` into view.
std::size_t scrolled_to(std::size_t index, std::size_t first_shown, std::size_t rows);

}  // namespace turncoat

#include "scenes/ui/menu.hpp"

namespace turncoat {

Menu::Menu(Screen& screen) : screen_(&screen), items_(screen["menu"].children()) {
    if (items_.empty()) throw Error({screen.file()}, "its 'menu' layer needs at least one item");
    highlight();
}

std::string_view Menu::update(const MenuInput& input) {
    if (input.up != input.down) {
        index_ = cycle(index_, items_.size(), input.up, input.down);
        (*screen_)["menu-move"].play();
    }
    highlight();
    if (!input.confirm) return {};
    (*screen_)["menu-confirm"].play();
    return current();
}

void Menu::highlight() {
    constexpr float glide = 0.4f;
    constexpr float resting_alpha = 0.72f;
    Widget& cursor = (*screen_)["cursor"].widget();
    cursor.offset.y = mix(cursor.offset.y, items_[index_].widget().offset.y, glide);
    for (std::size_t i = 0; i < items_.size(); ++i) items_[i].widget().pose.alpha = i == index_ ? 1 : resting_alpha;
}

std::size_t cycle(std::size_t index, std::size_t count, bool back, bool forward) {
    return (index + (back ? count - 1 : 0) + (forward ? 1 : 0)) % count;
}

std::size_t scrolled_to(std::size_t index, std::size_t first_shown, std::size_t rows) {
    return std::clamp(first_shown, index + 1 - std::clamp<std::size_t>(rows, 1, index + 1), index);
}

}  // namespace turncoat

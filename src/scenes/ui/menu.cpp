#include "scenes/ui/menu.hpp"

#include <fmt/format.h>

namespace turncoat {

Menu::Menu(Screen& screen, std::string_view layer) : screen_(&screen), items_(screen[layer].children()) {
    if (items_.empty()) throw Error({screen.file()}, fmt::format("its '{}' layer needs at least one item", layer));
    highlight();
}

std::string_view Menu::update(const MenuInput& input) {
    if (input.up != input.down) {
        index_ = cycle(index_, items_.size(), input.up, input.down);
        (*screen_)["cursor"].replay();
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
    constexpr float ems_stepped_out = 0.4f;
    Widget& cursor = (*screen_)["cursor"].widget();
    cursor.offset.y = mix(cursor.offset.y, items_[index_].widget().offset.y, glide);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        Widget& item = items_[i].widget();
        const float step_out = i == index_ ? item.design().lettering.size * ems_stepped_out : 0;
        item.offset.x = mix(item.offset.x, item.design().offset.x + step_out, glide);
        item.pose.alpha = i == index_ ? 1 : resting_alpha;
    }
}

std::size_t cycle(std::size_t index, std::size_t count, bool back, bool forward) {
    return (index + (back ? count - 1 : 0) + (forward ? 1 : 0)) % count;
}

std::size_t scrolled_to(std::size_t index, std::size_t first_shown, std::size_t rows) {
    return std::clamp(first_shown, index + 1 - std::clamp<std::size_t>(rows, 1, index + 1), index);
}

}  // namespace turncoat

#include "ui/menu.hpp"

#include <fmt/format.h>

namespace turncoat {

namespace {

bool is_button(const WidgetRef& item) {
    return item.find("lit").has_value();
}

}  // namespace

Menu::Menu(Screen& screen, std::string_view layer) : screen_(&screen), items_(screen[layer].children()) {
    if (items_.empty()) throw Error({screen.file()}, fmt::format("its '{}' layer needs at least one item", layer));
    if (!items_.front().widget().pose.visible) index_ = neighbour(true);
    highlight();
}

std::string_view Menu::update(const MenuInput& input) {
    if (!items_[index_].widget().pose.visible) index_ = neighbour(true);
    if (input.up != input.down) move_to(neighbour(input.down));

    const Pointer& pointer = input.pointer;
    const std::optional<std::size_t> pointed = pointed_at(input);
    if (pointer.wheel != 0 && !pointer.touch) {
        // Unlike the keys, a wheel stops at the ends.
        const bool forward = pointer.wheel > 0;
        if (const std::size_t next = neighbour(forward); (next > index_) == forward) move_to(next);
    } else if (pointed) {
        move_to(*pointed);
    }
    highlight();
    if (!input.confirm && !(pointer.clicked && pointed)) return {};
    (*screen_)["menu-confirm"].play();
    return current();
}

void Menu::select(std::string_view name) {
    const auto item = std::ranges::find(items_, name, &WidgetRef::name);
    if (item == items_.end()) return;
    index_ = static_cast<std::size_t>(item - items_.begin());
    (*screen_)["cursor"].widget().offset.y = item->widget().offset.y;
    highlight();
}

std::size_t Menu::neighbour(bool forward) const {
    std::size_t next = cycle(index_, items_.size(), !forward, forward);
    while (next != index_ && !items_[next].widget().pose.visible) next = cycle(next, items_.size(), !forward, forward);
    return next;
}

// A row is as large as its item with the cursor behind it. Where rows overlap, the nearer has the pointer.
std::optional<std::size_t> Menu::pointed_at(const MenuInput& input) const {
    const Pointer& pointer = input.pointer;
    if (!pointer.moved && !pointer.pressed && !pointer.released) return std::nullopt;
    const Viewport window = viewport_of(pointer.frame);
    // A slider that is being dragged keeps its row.
    const Vec2 point = in_layout(pointer, pointer.held || pointer.released ? pointer.origin : pointer.position);
    const Rect cursor = (*screen_)["cursor"].box(window);
    // The arrows of a row's value can lie beyond its end.
    const bool on_arrow = pointer.released && (input.left || input.right);

    std::optional<std::size_t> nearest;
    float least = 0;
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (!items_[i].showing(window.form)) continue;
        const Rect item = items_[i].box(window);
        const Rect row = is_button(items_[i])
                             ? item
                             : item.joined(Rect::around({cursor.centre().x, item.centre().y}, cursor.size() / 2));
        pointer.note_target(row);
        const float gap = std::abs(point.y - item.centre().y);
        if (!row.contains({on_arrow && !is_button(items_[i]) ? row.centre().x : point.x, point.y}) ||
            (nearest && gap >= least))
            continue;
        nearest = i;
        least = gap;
    }
    return nearest;
}

void Menu::move_to(std::size_t index) {
    if (index == index_) return;
    index_ = index;
    (*screen_)["cursor"].replay();
    (*screen_)["menu-move"].play();
}

void Menu::highlight() {
    constexpr float glide = 0.4f;
    constexpr float resting_alpha = 0.72f;
    constexpr float ems_stepped_out = 0.4f;
    Widget& cursor = (*screen_)["cursor"].widget();
    cursor.offset.y = mix(cursor.offset.y, items_[index_].widget().offset.y, glide);
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (is_button(items_[i])) {
            items_[i]["lit"].show(i == index_);
            continue;
        }
        Widget& item = items_[i].widget();
        const float step_out = i == index_ ? item.design().style.size * ems_stepped_out : 0;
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
